/* What each creature did in a battle, counted from its events. */
#ifndef SCREENS_COMMON_TALLY_H
#define SCREENS_COMMON_TALLY_H

#include "store/replay.h"

typedef struct {
    int blows;
    int hits;
    int dealt; /* to the other side */
    int taken;
    int healed;
    int spells; /* and items and powers */
    int felled;
} Tally;

/* Fills in one for each creature. */
void tally_replay(const Replay *replay, Tally tallies[static CREATURES_MAX]);

#endif
