/* Plays the battles of a small mod through the driver. Every function fails the test if it cannot
 * do what it is asked. */
#ifndef SUPPORT_MOD_DRIVER_H
#define SUPPORT_MOD_DRIVER_H

#include "support/battle_driver.h"

/* A game on the title screen, at the instant speed, with a mod turned on. `files` are each a name
 * and its contents, and then NULL. */
Game *driver_start_modded(const char *save_folder, const char *const *files);

/* Opens the battle as `azurefire --encounter` does. No tick has run. */
void driver_open_encounter(Game *game, const char *id);

/* Begins a campaign of the ready-made party, and opens the briefing of its first battle. */
void driver_open_briefing(Game *game);

#endif
