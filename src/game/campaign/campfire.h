/* The picture of the camp, with those of the party who stand gathered round its fire. */
#ifndef GAME_CAMPAIGN_CAMPFIRE_H
#define GAME_CAMPAIGN_CAMPFIRE_H

#include "campaign/campaign.h"
#include "game/ui/ui.h"

void campfire_describe(Ui *ui, Box scene, const Campaign *campaign);

#endif
