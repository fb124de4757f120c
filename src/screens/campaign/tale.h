/* A page of the story: a chapter's opening or its close. The last chapter's close is the ending. */
#ifndef SCREENS_CAMPAIGN_TALE_H
#define SCREENS_CAMPAIGN_TALE_H

#include "campaign/campaign.h"
#include "game/game.h"

typedef enum {
    TALE_OPENING,
    TALE_CLOSING,
} TalePart;

/* Borrows the campaign. The pages turn back to the first, and on as far as the party has come. */
void tale_open(Game *game, const Campaign *campaign, const Chapter *chapter, TalePart part);

#endif
