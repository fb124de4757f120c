/* Experience tables: the total score that each level needs, a row for each calling. */
#ifndef CONTENT_LEVELS_H
#define CONTENT_LEVELS_H

#include "base/text.h"
#include "content/faults.h"

enum {
    LEVEL_MAX = 120
};

typedef struct {
    char label[ID_SIZE]; /* in capitals */
    int level_count;
    int64_t scores[LEVEL_MAX]; /* rising; scores[0] is for level 1 */
} LevelRow;

/* Owns its rows. */
typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    int row_count;
    LevelRow *rows;
} LevelTable;

/* Reads a 2DA file, and names the table after it. A row ends, with a warning, at its first cell
 * that is not a higher score. Returns false, with nothing to free, after reporting an error. */
bool levels_read(const char *path, LevelTable *table, Faults *faults);
void levels_free(LevelTable *table);

/* Adds a copy of another table's row. Returns false when memory runs out. */
bool levels_add_row(LevelTable *table, const LevelRow *row);

/* The row with that label, or its name in Icewind Dale II, or else the row ALL; NULL if the table
 * has none of them. */
const LevelRow *levels_row(const LevelTable *table, const char *label);

/* The highest level that the score has reached; at least 1. */
int levels_level(const LevelRow *row, int64_t score);

#endif
