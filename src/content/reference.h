/* How one row names another. */
#ifndef CONTENT_REFERENCE_H
#define CONTENT_REFERENCE_H

#include "content/field.h"

/* Only the id is ever stored. The index is filled in when its owner is linked, and is NONE for
 * an empty id. As a column it is FIELD(..., ref.id, field_id). */
typedef struct {
    char id[ID_SIZE];
    int16_t index;
} Reference;

enum {
    STOCK_MAX = 32
};

/* A list such as "magic-missile (3), fireball". */
typedef struct {
    int count;
    struct {
        Reference row;
        int16_t copies;
    } entries[STOCK_MAX];
} Stock;

extern const FieldType field_stock;

Reference reference_to(const char *id);

#endif
