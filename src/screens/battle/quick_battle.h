/* A battle with nothing to set up: a party, a designed map, and foes chosen to suit it. */
#ifndef SCREENS_BATTLE_QUICK_BATTLE_H
#define SCREENS_BATTLE_QUICK_BATTLE_H

#include "game/game.h"
#include "party/party.h"

/* NULL is the ready-made party. The party is neither kept nor changed. A failure is a dialog. */
void quick_battle_open(Game *game, const Party *party);

/* The same with NULL, for the title's menu. */
void quick_battle_open_ready(Game *game);

#endif
