/* Every monster against every other, one on one, on the open field. A pair's dice come from the
 * seed and its two ids, so no order of rows, number of threads or added monster changes its fights.
 */
#ifndef SIM_ROUND_ROBIN_H
#define SIM_ROUND_ROBIN_H

#include "sim/series.h"

typedef struct {
    AiKind player;
    bool has_morale;
    int fights; /* a pair */
    uint64_t seed;
} RoundRobinRules;

/* Borrows the catalogue. */
typedef struct {
    const Catalogue *catalogue;
    const Map *map;
    RoundRobinRules rules;
    int pair_count;
    int pairs_done;
    SeriesResult *results; /* by pair */
} RoundRobin;

/* Indexes of the catalogue's monsters, the one whose id sorts first being the first army. */
typedef struct {
    int monsters[SIDE_COUNT];
} Pair;

bool round_robin_start(RoundRobin *robin, const Catalogue *catalogue, RoundRobinRules rules,
                       Error *error);
void round_robin_free(RoundRobin *robin);

/* Fights on until all pairs are done or `progress` stops it. Pairs come in an order in which
 * everyone has had about as many as everyone else. Fails if some pair cannot be set up. */
bool round_robin_run(RoundRobin *robin, int threads, Progress progress, Error *error);

Pair round_robin_pair(const RoundRobin *robin, int index);

/* The fights of two monsters, with the first one's wins first. There are none until they meet. */
SeriesResult round_robin_meeting(const RoundRobin *robin, int one, int other);

/* The first of their counted fights that `winner` won. */
bool round_robin_find_win(const RoundRobin *robin, int winner, int loser, CountedFight *fight,
                          Error *error);

#endif
