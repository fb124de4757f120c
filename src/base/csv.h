/* Writing CSV that a spreadsheet cannot misread. */
#ifndef BASE_CSV_H
#define BASE_CSV_H

#include "base/core.h"

/* Begins every CSV file. Without it a spreadsheet reads and saves in its own code page. */
#define CSV_UTF8_MARK "\xEF\xBB\xBF"

/* Appends the text in quotes, behind an apostrophe if it would be taken for a formula. */
void csv_append_text(char *line, size_t size, const char *text);

#endif
