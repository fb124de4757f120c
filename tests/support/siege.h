/* A small mod whose battle `siege` has a trigger of every kind. */
#ifndef SUPPORT_SIEGE_H
#define SUPPORT_SIEGE_H

#include "support/mod_driver.h"

#define SIEGE_TRIGGER_HEADS "id,encounter,when,do,speaker,say,warning\n"

/* As driver_start_modded. With NULL for `triggers` it has its own. */
Game *driver_start_siege(const char *save_folder, const char *triggers);

/* Ends the party's turns, and lets speeches run out, until that round waits for an order. */
void driver_pass_to_round(Game *game, int round);

/* The same, until a speech is open and could be dismissed. */
void driver_pass_to_speech(Game *game);

#endif
