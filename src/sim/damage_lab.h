/* What one hit of a weapon does to a creature, exactly. It sets the two up in a battle and asks the
 * rules, so it cannot differ from what a fight would do. */
#ifndef SIM_DAMAGE_LAB_H
#define SIM_DAMAGE_LAB_H

#include "party/party.h"
#include "rules/forecast.h"
#include "rules/hindrance.h"

typedef struct {
    const Item *weapon; /* or ammunition, which is shot from a plain launcher */
    const Profile *target;
    Strength strength;           /* on the monsters' scale, whatever the class */
    const HeroClass *hero_class; /* NULL for a wielder with no gifts */
    int level;
} Trial;

typedef struct {
    const Item *weapon;     /* that struck or shot; NULL for a creature's own set */
    const Item *ammunition; /* NULL if it needs none */
    int strength_damage;    /* as far as that weapon uses it */
    WeaponSet set;
    Strike strike;
    int range; /* in squares: the least at which the weapon is used as it is meant to be */
    Hindrances hindrances;
    Histogram histogram; /* of the strike's main routine */
    int second_attacks;  /* a round, besides those */
    DamageRange second;  /* of one of them */
} TrialResult;

/* Fails if the item is no weapon, or the class may not use it. The result borrows rows of the
 * catalogue. */
bool damage_lab_try(const Catalogue *catalogue, const Trial *trial, TrialResult *result,
                    Error *error);

/* The same for one of a creature's own weapon sets. */
bool damage_lab_try_set(const Catalogue *catalogue, const Profile *profile, int set,
                        const Profile *target, TrialResult *result, Error *error);

/* The blows a round that the histogram is of. */
double damage_lab_rate(const TrialResult *result);

/* The mean damage of a round's blows with that weapon and any second attack, misses included. */
double damage_lab_per_round(const TrialResult *result);

#endif
