/* A 64-bit running hash, the same on every machine. It catches damage, not forgery. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/core.h"

#define HASH_START UINT64_C(0x417A757265666972)
#define HASH_GOLDEN_STEP UINT64_C(0x9E3779B97F4A7C15)

/* The SplitMix64 finaliser: every input bit reaches every output bit. */
static inline uint64_t hash_scramble(uint64_t value)
{
    value = (value ^ (value >> 30U)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27U)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31U);
}

static inline uint64_t hash_number(uint64_t hash, uint64_t number)
{
    return hash_scramble((hash ^ number) + HASH_GOLDEN_STEP);
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = hash_number(hash, (unsigned char)*text);
    }
    return hash_number(hash, 0);
}

#endif
