/* The screen that lists the player's replays, to watch, rename, mark, export and delete them. */
#ifndef SCREENS_REPLAYS_REPLAY_LIST_H
#define SCREENS_REPLAYS_REPLAY_LIST_H

#include "game/game.h"

void replay_list_open(Game *game);

#endif
