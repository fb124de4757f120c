/* How far the party has to go to fire an `enter` or a `use` trigger. */
#ifndef RULES_WAY_IN_H
#define RULES_WAY_IN_H

#include "battle/triggers.h"

/* The straight steps from each square to a place, for a body of one square: through creatures and
 * doors, but not through a zone whose entering would lose the battle. */
typedef struct {
    const Map *map;
    int16_t steps[MAP_SQUARES_MAX];
} WayIn;

/* Whether one of the party could fire it by going to its zone or its square, as things stand. */
bool trigger_can_be_sought(const Battle *battle, int trigger);

/* Whether one of the party would lose the battle by entering with that body. */
bool body_trespasses(const Battle *battle, Body body);

/* To the zone of an `enter`, or to the squares beside that of a `use`. */
void way_in_to_trigger(WayIn *way, const Battle *battle, int trigger);
void way_in_to_zone(WayIn *way, const Battle *battle, Zone zone);

/* NONE if there is no way. Any square may be asked about. */
static inline int way_in_steps(const WayIn *way, Square from)
{
    return map_contains(way->map, from) ? way->steps[map_index(way->map, from)] : NONE;
}

/* For the draw rule: the fewest steps from any of the party to any such trigger that does
 * something. 0 if there is none. */
int way_in_least_steps(const Battle *battle);

#endif
