/* A battle with nothing to set up: a party, a designed map, and foes chosen to suit it. */
#ifndef SCREENS_BATTLE_QUICK_BATTLE_H
#define SCREENS_BATTLE_QUICK_BATTLE_H

#include "screens/battle/battle_screen.h"

/* NULL is the ready-made party. The party is neither kept nor changed. A failure is a dialog. */
void quick_battle_open(Game *game, const Party *party);

/* The same, for a patron who keeps the party's formation. */
void quick_battle_open_with(Game *game, const Party *party, Patron patron);

/* With the ready-made party, for the title's menu. */
void quick_battle_open_ready(Game *game);

#endif
