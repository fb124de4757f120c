/* The theatre's panel over the whole battle: the chart of hit points, and under it a slider with a
 * mark at each fall. */
#ifndef SCREENS_REPLAYS_SCRUB_BAR_H
#define SCREENS_REPLAYS_SCRUB_BAR_H

#include "game/screen.h"
#include "view/view.h"

enum {
    SCRUB_BAR_HEIGHT = 104
};

/* Borrows the chart. */
void scrub_bar_describe(const View *view, const Chart *chart, Ui *ui, Box box);

/* The marks of the falls and their keys, off the bottom of the room for a chart. */
void scrub_bar_describe_falls(const View *view, Ui *ui, Box *rest);

/* The position that a gesture on the chart asks for, or NONE. */
int scrub_bar_position(const View *view, const Activation *activation);

#endif
