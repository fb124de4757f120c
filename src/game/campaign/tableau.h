/* The party, standing in a picture that covers the box. */
#ifndef GAME_CAMPAIGN_TABLEAU_H
#define GAME_CAMPAIGN_TABLEAU_H

#include "campaign/campaign.h"
#include "game/ui/ui.h"

/* Round the fire, without those who need the temple. */
void tableau_campfire(Ui *ui, Box scene, const Campaign *campaign);

/* Everyone, home again under the lighthouse. */
void tableau_homecoming(Ui *ui, Box scene, const Campaign *campaign);

#endif
