/* The theatre's panel over the whole battle: the chart of hit points, and under it a slider with a
 * mark at each fall. */
#ifndef SCREENS_REPLAYS_SCRUB_BAR_H
#define SCREENS_REPLAYS_SCRUB_BAR_H

#include "game/screen.h"
#include "view/view.h"

enum {
    SCRUB_BAR_HEIGHT = 104
};

typedef struct {
    int slide; /* its value is a position */
    int jump;  /* its argument is */
    int chart; /* for scrub_bar_position */
} ScrubActions;

/* Borrows the chart. */
void scrub_bar_describe(const View *view, const Chart *chart, Ui *ui, Box box,
                        ScrubActions actions);

/* The position that a gesture on the chart asks for, or NONE. */
int scrub_bar_position(const View *view, const Activation *activation);

#endif
