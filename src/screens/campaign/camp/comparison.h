/* A hero's figures as they are, beside what they would be with another piece of gear. */
#ifndef SCREENS_CAMPAIGN_CAMP_COMPARISON_H
#define SCREENS_CAMPAIGN_CAMP_COMPARISON_H

#include "party/reckon.h"
#include "ui/ui.h"

/* Says why, if the hero cannot use it. A hand weapon is compared with the first. */
void comparison_describe(Ui *ui, Box rest, Reckoning now, Gear piece);

#endif
