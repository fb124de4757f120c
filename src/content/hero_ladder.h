/* A figure that changes in steps as a level or a stat rises. In a table it is written
 * "20, 18 at 4, 16 at 7", and the last step holds from there on. */
#ifndef CONTENT_HERO_LADDER_H
#define CONTENT_HERO_LADDER_H

#include "content/column.h"

enum {
    LADDER_STEPS_MAX = 32
};

typedef struct {
    int count;
    struct {
        int8_t from;
        int8_t value;
    } steps[LADDER_STEPS_MAX];
} Ladder;

/* Its values lie between the column's `min` and `max`. */
extern const ColumnType column_ladder;

#define COLUMN_LADDER(column, Row, member, low, high)                                              \
    COLUMN(column, Row, member, column_ladder), .min = (low), .max = (high)

/* 0 for a ladder with no steps. */
int ladder_at(const Ladder *ladder, int level);

#endif
