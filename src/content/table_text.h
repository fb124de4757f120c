/* The text of a table file, however an editor or a spreadsheet saved it. */
#ifndef CONTENT_TABLE_TEXT_H
#define CONTENT_TABLE_TEXT_H

#include "base/file.h"
#include "content/faults.h"

enum {
    TABLE_BYTES_MAX = 4 * MEBIBYTE,
    TABLE_ROWS_MAX = 2000,
    TABLE_COLUMNS_MAX = 256,
};

/* Reads UTF-8, UTF-16 or Windows-1252 with any line ends, and returns UTF-8 with '\n' and no
 * byte-order mark, for the caller to free. Returns NULL after reporting a fault. */
char *table_text_read(const char *path, Faults *faults);

#endif
