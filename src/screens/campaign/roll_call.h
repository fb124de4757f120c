/* A battle's allies and foes on a stage, one figure for each kind. */
#ifndef SCREENS_CAMPAIGN_ROLL_CALL_H
#define SCREENS_CAMPAIGN_ROLL_CALL_H

#include "campaign/campaign.h"
#include "ui/ui.h"

/* A nameplate sends `action` with its monster's row of the catalogue. */
void roll_call_describe(Ui *ui, Box box, const Campaign *campaign, const Encounter *encounter,
                        int action);

/* Whether it is sure to fire as the battle opens, so that those whom it brings are in the roll. */
bool roll_call_shows(const Trigger *trigger);

#endif
