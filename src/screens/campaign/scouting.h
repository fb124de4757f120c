/* A look at a battle's field and foes before it is begun, while the party can still go to camp. */
#ifndef SCREENS_CAMPAIGN_SCOUTING_H
#define SCREENS_CAMPAIGN_SCOUTING_H

#include "campaign/campaign.h"
#include "game/game.h"

void scouting_open(Game *game, const Campaign *campaign, const Encounter *encounter);

#endif
