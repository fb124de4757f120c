/* The screen that lists the player's replays, to watch, rename, mark, export and delete them. */
#ifndef GAME_REPLAY_LIST_H
#define GAME_REPLAY_LIST_H

#include "game/game.h"

void replay_list_open(Game *game);

#endif
