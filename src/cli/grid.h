/* A table for people: cells are added row by row, and printed in columns that fit them. */
#ifndef CLI_GRID_H
#define CLI_GRID_H

#include "cli/console.h"

/* Starts zeroed, and owns its cells. */
typedef struct {
    int column_count;
    int cell_count;
    char **cells;
    bool has_failed; /* for want of memory */
} Grid;

/* Adds columns, given as headings parted by "|". One that begins with ">" is aligned right. A
 * grid whose headings are all empty is printed without them. */
void grid_head(Grid *grid, const char *headings);

void grid_add(Grid *grid, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a number, or an empty cell for 0. */
void grid_add_unless_zero(Grid *grid, const char *before, int number, const char *after);

/* Leaves it zeroed. */
void grid_free(Grid *grid);

/* Prints the grid and frees it. */
CliStatus grid_print(Grid *grid, const Console *console);

#endif
