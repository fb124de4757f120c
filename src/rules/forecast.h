/* The exact odds of an attack, to be shown before it is made. They come from the same
 * functions that the rules then use. Nothing here changes a battle or rolls a die. */
#ifndef RULES_FORECAST_H
#define RULES_FORECAST_H

#include "rules/attack.h"

/* Damage after the target's defences. */
typedef struct {
    int min;
    int max;
    double mean;
} DamageRange;

enum {
    HISTOGRAM_SIZE = 2048
};

/* chances[n] is the chance of n damage; the last holds all that is greater too. */
typedef struct {
    DamageRange range;
    double chances[HISTOGRAM_SIZE];
} Histogram;

/* The damage of one blow that hits, by enumeration. A dodged missile counts as 0. */
void forecast_blow(const Battle *battle, const Strike *strike, int routine, Histogram *histogram);

typedef struct {
    Strike strike;
    int hit_percent;                  /* of each blow */
    DamageRange blows[ROUTINE_COUNT]; /* of one hit */
    int most;                         /* if every blow hits for its most */
    double mean;                      /* of the whole flurry, misses included */
    double fell_chance;               /* by the blows themselves, not by venom or the like */
} AttackForecast;

AttackForecast forecast_attack(const Battle *battle, Attack attack);

#endif
