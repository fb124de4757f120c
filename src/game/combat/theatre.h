/* The screen that plays a replay. */
#ifndef GAME_COMBAT_THEATRE_H
#define GAME_COMBAT_THEATRE_H

#include "game/game.h"

/* A file that cannot be played is a dialog that says why. */
void theatre_open(Game *game, const char *path);

#endif
