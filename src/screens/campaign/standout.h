/* Whoever did most for one side of a battle, on a stage. */
#ifndef SCREENS_CAMPAIGN_STANDOUT_H
#define SCREENS_CAMPAIGN_STANDOUT_H

#include "sim/tally.h"
#include "store/replay.h"
#include "ui/ui.h"

enum {
    STANDOUT_HEIGHT_MIN = 130
};

/* It borrows nothing from the battle. */
typedef struct {
    CreatureName name;
    Figure figure;
    Tally tally;
    bool is_foe;
} Standout;

/* The one who began on that side and dealt and healed most. Returns false if nobody did either. */
bool standout_find(const Replay *replay, const Tally tallies[static CREATURES_MAX], Side side,
                   Standout *standout);

void standout_describe(const Standout *standout, Ui *ui, Box box, const char *backdrop);

#endif
