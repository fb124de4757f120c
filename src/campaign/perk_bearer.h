/* Whom a perk is tried on: a hero that it suits, in the ready-made party. */
#ifndef CAMPAIGN_PERK_BEARER_H
#define CAMPAIGN_PERK_BEARER_H

#include "party/party.h"

typedef struct {
    const Perk *perk;
    const HeroClass *hero_class; /* NULL if no class can take it by PARTY_LEVEL_MAX */
    int level;
} PerkBearer;

/* The hero is of the class `only`, unless that is NULL. */
PerkBearer perk_bearer_choose(const Catalogue *catalogue, const Party *ready, const HeroClass *only,
                              const Perk *perk);

/* Makes the party as it is before the perk is taken, and returns the bearer's place, or NONE on
 * failure. Nobody has any perk but those that this one comes after, so that no perk's figure hangs
 * on another's. */
int perk_bearer_party(const Catalogue *catalogue, const Party *ready, PerkBearer bearer,
                      Party *party, Error *error);

bool perk_bearers_share_a_party(const Party *ready, PerkBearer a, PerkBearer b);

#endif
