/* The party, standing in a picture that covers the box, without those who need the temple. */
#ifndef SCREENS_COMMON_TABLEAU_H
#define SCREENS_COMMON_TABLEAU_H

#include "campaign/campaign.h"
#include "ui/ui.h"

void tableau_campfire(Ui *ui, Box subject, const Campaign *campaign, const Chapter *chapter);

/* At the end of its road. */
void tableau_homecoming(Ui *ui, Box subject, const Campaign *campaign);

#endif
