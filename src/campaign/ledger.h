/* What the steward and the armoury have done, for the player to read. */
#ifndef CAMPAIGN_LEDGER_H
#define CAMPAIGN_LEDGER_H

#include "base/error.h"

enum {
    LEDGER_SIZE = 8192
};

/* What was done, a line each. Starts zeroed. */
typedef struct {
    char text[LEDGER_SIZE];
} Ledger;

void ledger_add(Ledger *ledger, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
