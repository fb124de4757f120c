/* The screen that starts a campaign: which party, and how hard. The saved party is not changed. */
#ifndef SCREENS_CAMPAIGN_OUTSET_H
#define SCREENS_CAMPAIGN_OUTSET_H

#include "game/game.h"

void outset_open(Game *game);

#endif
