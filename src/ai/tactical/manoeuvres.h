/* The tactical player's use of moves. */
#ifndef AI_TACTICAL_MANOEUVRES_H
#define AI_TACTICAL_MANOEUVRES_H

#include "ai/tactical/plan.h"

/* Whether the ability is weighed as a move, and not as the spell that a perk has made one of. */
bool manoeuvres_cover(const Battle *battle, const Casting *casting);

/* Of a casting whose aim is allowed, with its price counted. */
Worth manoeuvre_worth(const Survey *survey, const Casting *casting);

void plan_manoeuvre(Planner *planner, int ability);

#endif
