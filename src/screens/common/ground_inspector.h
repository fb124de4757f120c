/* All that is known of one square of a battle, in plain words. */
#ifndef SCREENS_COMMON_GROUND_INSPECTOR_H
#define SCREENS_COMMON_GROUND_INSPECTOR_H

#include "battle/battle.h"
#include "game/game.h"

/* Opens nothing, and returns false, if the square is off the map or is plain open ground. */
bool ground_inspector_open(Game *game, const Battle *battle, Square square);

#endif
