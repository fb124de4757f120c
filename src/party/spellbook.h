/* The spells that a hero knows, and may learn. Until it is given a book of its own, it knows what
 * its class suggests for its level. */
#ifndef PARTY_SPELLBOOK_H
#define PARTY_SPELLBOOK_H

#include "party/reckon.h"

enum {
    SPELL_LEVEL_MAX = 9
};

/* Neither has the spells that it was born with. The suggestion fills every place: from its class's
 * list, then from the other classes', then with any spell. */
Spellbook spellbook_of(Reckoning reckoning);
Spellbook spellbook_suggested(Reckoning reckoning);

/* Whether it was born knowing the spell, which then takes no place in its book. */
bool spellbook_is_inborn(Reckoning reckoning, const Spell *spell);

/* Whether the book has the spell in either of its forms. */
bool spellbook_has(const Spellbook *book, const Spell *spell);

/* Fails, with the reason, unless it has the skill and the level, and does not know the spell. */
bool spellbook_can_learn(Reckoning reckoning, const Spell *spell, Error *error);

/* Per cent, to learn it from a book: by Int for a mage spell, and by Wis for a prayer. */
int spellbook_chance(Reckoning reckoning, const Spell *spell);

/* How many spells of this one's school and level are in the book. */
int spellbook_count_alike(const Spellbook *book, const Spell *spell);

/* How many of this one's school and level a hero knows if it is made at its level: those that are
 * always learnt, and its share of the books that it would have met. */
int spellbook_places(Reckoning reckoning, const Spell *spell);

/* The hero's book with a known spell dropped or another added, in place of the oldest of its
 * school and level if there is no room. Fails as spellbook_can_learn does. */
bool spellbook_toggle(Reckoning reckoning, const Spell *spell, Spellbook *book, Error *error);

/* The hero's book after a change of level or stats: its choices, as far as it has places for them,
 * and its class's suggestions in the rest. */
Spellbook spellbook_refitted(Reckoning reckoning);

Spellbook spellbook_random(Reckoning reckoning, Random *random);

#endif
