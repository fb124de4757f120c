/* The exact odds of an attack or a spell, to be shown before it is made. They come from the same
 * functions that the rules then use. Nothing here changes a battle or rolls a die. */
#ifndef RULES_FORECAST_H
#define RULES_FORECAST_H

#include "rules/area.h"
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
    int defence;                      /* the affect that lessens the damage, or NONE */
} AttackForecast;

AttackForecast forecast_attack(const Battle *battle, Attack attack);

typedef struct {
    CreatureId who;
    bool is_ally;
    bool is_unaffected; /* immune, or not a kind that the spell works on */
    int ward;           /* the affect that makes it immune or resistant, or NONE */
    int touch_percent;  /* 100 when no attack roll is needed */
    int resist_percent; /* magic resistance, mirror images and the like */
    int save_percent;   /* 0 when there is no save */
    double full_chance; /* that the spell takes its whole effect */
    DamageRange damage; /* least with a save, most without; the mean counts every chance */
    double fell_chance;
} VictimForecast;

VictimForecast forecast_victim(const Battle *battle, const Casting *casting, CreatureId who);

#endif
