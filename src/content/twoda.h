/* The Infinity Engine's 2DA tables: a signature, a default value, a line of headings, and then
 * rows of a label and cells, all parted by spaces. Real files bend every part of that, so what can
 * be understood is read, with a warning where it is odd. */
#ifndef CONTENT_TWODA_H
#define CONTENT_TWODA_H

#include "content/table_text.h"

typedef struct {
    int line;
    const char *label;
    int cell_count; /* no more than there are headings */
    const char **cells;
} TwoDaRow;

/* Owns everything that it points at. */
typedef struct {
    const char *default_value;
    int column_count;
    const char *headings[TABLE_COLUMNS_MAX];
    int row_count;
    TwoDaRow *rows;
    char *text;
} TwoDa;

/* Returns false, with nothing to free, after reporting an error. An empty file is a table. */
bool twoda_read(const char *path, TwoDa *table, Faults *faults);
void twoda_free(TwoDa *table);

/* The first row or column of that name, in any case; NONE if there is none. */
int twoda_row(const TwoDa *table, const char *label);
int twoda_column(const TwoDa *table, const char *heading);

/* False for a cell that is missing or all stars, and for a row or column of NONE. */
bool twoda_has_cell(const TwoDa *table, int row, int column);

/* The cell, or else the default value. */
const char *twoda_cell(const TwoDa *table, int row, int column);

/* Reads decimal, or hexadecimal after "0x". A leading zero does not mean octal. */
bool twoda_number(const char *cell, int64_t *number);

#endif
