/* Finds rows by key, id or display name, in a time that does not grow with the table. With an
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

/* A row whose id is the same as this one when both are folded, or NONE. */
int row_names_folded_index(Targets targets, const char *id);

/* Only the suggestions in an error take a reading of every row, and `error` may be NULL. */
int row_names_find(const Lookup *names, const Schema *schema, const void *rows, int count,
                   const char *name, Error *error);

/* The same without a Lookup: the first row with this key, id or display name, as it is written or
 * else folded. Otherwise NONE, with the nearest ids in the error. */
int rows_find(const Schema *schema, const void *rows, int count, const char *name, Error *error);

#endif
