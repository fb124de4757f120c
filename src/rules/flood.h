/* The cheapest way from a creature's place to each anchor round it. */
#ifndef RULES_FLOOD_H
#define RULES_FLOOD_H

#include "rules/command.h"

typedef enum {
    ROUTE_SHORTEST,
    /* No step that draws a free attack, meets a guard, or enters a cloud, a found trap or harmful
     * ground. */
    ROUTE_SAFE,
    /* For planning ahead: creatures, shut doors, found traps and harmful ground only make a step
     * dearer. */
    ROUTE_THROUGH,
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

enum {
    /* More than the dearest step, so that the costs still waiting never share a bucket. */
    FLOOD_BUCKETS = 64
};

/* Anchors waiting their turn, in a list for each cost. A step's cost hangs only on the square
 * entered and on being diagonal, so a flood queues no square more than twice. */
typedef struct {
    int used;
    int waiting;
    int cost; /* of the last one taken out, with the least that is still to come if there is a goal
               */
    int16_t heads[FLOOD_BUCKETS];
    struct {
        uint8_t x;
        uint8_t y;
        int16_t next;
    } entries[2 * MAP_SQUARES_MAX];
} FloodQueue;

/* A flood that spreads only as far as it is asked to. Its members are its own. */
typedef struct {
    Flood *flood;
    const Battle *battle;
    CreatureId who;
    Route route;
    int budget;
    bool has_guards;              /* among the foes, on a safe route */
    int offsets[DIRECTION_COUNT]; /* what a step adds to a map index */
    uint8_t anchors[MAP_SQUARES_MAX];
    Ground ground; /* as the route takes it */
    uint8_t tiles[MAP_SQUARES_MAX];
    FloodQueue queue;
} FloodSearch;

/* Leaves `flood` holding the creature's own anchor. The battle must not change while it is used. */
void flood_begin(FloodSearch *search, Flood *flood, const Battle *battle, CreatureId who,
                 Route route, int budget);

/* For flood_seek. It leaves `flood` holding nothing. */
void flood_prepare(FloodSearch *search, Flood *flood, const Battle *battle, CreatureId who,
                   Route route, int budget);

/* Starts afresh and heads for one anchor, keeping only what it has learnt of the ground. Returns
 * the cost, or NONE if it is out of reach. Of the flood, only the path to there is then of use. */
int flood_seek(FloodSearch *search, Square to);

/* Spreads until the flood holds `count` anchors. False if there are not so many. */
bool flood_spread_to_count(FloodSearch *search, int count);

static inline bool flood_is_spent(const FloodSearch *search)
{
    return search->queue.waiting == 0;
}

/* Spreads until the cost of that square is final, and returns it; NONE if it is out of reach. */
int flood_spread_to(FloodSearch *search, Square to);

#endif
