/* The list from which the active hero picks a skill, with the odds of each. */
#ifndef SCREENS_BATTLE_SKILL_LIST_H
#define SCREENS_BATTLE_SKILL_LIST_H

#include "game/game.h"
#include "screens/battle/preview.h"

/* Borrows the previewer. The choice reaches the screen beneath as `action`, with the Skill. */
void skill_list_open(Game *game, const Previewer *previewer, int action);

#endif
