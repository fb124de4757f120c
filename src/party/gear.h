/* What a hero may carry and wear, and what is suggested for its class and level. */
#ifndef PARTY_GEAR_H
#define PARTY_GEAR_H

#include "party/hero.h"

extern const Vocabulary slot_words;

/* Whether the item is the kind of thing that goes there, for anyone. */
bool gear_fits(Slot slot, const Item *item);
bool gear_fits_pack(const Item *item);

/* Fails, with the reason, if a restriction or a missing skill bars the item. */
bool gear_allows(const Hero *hero, const Item *item, Error *error);

/* Whether a new hero may choose it: it is plain, and sold at a modest price. */
bool gear_is_starting(const Catalogue *catalogue, const Item *item);

/* `item` may be NULL, to empty the slot. On failure the hero is unchanged. */
bool gear_equip(Hero *hero, Slot slot, const Item *item, Error *error);

/* Fails on anything that is in the wrong place or barred. */
bool gear_check(const Hero *hero, Error *error);

/* Fills the slots from its class's kit. */
void gear_suggest(const Catalogue *catalogue, Hero *hero);

/* Whether each slot holds what its class suggests, or a makeshift for that. */
bool gear_is_suggested(const Catalogue *catalogue, const Hero *hero);

/* Replaces the pack with the supplies for a level. Returns the first that has no room, or NULL. */
const Supply *gear_supply(const Catalogue *catalogue, Hero *hero, int level);

/* Gives its weapons and armour the magic that suits a level. */
void gear_enchant(const Catalogue *catalogue, Hero *hero, int level);

/* The item with the gear's plus in its figures and its name. */
Item gear_item(Gear gear);

/* The plain ammunition that comes with a launcher; NULL if it needs none. */
const Item *gear_ammunition(const Catalogue *catalogue, const Item *weapon);

/* How many shots or throws come with a weapon. */
int gear_missiles(const Catalogue *catalogue, const Item *weapon);

/* The charges or missiles in one whole piece of a pack item, and those left in all of the gear. */
int gear_charges_each(const Item *item);
int gear_charges(Gear gear);

/* Spends as many of the charges as it has, and returns how many. It may leave a count of 0. */
int gear_use(Gear *gear, int charges);

/* The place in its pack of the magic ammunition that its launcher would shoot first, or NONE. */
int gear_quiver(const Hero *hero);

/* The weight of all that it carries, in kilograms. */
int gear_load(const Catalogue *catalogue, const Hero *hero);

#endif
