/* The screen on which any battle is set up: who fights, where, and who plays each side. */
#ifndef SCREENS_SKIRMISH_SKIRMISH_H
#define SCREENS_SKIRMISH_SKIRMISH_H

#include "game/game.h"

void skirmish_open(Game *game);

#endif
