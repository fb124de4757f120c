/* The screen on which any battle is set up: who fights, where, and who plays each side. */
#ifndef GAME_SKIRMISH_SKIRMISH_H
#define GAME_SKIRMISH_SKIRMISH_H

#include "game/game.h"

void skirmish_open(Game *game);

#endif
