/* A number or dice that may grow with the caster's level: "6", "4+L", "Ld6", "Hd4+H", "1d6x10".
 * L is the level, H is half of it rounded up, and M is the caster's full hit points. */
#ifndef CONTENT_FORMULA_H
#define CONTENT_FORMULA_H

#include "base/dice.h"
#include "content/column.h"

typedef enum {
    VARIABLE_NONE,
    VARIABLE_LEVEL,
    VARIABLE_HALF_LEVEL,
    VARIABLE_MAX_HP,
} Variable;

/* (count d sides + fixed + factor x variable) x scale, where `count_variable` stands in for
 * `count` if it is set, and a scale of 0 is 1. */
typedef struct {
    int16_t count;
    int16_t sides;
    int16_t fixed;
    int16_t factor;
    int16_t scale;
    Variable count_variable;
    Variable variable;
} Formula;

/* The values of the variables. `dice_max` caps dice that grow with level; 0 is no cap. */
typedef struct {
    int level;
    int max_hp;
    int dice_max;
} Potency;

extern const ColumnType column_formula;

static inline bool formula_is_set(Formula formula)
{
    return formula.sides != 0 || formula.fixed != 0 || formula.factor != 0;
}

/* The formula as dice, before its scale. */
Dice formula_dice(Formula formula, Potency potency);

/* What a total of those dice comes to. */
int formula_scaled(Formula formula, int total);
int formula_roll(Formula formula, Potency potency, Random *random);

/* The mean, rounded towards zero: the value itself where there are no dice. */
int formula_value(Formula formula, int level);

/* For a player: "5d6" at a level, or "1d6 a level" in general when `potency` is NULL. */
void formula_describe(Formula formula, const Potency *potency, char *buffer, size_t size);

#endif
