/* How a battle ended, and what each creature did in it. */
#ifndef SCREENS_BATTLE_RESULTS_H
#define SCREENS_BATTLE_RESULTS_H

#include "game/game.h"
#include "store/replay_recorder.h"

/* Borrows the recorder of a battle that is over. Asking to fight again reaches the screen beneath
 * as `again_action`. */
void results_open(Game *game, const Recorder *recorder, int again_action);

#endif
