#include "cli/grid.h"

#include "base/grapheme.h"
#include "content/column.h"

#include <stdlib.h>
#include <string.h>

enum {
    COLUMN_GAP = 2,
    CELLS_AT_A_TIME = 256,
};

void grid_add(Grid *grid, const char *format, ...)
{
    char text[CELL_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *line_break; (line_break = strchr(text, '\n')) != NULL;) {
        *line_break = ' ';
    }
    if (!grid->has_failed && grid->cell_count % CELLS_AT_A_TIME == 0) {
        char **cells =
            realloc(grid->cells, ((size_t)grid->cell_count + CELLS_AT_A_TIME) * sizeof *cells);
        grid->has_failed = cells == NULL;
        grid->cells = cells == NULL ? grid->cells : cells;
    }
    char *cell = grid->has_failed ? NULL : strdup(text);
    grid->has_failed = cell == NULL;
    if (cell != NULL) {
        grid->cells[grid->cell_count++] = cell;
    }
}

void grid_add_unless_zero(Grid *grid, const char *before, int number, const char *after)
{
    if (number == 0) {
        grid_add(grid, "%s", "");
    } else {
        grid_add(grid, "%s%d%s", number > 0 ? before : "", number, after);
    }
}

void grid_head(Grid *grid, const char *headings)
{
    for (bool is_last = false; !is_last; grid->column_count++) {
        const size_t length = strcspn(headings, "|");
        grid_add(grid, "%.*s", (int)length, headings);
        is_last = headings[length] == '\0';
        headings += length + 1;
    }
}

static bool is_right_aligned(const Grid *grid, int column)
{
    return grid->cells[column][0] == '>';
}

static const char *cell_text(const Grid *grid, int cell)
{
    return grid->cells[cell] + (cell < grid->column_count && is_right_aligned(grid, cell));
}

/* Spaces are owed until there is text to follow them, so that no line ends with any. */
static void print_row(const Grid *grid, int first_cell, const int *widths, const Console *console)
{
    int owed = 0;
    for (int column = 0; column < grid->column_count; column++) {
        const char *text = cell_text(grid, first_cell + column);
        const int slack = widths[column] - grapheme_columns(text);
        const int before = is_right_aligned(grid, column) ? slack : 0;
        owed += before;
        if (text[0] != '\0') {
            console_say(console, "%*s%s", owed, "", text);
            owed = 0;
        }
        owed += slack - before + COLUMN_GAP;
    }
    console_say(console, "\n");
}

static void print_rows(const Grid *grid, int *widths, const Console *console)
{
    bool has_headings = false;
    for (int cell = 0; cell < grid->cell_count; cell++) {
        int *width = &widths[cell % grid->column_count];
        *width = int_max(*width, grapheme_columns(cell_text(grid, cell)));
        has_headings |= cell < grid->column_count && *width != 0;
    }
    for (int cell = has_headings ? 0 : grid->column_count;
         cell + grid->column_count <= grid->cell_count; cell += grid->column_count) {
        print_row(grid, cell, widths, console);
    }
}

void grid_free(Grid *grid)
{
    for (int cell = 0; cell < grid->cell_count; cell++) {
        free(grid->cells[cell]);
    }
    free(grid->cells);
    *grid = (Grid){0};
}

CliStatus grid_print(Grid *grid, const Console *console)
{
    int *widths = grid->has_failed ? NULL : calloc((size_t)grid->column_count, sizeof *widths);
    const bool can_print = widths != NULL;
    if (can_print) {
        print_rows(grid, widths, console);
    }
    free(widths);
    grid_free(grid);
    return can_print ? CLI_DONE : console_fail(console, &(Error){"out of memory"});
}
