/* The page that tells the story of a run of One Life that has been lost. */
#ifndef SCREENS_CAMPAIGN_EPITAPH_H
#define SCREENS_CAMPAIGN_EPITAPH_H

#include "campaign/campaign.h"
#include "game/game.h"

/* Borrows the campaign. It may answer JOURNEY_LEAVE. */
void epitaph_open(Game *game, const Campaign *campaign);

#endif
