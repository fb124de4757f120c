/* Asks which side to lead from a moment of a replay, and starts a new battle there. */
#ifndef SCREENS_REPLAYS_TAKE_OVER_H
#define SCREENS_REPLAYS_TAKE_OVER_H

#include "game/game.h"
#include "store/replay.h"

/* Borrows the replay from the top screen, which is closed if the battle is begun. */
void take_over_open(Game *game, const Replay *replay, int command_count);

/* Begins it with no question, over a review, with a person leading that side alone. */
void take_over_begin(Game *game, const Replay *replay, int command_count, Side side);

#endif
