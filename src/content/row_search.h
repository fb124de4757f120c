/* Finds an id by reading every row, and suggests what a name that is not there may have meant. */
#ifndef CONTENT_ROW_SEARCH_H
#define CONTENT_ROW_SEARCH_H

#include "content/column.h"

static inline const char *row_at(const Schema *schema, const void *rows, int index)
{
    return (const char *)rows + (size_t)index * schema->row_size;
}

/* The index of the row with exactly this id, or NONE. */
int rows_index(const Schema *schema, const void *rows, int count, const char *id);

/* Says that no row has the name, and which ids are nearest. */
void rows_refuse_name(const Schema *schema, const void *rows, int count, const char *name,
                      Error *error);

/* Says that the table has no such column, and names the nearest that it has. */
void rows_refuse_column(const Schema *schema, const char *heading, Error *error);

#endif
