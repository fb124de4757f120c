/* Every monster as a picture, to be searched and picked from. */
#ifndef SCREENS_SKIRMISH_MONSTER_PICKER_H
#define SCREENS_SKIRMISH_MONSTER_PICKER_H

#include "game/game.h"

/* The choice reaches the screen beneath as `action`, with the monster's index in the catalogue. */
void monster_picker_open(Game *game, int action);

#endif
