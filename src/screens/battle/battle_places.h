/* The deploying side's heroes, taken all together: their formation. */
#ifndef SCREENS_BATTLE_BATTLE_PLACES_H
#define SCREENS_BATTLE_BATTLE_PLACES_H

#include "store/replay_recorder.h"

/* Whether a hero has been put somewhere in the deployment that is under way. */
bool places_were_changed(const Replay *replay);

/* Each gives the commands that put the heroes on those squares, as far as the rules allow. */
void places_take_usual(Recorder *recorder);
void places_take_as_in(Recorder *recorder, const Replay *earlier);

#endif
