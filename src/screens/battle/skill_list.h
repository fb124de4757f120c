/* The list from which the active hero picks a skill, with the odds of each. */
#ifndef SCREENS_BATTLE_SKILL_LIST_H
#define SCREENS_BATTLE_SKILL_LIST_H

#include "game/game.h"
#include "screens/battle/plan.h"

/* Borrows the planner. The choice reaches the screen beneath as `action`, with the Skill. */
void skill_list_open(Game *game, const Planner *planner, int action);

#endif
