/* A hero's seven stats before its class changes them: rolling, swapping, setting by hand, and
 * arranging them to suit a class. */
#ifndef PARTY_ROLL_H
#define PARTY_ROLL_H

#include "content/hero_tables.h"

enum {
    ROLL_DICE = 4,
    ROLL_DIE_SIDES = 6,
    ROLL_TOTAL_MIN = 82,
    ROLL_TOTAL_MAX = 116,
};

typedef struct {
    int8_t value;
    int8_t dice[ROLL_DICE]; /* highest first, so the last does not count; zeros if set by hand */
} StatRoll;

typedef struct {
    StatRoll stats[STAT_COUNT];
} Roll;

/* Rolls until the total is allowed, and deals the values from Str down to Cha, highest first. */
Roll roll_new(Random *random);

/* Values with no dice. Fails as roll_check does. */
bool roll_from_values(const int values[static STAT_COUNT], Roll *roll, Error *error);

/* Fails on a value outside 3-18, a total outside 82-116, or dice that do not give their value. */
bool roll_check(const Roll *roll, Error *error);

int roll_total(const Roll *roll);
bool roll_is_by_hand(const Roll *roll);
Roll roll_swapped(Roll roll, Stat a, Stat b);

/* With one value set by hand. Check the result before keeping it. */
Roll roll_with(Roll roll, Stat stat, int value);

/* Fails, naming each, if the class would put any stats below 1. */
bool roll_suits(const Roll *roll, const HeroClass *hero_class, Error *error);

/* Gives the highest values to the stats that the class wants most, as far as its needs allow.
 * Returns false, and changes nothing, if no order would do. */
bool roll_arrange(Roll *roll, const HeroClass *hero_class);

#endif
