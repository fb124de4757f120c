/* The review's column beside the field: how the work stands, each side's totals, the worst choices,
 * and the moment on show. */
#ifndef SCREENS_REPLAYS_REVIEW_PANEL_H
#define SCREENS_REPLAYS_REVIEW_PANEL_H

#include "screens/replays/commentary.h"

void review_panel_describe(const Commentary *commentary, Ui *ui, Box box);

#endif
