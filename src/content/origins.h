/* Where each row of a catalogue was last written, for the faults that are found after loading. */
#ifndef CONTENT_ORIGINS_H
#define CONTENT_ORIGINS_H

#include "content/rows.h"

/* Starts zeroed, and owns its list. */
typedef struct {
    Origin *list;
    int count;
    Lookup rows;
} Origins;

/* Does the work of rows_free_origins, but keeps them here. If memory runs out they are lost. */
void origins_take(Origins *origins, const Schema *schema, Rows *rows);

/* The same for a row that is a whole file. */
void origins_add_file(Origins *origins, const Schema *schema, const char *id, const char *path);

/* Its path is NULL if the row's origin is unknown. All items go by magic_item_schema. */
Place origins_place(const Origins *origins, const Schema *schema, const char *id,
                    const char *column);

void origins_free(Origins *origins);

#endif
