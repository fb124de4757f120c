/* The perks that a hero has, may take, and would do well to take. A hero has one pick for every few
 * levels, and may leave any of them waiting. */
#ifndef PARTY_PERKS_H
#define PARTY_PERKS_H

#include "party/reckon.h"

/* The picks that a hero of that level has had in all. */
int perks_picks(const Catalogue *catalogue, int level);

/* Those that this one has yet to make. */
int perks_waiting(Reckoning reckoning);

/* The level that brings its next pick; 0 if none does. */
int perks_next_level(Reckoning reckoning);

bool perks_has(const Hero *hero, const Perk *perk);

/* The perk that must be taken first, or NULL. */
const Perk *perks_before(const Catalogue *catalogue, const Perk *perk);

/* Whether the hero could take it at some level, after any that come before it. */
bool perks_open_to(const Catalogue *catalogue, const Hero *hero, const Perk *perk);

/* The same for a class, without the skill that its heroes may draw at random. */
bool perks_open_to_class(const Catalogue *catalogue, const HeroClass *hero_class, const Perk *perk);

/* Fails, with the reason, unless the hero lacks it and meets all that it needs. */
bool perks_qualifies(Reckoning reckoning, const Perk *perk, Error *error);

/* The same, and it must have a pick waiting. */
bool perks_can_take(Reckoning reckoning, const Perk *perk, Error *error);

/* Fails as perks_can_take does, changing nothing. */
bool perks_take(const Catalogue *catalogue, Hero *hero, int level, const Perk *perk, Error *error);

/* Fails, changing nothing, if the hero lacks it or has another that comes after it. */
bool perks_drop(const Catalogue *catalogue, Hero *hero, const Perk *perk, Error *error);

/* How well it would serve the hero, by the way that the hero fights; 0 if not at all. */
int perks_fitness(const Hero *hero, const Perk *perk);

/* The best for its next pick, by its class, stats and gear. NULL if it can take none. */
const Perk *perks_suggestion(Reckoning reckoning);

/* Makes every waiting pick in that way, and keeps what the hero has. */
void perks_suggest(const Catalogue *catalogue, Hero *hero, int level);

#endif
