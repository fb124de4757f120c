/* The list from which the active hero picks a skill, with the odds of each. */
#ifndef GAME_COMBAT_SKILL_LIST_H
#define GAME_COMBAT_SKILL_LIST_H

#include "game/combat/plan.h"
#include "game/game.h"

/* Borrows the planner. The choice reaches the screen beneath as `action`, with the Skill. */
void skill_list_open(Game *game, const Planner *planner, int action);

#endif
