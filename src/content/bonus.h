/* A battle's bonus goal, in the words that encounters and replays share. battle/bonus_goal.h judges
 * it. */
#ifndef CONTENT_BONUS_H
#define CONTENT_BONUS_H

#include "content/reference.h"

enum {
    BONUS_ROUNDS_MAX = 99,
    BONUS_TEXT_SIZE = 256,
};

typedef enum {
    BONUS_NONE,
    BONUS_UNBLOODIED, /* no hero falls */
    BONUS_ROUNDS,     /* win by the end of a round */
    BONUS_PROTECT,    /* no monster of one kind falls */
    BONUS_FACT,       /* a trigger sets a fact */
} BonusKind;

typedef struct {
    BonusKind kind;
    int16_t number;    /* of rounds; or the count that was read with a monster */
    CountForm form;    /* of that count, until it is settled */
    Reference subject; /* the monster or the fact */
} Bonus;

extern const ColumnType column_bonus;

/* Returned by value, so that `bonus_cell(bonus).text` can be an argument. */
typedef struct {
    char text[2 * ID_SIZE];
} BonusCell;

/* As a table has it: "rounds 6". Empty for none. */
BonusCell bonus_cell(const Bonus *bonus);

#endif
