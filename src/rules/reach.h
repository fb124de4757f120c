/* Where a creature can go, and by which path. */
#ifndef RULES_REACH_H
#define RULES_REACH_H

#include "rules/command.h"

typedef enum {
    ROUTE_SHORTEST,
    ROUTE_SAFE, /* no step that draws a free attack, meets a guard or enters a cloud or a found trap
                 */
    ROUTE_THROUGH, /* for planning ahead: creatures and found traps only make a step dearer */
} Route;

/* The anchors that a body can get to, cheapest first, starting with its own. */
typedef struct {
    const Map *map;
    int count;
    Square squares[MAP_SQUARES_MAX];
    uint16_t costs[MAP_SQUARES_MAX]; /* by map index; read them through flood_cost */
    uint8_t arrivals[MAP_SQUARES_MAX];
} Flood;

/* Told of each anchor as it is reached; returns true to stop there. */
typedef bool FloodGoal(void *context, Square at, int cost);

/* Spreads up to `budget` points. `goal` may be NULL. */
void flood_fill(Flood *flood, const Battle *battle, CreatureId who, Route route, int budget,
                FloodGoal *goal, void *context);

/* The points needed to bring the anchor there, or NONE. Any square may be asked about. */
int flood_cost(const Flood *flood, Square at);

/* The move to a reached anchor; only its first STEPS_MAX steps if it is longer. */
Command flood_path(const Flood *flood, Square to);

/* Where a creature can go this turn. A safe path is chosen wherever there is one. */
typedef struct {
    Flood shortest; /* holds every anchor within reach */
    Flood safe;
} Reach;

void reach_compute(Reach *reach, const Battle *battle, CreatureId who);

/* The flood to take cost and path from for that anchor; NULL if it is out of reach. */
const Flood *reach_route(const Reach *reach, Square to);

#endif
