/* The Settings screen. Each change takes effect, and is saved, at once. */
#ifndef GAME_SETTINGS_SCREEN_H
#define GAME_SETTINGS_SCREEN_H

#include "game/game.h"

void settings_screen_open(Game *game);

#endif
