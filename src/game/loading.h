/* Reads the game's data with the mods chosen in Settings, and then those of the command line. */
#ifndef GAME_LOADING_H
#define GAME_LOADING_H

#include "game/game.h"

/* Folders of mods, in order. */
typedef struct {
    char paths[2 * MODS_MAX][PATH_SIZE];
    int count;
} ModOrder;

/* The mods that are wanted, whether or not they exist. For the caller to free; NULL when memory
 * runs out. */
ModOrder *loading_order(const Game *game);

/* The data with the mods of `order` that are in use and come before the one called `name`, or all
 * of them if none is; and then with `last`, unless that is NULL. NULL if there is an error. */
Catalogue *loading_try(const Game *game, const ModOrder *order, const char *name, const char *last,
                       Faults *faults);

/* Replaces the catalogue. A mod that is missing or has errors is left out. No screen may be holding
 * any part of the old one. */
void loading_read(Game *game, Faults *faults);

/* Shows the faults, if there are any, in a dialog. */
void loading_report(Game *game, const Faults *faults);

/* Both of those, or else a notice that all went well. */
void loading_reload(Game *game);

/* Whether the screen beneath the top one is the title, which holds nothing of the catalogue. */
bool loading_is_over_title(const Game *game);

/* A line for each fault, as many as fit, with paths cut down to the mod's name. */
void loading_list_faults(const Game *game, const Faults *faults, char *buffer, size_t size);

#endif
