/* Seeded random triggers, of every `when` and every `do`, that `check` has no error for. */
#ifndef SUPPORT_WILD_TRIGGERS_H
#define SUPPORT_WILD_TRIGGERS_H

#include "base/random.h"

#include <stdio.h>

enum {
    WILD_TRIGGERS = 10, /* for each encounter */
    /* They keep to this much of a map, whose rows 4 to 6 must be open ground. */
    WILD_TRIGGER_COLUMNS = 15,
    WILD_TRIGGER_ROWS = 11,
};

/* The heading of a CSV file, and then an encounter's rows in it. */
void wild_triggers_begin(FILE *file);
void wild_triggers_write(FILE *file, Random *random, const char *encounter);

#endif
