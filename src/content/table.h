/* Tables as people save them: parted by tabs, commas or semicolons, quoted or not, with a title
 * above the header, empty rows, and rows and columns of notes that start with #. Cells stay text
 * here. */
#ifndef CONTENT_TABLE_H
#define CONTENT_TABLE_H

#include "content/table_text.h"
#include "content/whole_number.h"

enum {
    TABLE_CELL_MAX = 4096 /* bytes */
};

typedef struct {
    int line;
    /* One for each column: trimmed UTF-8, which may have line breaks, and never NULL. */
    char **cells;
} TableRow;

/* Owns everything that it points at. */
typedef struct {
    char *path;
    CommaUse comma;
    int header_line;
    int column_count;
    char **headings;
    int row_count;
    TableRow *rows;
    char *text;
} Table;

/* The header is the first row with a cell equal to `key_heading`, in any case. Returns false, with
 * nothing to free, when there is no table to be had. A faulty row is reported and left out, and
 * the rest are still returned, so that every fault can be found in one run. */
bool table_read(const char *path, const char *key_heading, Table *table, Faults *faults);

/* The column with this heading, in any case; NONE if there is none. */
int table_column(const Table *table, const char *heading);

void table_free(Table *table);

#endif
