/* The campaigns that can be begun, ours and the mods' alike, beside a page on one of them. */
#ifndef SCREENS_CAMPAIGN_CAMPAIGN_SHELF_H
#define SCREENS_CAMPAIGN_CAMPAIGN_SHELF_H

#include "content/catalogue.h"
#include "ui/ui.h"

/* A row sends `action` with its campaign's place in the catalogue. */
void campaign_shelf_describe(Ui *ui, Box page, const Catalogue *catalogue,
                             const CampaignRow *selected, int action);

#endif
