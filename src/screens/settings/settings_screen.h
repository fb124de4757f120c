/* The Settings screen. Each change takes effect, and is saved, at once. */
#ifndef SCREENS_SETTINGS_SETTINGS_SCREEN_H
#define SCREENS_SETTINGS_SETTINGS_SCREEN_H

#include "game/game.h"

void settings_screen_open(Game *game);

#endif
