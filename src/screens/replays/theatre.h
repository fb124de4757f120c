/* The screen that plays a replay. */
#ifndef SCREENS_REPLAYS_THEATRE_H
#define SCREENS_REPLAYS_THEATRE_H

#include "game/game.h"
#include "screens/replays/commentary.h"

#define REVIEW_TOOLTIP "What was luck and what was skill, and the worst choices to try again."

/* The screen's state. */
typedef struct {
    View view;
    Replay *replay; /* owned */
    Chart chart;
    bool is_playing;
    int stop; /* the position that it plays up to */
    bool is_reviewing;
    Commentary commentary;
} Theatre;

/* A file that cannot be played is a dialog that says why. It takes the place of a replay that is
 * being watched. */
void theatre_open(Game *game, const char *path);

/* The same with what replay_load gave. It takes the replay. */
void theatre_show(Game *game, Replay *replay, bool is_complete, const Error *trouble);

/* Both open it paused, with its review begun. The first makes a copy of the replay. */
void theatre_review(Game *game, const Replay *replay);
void theatre_review_file(Game *game, const char *path);

#endif
