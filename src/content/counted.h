/* A name with a count: "3 × Troll", "3x troll", "3 troll" or "troll (3)". A name may itself begin
 * with a number or end in one, so an entry is read by its look, and settled against its table. */
#ifndef CONTENT_COUNTED_H
#define CONTENT_COUNTED_H

#include "content/row_names.h"

typedef enum {
    COUNT_UNSTATED, /* and so 1 */
    COUNT_BEFORE,
    COUNT_TIMES, /* before, with a sign */
    COUNT_AFTER,
} CountForm;

enum {
    COUNTED_SIZE = 2 * NAME_SIZE
};

typedef struct {
    char name[COUNTED_SIZE];
    int16_t count; /* may be out of any range, and is the caller's to check */
    CountForm form;
} Counted;

/* A key such as "4:35" has no count. */
Counted counted_read(const char *entry);

/* An id keeps its count. Otherwise a row's display name is taken whole, with any number in it. */
Counted counted_settle(Counted read, Targets targets);

#endif
