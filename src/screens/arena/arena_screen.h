/* The Arena: every monster against every other, as a ranking and as a win matrix. */
#ifndef SCREENS_ARENA_ARENA_SCREEN_H
#define SCREENS_ARENA_ARENA_SCREEN_H

#include "game/game.h"

enum {
    ARENA_FIGHTS = 100
};

void arena_open(Game *game);

/* The same with another number of fights a pair. */
void arena_open_with(Game *game, int fights);

#endif
