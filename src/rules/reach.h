/* Where a creature can go this turn, and by which path. */
#ifndef RULES_REACH_H
#define RULES_REACH_H

#include "rules/flood.h"
#include "rules/ways.h"

typedef struct {
    Flood shortest; /* holds every anchor within reach */
    Flood safe;     /* those that it can get to without a hazard */
    Ways ways;
} Reach;

void reach_compute(Reach *reach, const Battle *battle, CreatureId who);

static inline bool reach_includes(const Reach *reach, Square at)
{
    return flood_cost(&reach->shortest, at) != NONE;
}

/* Of the ways to an anchor within reach, the one taken meets the fewest hazards, and of those is
 * the cheapest. These give its steps, its points, and a rank that is lower for a better way. */
Command reach_path(const Reach *reach, Square to);
int reach_cost(const Reach *reach, Square to);
int reach_rank(const Reach *reach, Square to);

#endif
