/* The text of a table, a map, a 2DA file or a README. */
#ifndef CONTENT_TABLE_TEXT_H
#define CONTENT_TABLE_TEXT_H

#include "base/file.h"
#include "content/faults.h"

enum {
    TABLE_BYTES_MAX = 4 * MEBIBYTE,
    TABLE_ROWS_MAX = 2000,
    TABLE_COLUMNS_MAX = 256,
};

/* Reads UTF-8, or what a byte-order mark names, with any line ends. Returns UTF-8 with '\n' and no
 * mark, for the caller to free, or NULL after reporting a fault. */
char *table_text_read(const char *path, Faults *faults);

/* Gives the text plain spaces and line ends, and drops what cannot be seen, as reading a file does.
 * Returns the number of its last line. */
int table_text_make_plain(char *text);

#endif
