/* How the original game walks: a step at a time along a heading, with no pathfinding. */
#ifndef AI_CLASSIC_STEPS_H
#define AI_CLASSIC_STEPS_H

#include "ai/mind.h"

/* A walk being worked out. */
typedef struct {
    Command move;
    Square at;
    int points;
    int habit; /* the order in which it tries directions */
    int setbacks;
} Walk;

Walk walk_begin(Mind *mind);

/* A shut door beside that anchor, if the ground bars its heading and the door is not behind it. */
bool walk_meets_door(const Mind *mind, Square at, Direction heading, Square *door);

/* Adds a step, along the heading or round what blocks it. Returns false when it gives up, or has
 * come to a door. */
bool walk_towards(Mind *mind, Walk *walk, Direction heading);

#endif
