/* Dice such as 2d4+1: reading, writing, rolling, and their exact odds. */
#ifndef BASE_DICE_H
#define BASE_DICE_H

#include "base/error.h"
#include "base/random.h"

enum {
    DICE_COUNT_MAX = 60,
    DICE_SIDES_MAX = 100,
    DICE_BONUS_MAX = 9999,
    DICE_TEXT_SIZE = 24
};

typedef struct {
    int16_t count;
    int16_t sides;
    int16_t bonus;
} Dice;

static inline int dice_min(Dice dice)
{
    return dice.count + dice.bonus;
}

static inline int dice_max(Dice dice)
{
    return dice.count * dice.sides + dice.bonus;
}

/* Twice the mean, which is always a whole number. */
static inline int dice_mean_doubled(Dice dice)
{
    return dice_min(dice) + dice_max(dice);
}

/* The sum stays within what dice_parse reads. */
static inline Dice dice_plus(Dice dice, int bonus)
{
    dice.bonus = (int16_t)int_clamp(dice.bonus + bonus, -DICE_BONUS_MAX, DICE_BONUS_MAX);
    return dice;
}

static inline int dice_roll(Dice dice, Random *random)
{
    int total = dice.bonus;
    for (int i = 0; i < dice.count; i++) {
        total += random_die(random, dice.sides);
    }
    return total;
}

/* Reads "2d4+1", "d8", "0d0" or a plain number. */
bool dice_parse(const char *text, Dice *dice, Error *error);

/* Returned by value, so that `dice_text(dice).text` can be an argument. */
typedef struct {
    char text[DICE_TEXT_SIZE];
} DiceText;

DiceText dice_text(Dice dice);

/* The most totals that any dice can have. */
enum {
    DICE_TOTALS_MAX = DICE_COUNT_MAX * (DICE_SIDES_MAX - 1) + 1
};

/* Sets odds[i] to the chance of a total of dice_min + i, and returns how many totals there are. */
int dice_odds(Dice dice, double odds[static DICE_TOTALS_MAX]);

#endif
