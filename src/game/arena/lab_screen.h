/* The damage lab: any weapon, or every weapon of a party, against any monster. */
#ifndef GAME_ARENA_LAB_SCREEN_H
#define GAME_ARENA_LAB_SCREEN_H

#include "game/game.h"

/* `target` is the monster to begin with, or NULL for the first. */
void lab_open(Game *game, const Monster *target);

#endif
