/* All that is known of a creature in a battle, in plain words. */
#ifndef SCREENS_COMMON_INSPECTOR_H
#define SCREENS_COMMON_INSPECTOR_H

#include "battle/battle.h"
#include "game/game.h"

/* Borrows the battle, which belongs to the screen beneath. */
void inspector_open(Game *game, const Battle *battle, CreatureId who);

#endif
