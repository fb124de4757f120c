/* Plays the campaign's screens through the driver. Every function fails the test if it cannot do
 * what it is asked. */
#ifndef SUPPORT_CAMPAIGN_DRIVER_H
#define SUPPORT_CAMPAIGN_DRIVER_H

#include "support/battle_driver.h"
#include "support/campaigns.h"

/* Saves the campaign, and starts a game that continues it, at the instant speed. */
Game *driver_campaign(const char *save_folder, const Campaign *campaign);

/* The only campaign in that folder, as it now is on disk. */
Campaign driver_saved_campaign(const char *save_folder);

/* From the title, with nothing saved, to the choice of a party for that campaign. */
void driver_choose_campaign(Game *game, const CampaignRow *row);

#endif
