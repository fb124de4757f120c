/* How the tactical player uses a hero's skills. */
#ifndef AI_TACTICAL_SKILLS_H
#define AI_TACTICAL_SKILLS_H

#include "ai/tactical/plan.h"

/* Offers those that are worth a turn, and leaps that lead to a blow. */
void plan_skills(Planner *planner);

/* A theft costs it nothing, so it makes one whenever it can. False if there is none to make. */
bool skills_pick_theft(const Mind *mind, Command *theft);

/* The best use of a turn with nothing to strike. False if it had better stand guard. */
bool skills_pick_pastime(const Survey *survey, Command *pastime);

/* Where a leap would save points or clear a trap or a creature on a way that it has found, makes
 * the way into that leap, or cuts it short at the take-off. Returns whether it is now the leap. */
bool skills_leap_along(const Mind *mind, Command *way);

/* A leap over a chasm or the like, that brings it nearer to a foe to whom no way leads. */
bool skills_leap_gap(const Mind *mind, Body foe, Command *leap);

#endif
