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

/* Finds the way to the nearest anchor that `goal` accepts, round other creatures where that is
 * cheap and through them where it is not. False if walls leave no way. */
bool travel_find(const Mind *mind, FloodGoal *goal, void *context, Command *path);

/* Cuts a path down to the steps that can be walked now with at most `budget` points, and takes
 * the way to the last of them that meets the fewest hazards. */
void travel_trim(const Mind *mind, Command *path, int budget);

#endif
