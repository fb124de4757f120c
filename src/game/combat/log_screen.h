/* The whole log of a battle so far, with the sum of every roll. */
#ifndef GAME_COMBAT_LOG_SCREEN_H
#define GAME_COMBAT_LOG_SCREEN_H

#include "game/combat/view.h"
#include "game/game.h"

/* Borrows the view, which belongs to the screen beneath. */
void log_screen_open(Game *game, const View *view);

#endif
