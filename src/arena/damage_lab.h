/* What one hit of a weapon does to a monster, exactly. It sets the two up in a battle and asks the
 * rules, so it cannot differ from what a fight would do. */
#ifndef ARENA_DAMAGE_LAB_H
#define ARENA_DAMAGE_LAB_H

#include "party/party.h"
#include "rules/forecast.h"

typedef struct {
    const Item *weapon; /* or ammunition, which is shot from a plain launcher */
    const Monster *target;
    Strength strength;           /* on the monsters' scale, whatever the class */
    const HeroClass *hero_class; /* NULL for a wielder with no gifts */
    int level;
} Trial;

typedef struct {
    const Item *weapon;     /* that struck or shot */
    const Item *ammunition; /* NULL if it needs none */
    int strength_damage;    /* as far as that weapon uses it */
    Strike strike;
    const Affect *defence; /* that lessens the damage, or NULL */
    Histogram histogram;
} TrialResult;

/* Fails if the item is no weapon, or the class may not use it. The result borrows rows of the
 * catalogue. */
bool damage_lab_try(const Catalogue *catalogue, const Trial *trial, TrialResult *result,
                    Error *error);

#endif
