/* The screen that starts a campaign: which party, and how hard. The saved party is not changed. */
#ifndef SCREENS_CAMPAIGN_NEW_CAMPAIGN_H
#define SCREENS_CAMPAIGN_NEW_CAMPAIGN_H

#include "game/game.h"

void new_campaign_open(Game *game);

#endif
