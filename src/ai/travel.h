/* Journeys that take more than one turn. */
#ifndef AI_TRAVEL_H
#define AI_TRAVEL_H

#include "ai/mind.h"
#include "rules/flood.h"

/* Whether there is nothing on the field to go round but creatures. */
static inline bool travel_is_plain(const Battle *battle)
{
    return setup_is_bare(battle->setup) && battle->cloud_count == 0;
}

/* Finds the way to the nearest anchor that `goal` accepts. By ROUTE_THROUGH it goes round other
 * creatures, doors and harmful ground where that is cheap, and through them where it is not. False
 * if there is no way. */
bool travel_find(const Mind *mind, Route route, FloodGoal *goal, void *context, Command *path);

/* The use that opens a door in the way of the path's first step, if it can be made now. */
bool travel_opens_door(const Mind *mind, const Command *path, Command *use);

/* Cuts a path down to the steps that can be walked now with at most `budget` points, and takes
 * the way to the last of them that meets the fewest hazards. It stops short of harmful ground that
 * it could not cross, but for a turn that begins at the brink. */
void travel_trim(const Mind *mind, Command *path, int budget);

/* The next command of a journey: to open a door, or to walk what it can. False if neither. */
bool travel_next(const Mind *mind, Command path, Command *next);

#endif
