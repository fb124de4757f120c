/* The Mods page of Settings: which mods are on, in what order, and what each does. */
#ifndef SCREENS_SETTINGS_MODS_SCREEN_H
#define SCREENS_SETTINGS_MODS_SCREEN_H

#include "game/game.h"

/* It replaces the catalogue, so no screen beneath may be holding any part of that. */
void mods_screen_open(Game *game);

#endif
