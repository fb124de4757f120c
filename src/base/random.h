/* Reproducible random streams. A stream is named by a seed, a purpose and a number, so there is
 * never a generator's state to save, and one purpose cannot disturb another. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/hash.h"

/* The values are hashed into every roll: add to the end, and never renumber. */
typedef enum {
    PURPOSE_RULES = 1,
    PURPOSE_AI,
    PURPOSE_AI_GOAL,
    PURPOSE_FIGHT_SEED,
    PURPOSE_STATS,
    PURPOSE_GROWTH,
    PURPOSE_CREATION,
    PURPOSE_COSMETIC,
    PURPOSE_CAMP,
    PURPOSE_PLAYOUT,
    PURPOSE_FORK,
    PURPOSE_SCENE,
} Purpose;

typedef struct {
    uint64_t state;
} Random;

static inline Random random_stream(uint64_t seed, Purpose purpose, uint64_t number)
{
    return (Random){hash_number(hash_number(hash_number(HASH_START, seed), purpose), number)};
}

static inline uint64_t random_bits(Random *random)
{
    random->state += HASH_GOLDEN_STEP;
    return hash_scramble(random->state);
}

/* 0 to `count` - 1. The bias is below count / 2^32, far too small to meet in play. */
static inline int random_below(Random *random, int count)
{
    return (int)(((random_bits(random) >> 32U) * (uint64_t)count) >> 32U);
}

/* 1 to `sides`. Roll once per statement: compilers evaluate arguments in different orders. */
static inline int random_die(Random *random, int sides)
{
    return 1 + random_below(random, sides);
}

static inline bool random_percent(Random *random, int chance)
{
    return random_below(random, 100) < chance;
}

#endif
