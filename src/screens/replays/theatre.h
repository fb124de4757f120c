/* The screen that plays a replay. */
#ifndef SCREENS_REPLAYS_THEATRE_H
#define SCREENS_REPLAYS_THEATRE_H

#include "game/game.h"
#include "ui/widget.h"
#include "view/view.h"

/* The screen's state. */
typedef struct {
    View view;
    Replay *replay; /* owned */
    Chart chart;
    bool is_playing;
    int stop; /* the position that it plays up to */
} Theatre;

/* A file that cannot be played is a dialog that says why. It takes the place of a replay that is
 * being watched. */
void theatre_open(Game *game, const char *path);

/* The same with what replay_load gave. It takes the replay. */
void theatre_show(Game *game, Replay *replay, bool is_complete, const Error *trouble);

#endif
