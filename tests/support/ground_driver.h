/* Battles on small maps of doors and fire, played through the driver. */
#ifndef SUPPORT_GROUND_DRIVER_H
#define SUPPORT_GROUND_DRIVER_H

#include "support/battle_driver.h"

/* A map from its file's text. It lasts until the next call. */
const Map *test_map_of(const char *text);

/* As driver_battle, on that map, at the first turn of the first creature. With a `spell`, the first
 * side is a wizard who knows only that, and `first` is NULL. */
Game *driver_ground_battle(const char *map, const char *first, const char *spell,
                           const char *second);

/* The id of a square's terrain in the battle on show. */
const char *driver_terrain(const Game *game, int x, int y);

void driver_hover_square(Game *game, int x, int y);

#endif
