/* The way to an anchor that meets the fewest hazards within a turn's movement, and of those the
 * cheapest. Hazards are counted as move_hazards lists them. A flood keeps one way to each anchor,
 * which is not enough here: a safer way may leave too few points to go on with. */
#ifndef RULES_WAYS_H
#define RULES_WAYS_H

#include "rules/command.h"

enum {
    WAYS_MAX = 3 * MAP_SQUARES_MAX
};

typedef struct {
    uint32_t met;   /* a bit for each blow that it has drawn, and that comes only once */
    int16_t anchor; /* as a map index */
    int16_t cost;
    int16_t hazards;
    int16_t before; /* the way that it is one step longer than, or NONE */
    int16_t rival;  /* the next way to the same anchor, or NONE */
    uint8_t step;
    bool is_beaten;
} Way;

/* For each anchor, the ways to it that no other beats. Its members are its own. */
typedef struct {
    const Map *map;
    int count;
    int16_t firsts[MAP_SQUARES_MAX];
    Way list[WAYS_MAX];
} Ways;

/* Lower for a better way. */
static inline int way_rank(const Way *way)
{
    return way->hazards * INT16_MAX + way->cost;
}

/* Finds the ways to everywhere that the creature can go with `budget` points. */
void ways_find(Ways *ways, const Battle *battle, CreatureId who, int budget);

/* The best way to that anchor, or NULL. Any square may be asked about. */
const Way *ways_best(const Ways *ways, Square to);

/* Only the first STEPS_MAX steps, if it is longer. */
Command ways_path(const Ways *ways, const Way *way);

/* Replaces a move by the best way to the same anchor, if that meets fewer hazards. It looks only
 * where such a way could lie, so it costs far less than ways_find. */
void ways_improve(const Battle *battle, CreatureId who, int budget, Command *move);

#endif
