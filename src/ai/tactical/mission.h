/* How the battle's goal changes what the tactical player wants, on either side of it. */
#ifndef AI_TACTICAL_MISSION_H
#define AI_TACTICAL_MISSION_H

#include "ai/tactical/survey.h"

/* Corrects a finished survey: whose fall matters most, and whose side time is on. */
void mission_weigh(Survey *survey);

/* Whether it should let its foes come to it: it must only hold out, or is the leader that they
 * want. */
bool mission_holds_back(const Survey *survey);

/* Whether it must stay in sight for its side to hold out. */
static inline bool mission_needs_sight(const Mind *mind)
{
    return mind->battle->setup->terms.goal == GOAL_SURVIVE && mind->self->side == SIDE_FIRST;
}

/* Whether it is making for the exit, and so should not go out of its way to fight. */
bool mission_is_flight(const Mind *mind);

/* Its next move towards the exit. False if it cannot move, or has time to fight its way there. */
bool mission_pick_run(const Survey *survey, Command *run);

#endif
