/* One battle of the campaign on its own, as `azurefire --encounter` opens it. */
#ifndef SCREENS_BATTLE_ENCOUNTER_BATTLE_H
#define SCREENS_BATTLE_ENCOUNTER_BATTLE_H

#include "game/game.h"

/* Opens it for the ready-made party, as the campaign would have left it by then. No party or
 * campaign is changed. Fails if there is no such encounter or no such party. */
bool encounter_battle_open(Game *game, const char *name, Difficulty difficulty, Error *error);

#endif
