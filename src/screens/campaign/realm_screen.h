/* The campaign map: where the next battle is chosen, and the way to camp. */
#ifndef SCREENS_CAMPAIGN_REALM_SCREEN_H
#define SCREENS_CAMPAIGN_REALM_SCREEN_H

#include "screens/campaign/journey.h"

/* Copies the file. A new one, with no path, is saved and opens with its story; one that was left in
 * the middle of a battle goes straight back to that. */
void realm_screen_open(Game *game, const CampaignFile *file);

#endif
