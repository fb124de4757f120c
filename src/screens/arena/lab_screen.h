/* The damage lab: any weapon, or every weapon of a party, against any monster. */
#ifndef SCREENS_ARENA_LAB_SCREEN_H
#define SCREENS_ARENA_LAB_SCREEN_H

#include "game/game.h"

/* `target` is the monster to begin with, or NULL for the first. */
void lab_open(Game *game, const Monster *target);

#endif
