/* Cuts the text of a table into rows of cells, as they stand in the file. */
#ifndef CONTENT_TABLE_RECORD_H
#define CONTENT_TABLE_RECORD_H

#include "content/table_text.h"

/* A plain value, so a copy of it can look ahead. */
typedef struct {
    const char *at;
    char *cells; /* where they are written; has room for the rest of the text and a zero */
    int line;
    char delimiter;
} Cutter;

/* A cell is trimmed and unquoted, with spaces for its tabs. It keeps its line breaks. */
typedef struct {
    int line;
    int count;
    char *cells[TABLE_COLUMNS_MAX];
    bool is_too_wide;
    bool has_open_quote;
} Record;

/* Cuts the next row, which has at least one cell. */
void record_cut(Cutter *cutter, Record *record);

#endif
