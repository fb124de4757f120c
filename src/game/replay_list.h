/* The screen that lists the player's replays, to watch, rename, mark and delete them. */
#ifndef GAME_REPLAY_LIST_H
#define GAME_REPLAY_LIST_H

#include "game/game.h"

void replay_list_open(Game *game);

/* An `intercept` for any screen, which plays a file that is dropped on the window. */
bool replay_list_take_drop(void *state, Game *game, const Input *input);

#endif
