/* Finds rows as rows_index and rows_find do, in a time that does not grow with the table. With an
 * empty Lookup the answers are the same, and every row is read. */
#ifndef CONTENT_ROW_NAMES_H
#define CONTENT_ROW_NAMES_H

#include "base/lookup.h"
#include "content/column.h"

/* Rows for references to lead to. */
typedef struct {
    const Schema *schema;
    const void *rows;
    int count;
    const Lookup *names;
} Targets;

/* The names of all the rows, for the caller to free. Empty if memory runs out. */
Lookup row_names_of(const Schema *schema, const void *rows, int count);

/* Makes room to enter that many rows. */
bool row_names_reserve(Lookup *names, int rows);

/* Enters the id, key and display name of a row that is new or has changed. */
void row_names_enter(Lookup *names, const Schema *schema, const void *rows, int index);

int row_names_index(const Lookup *names, const Schema *schema, const void *rows, int count,
                    const char *id);

/* Only the suggestions in an error take a reading of every row, and `error` may be NULL. */
int row_names_find(const Lookup *names, const Schema *schema, const void *rows, int count,
                   const char *name, Error *error);

#endif
