/* How one row names another. */
#ifndef CONTENT_REFERENCE_H
#define CONTENT_REFERENCE_H

#include "content/counted.h"
#include "content/faults.h"

/* Only the id is ever stored. The index is filled in when its owner is linked, and is NONE for
 * an empty id. As a column it is COLUMN(..., ref.id, column_id). */
typedef struct {
    char id[ID_SIZE];
    int16_t index;
} Reference;

enum {
    STOCK_MAX = 32
};

/* A list such as "magic-missile (3), 2 × Fireball". Its counts are sure once they are settled. */
typedef struct {
    int count;
    struct {
        Reference row;
        int16_t copies;
        CountForm form;
    } entries[STOCK_MAX];
} Stock;

extern const ColumnType column_stock;

Reference reference_to(const char *id);

/* As it is written, unless only its id will fit. */
Reference reference_to_name(const char *name);

/* Reads an entry of a list by its look, as counted_read does. */
bool reference_read_counted(const char *entry, Reference *reference, int16_t *count,
                            CountForm *form, Error *error);

/* Settles what was so read against the rows that it may name, and before it is linked. Fails
 * unless the count is from 1 to `most`. */
bool reference_settle_count(Reference *reference, int16_t *count, CountForm form, int most,
                            Targets targets, Error *error);

/* Settles every entry, and puts its name in the form of an id. */
void stock_settle(Stock *stock, Targets targets, Place place, Faults *faults);

/* Once it is linked. */
bool stock_has(const Stock *stock, int row);

#endif
