/* A number that remembers how it was reached, so that the figure used in battle and the
 * explanation on the sheet cannot differ. */
#ifndef PARTY_SUM_H
#define PARTY_SUM_H

#include "base/core.h"

enum {
    SUM_TEXT_SIZE = 256
};

/* Starts zeroed, but for `is_quiet`. */
typedef struct {
    bool is_quiet; /* only the total is wanted; writing the terms is most of the cost */
    int total;
    int term_count;
    char terms[SUM_TEXT_SIZE];
} Sum;

/* Each takes the reason for the change. A change of nothing is left out, unless it is the first. */
void sum_add(Sum *sum, int amount, const char *format, ...) PRINTF_LIKE(3, 4);
void sum_reach(Sum *sum, int total, const char *format, ...) PRINTF_LIKE(3, 4);

/* Appends "16 (Paladin, level 5) - 3 (Str 20) = 13". */
void sum_explain(const Sum *sum, char *buffer, size_t size);

#endif
