/* Fits saved heroes to tables that may have changed since, as they do when a mod is turned on, off
 * or edited. Nothing is thrown away: what a hero cannot have is set aside until it can. */
#ifndef PARTY_REFIT_H
#define PARTY_REFIT_H

#include "party/party.h"

/* The row that it names, or NULL if the tables have none with that very id. */
const Item *belonging_item(const Catalogue *catalogue, const Belonging *belonging);
const Spell *belonging_spell(const Catalogue *catalogue, const Belonging *belonging);
const Perk *belonging_perk(const Catalogue *catalogue, const Belonging *belonging);
bool belonging_has_row(const Catalogue *catalogue, const Belonging *belonging);

static inline bool belonging_is_gear(const Belonging *belonging)
{
    return !belonging->is_spell && !belonging->is_perk;
}

/* "item", "spell" or "perk". */
const char *belonging_noun(const Belonging *belonging);

/* As much of it as the item's charges allow. */
Gear belonging_gear(const Belonging *belonging, const Item *item);

/* Its row's name, or else its id. */
const char *belonging_name(const Catalogue *catalogue, const Belonging *belonging);

/* Gives the hero a piece of gear, a spell or a perk. Fails with the reason, changing nothing, if
 * its row is missing, the hero may not have it, or its place is taken. */
bool refit_give(const Catalogue *catalogue, PartyRules rules, Hero *hero,
                const Belonging *belonging, Error *error);

/* Fails only if the hero has too much set aside already. */
bool refit_set_aside(Hero *hero, const Belonging *belonging, Error *error);

/* Gives back what was set aside and can be had again, and tells of it. */
void refit_give_back(const Catalogue *catalogue, Party *party, int hero);

/* After a change of level: sets aside the perks that the hero can no longer have, gives back those
 * that it can, and tells of both. Fails as refit_set_aside does. */
bool refit_perks(const Catalogue *catalogue, Party *party, int hero, Error *error);

/* Tells that the hero's belonging is set aside, and why. */
void refit_tell_aside(const Catalogue *catalogue, Party *party, const Hero *hero,
                      const Belonging *belonging, const Error *reason);

/* Adds a line to the party's `changes`. */
void refit_tell(Party *party, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
