/* The pictures that a campaign's tables name. One that nobody has drawn gives way to a plain one.
 */
#ifndef SCREENS_COMMON_SCENERY_H
#define SCREENS_COMMON_SCENERY_H

#include "campaign/campaign.h"
#include "ui/ui.h"

/* A stage before a backdrop, or in the hall if `backdrop` is empty. */
void scenery_stage(Ui *ui, Box box, const char *backdrop);

/* The fire at which the party sits in a chapter with that backdrop. */
void scenery_camp(Ui *ui, Box box, const Catalogue *catalogue, const char *backdrop);

/* As large as fits in the box, and returns where it is. */
Box scenery_map(Ui *ui, Box box, const Catalogue *catalogue, const CampaignRow *campaign);

/* The same, on a parchment of its own. */
void scenery_framed_map(Ui *ui, Box box, const Catalogue *catalogue, const CampaignRow *campaign);

/* Behind the last page of a finished campaign. */
void scenery_ending(Ui *ui, Box box, const Campaign *campaign);

#endif
