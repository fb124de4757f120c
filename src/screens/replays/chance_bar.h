/* The review's chart of the chance to win, with its marks and its tip. */
#ifndef SCREENS_REPLAYS_CHANCE_BAR_H
#define SCREENS_REPLAYS_CHANCE_BAR_H

#include "screens/replays/commentary.h"

void chance_bar_describe(const Commentary *commentary, const View *view, Ui *ui, Box box);

/* Hears a gesture on the chart. Returns the position that it asks for, or NONE. */
int chance_bar_act(Commentary *commentary, const View *view, const Activation *activation);

/* A highlight's mark, as it is on the chart and in the list. */
void highlight_describe_mark(const Commentary *commentary, Ui *ui, Box box, int index);

#endif
