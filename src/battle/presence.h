/* The squares that one side's standing creatures fill, as rows of bits, so that a few loads tell
 * who is round a body. */
#ifndef BATTLE_PRESENCE_H
#define BATTLE_PRESENCE_H

#include "battle/geometry.h"

#include <limits.h>

enum {
    /* With room to read two bytes from any square's. */
    PRESENCE_ROW_SIZE = MAP_SIDE_MAX / CHAR_BIT + 1
};

typedef struct {
    uint8_t bits[PRESENCE_ROW_SIZE];
} PresenceRow;

static inline void presence_set(PresenceRow *row, unsigned x, bool is_filled)
{
    uint8_t *byte = &row->bits[x / CHAR_BIT];
    const unsigned bit = 1U << x % CHAR_BIT;
    *byte = (uint8_t)(is_filled ? *byte | bit : *byte & ~bit);
}

/* The square at `x` in the lowest bit, and at least the next eight above it. */
static inline unsigned presence_from(const PresenceRow *row, unsigned x)
{
    const uint8_t *byte = &row->bits[x / CHAR_BIT];
    return (byte[0] | (unsigned)byte[1] << CHAR_BIT) >> x % CHAR_BIT;
}

#endif
