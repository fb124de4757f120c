/* The screen that starts a campaign: which one, which party, and how hard. The party is copied. */
#ifndef SCREENS_CAMPAIGN_NEW_CAMPAIGN_H
#define SCREENS_CAMPAIGN_NEW_CAMPAIGN_H

#include "campaign/campaign.h"
#include "game/game.h"

void new_campaign_open(Game *game);

/* With the campaign chosen that is offered first, for a player who has begun none. */
void new_campaign_open_first(Game *game);

/* For the party of a finished campaign, which is copied, with the one that is offered next. */
void new_campaign_open_after(Game *game, const Campaign *finished);

#endif
