/* The Campaign screen: the saved campaigns, to carry on or delete, and the way to a new one. */
#ifndef SCREENS_CAMPAIGN_CAMPAIGN_LIST_H
#define SCREENS_CAMPAIGN_CAMPAIGN_LIST_H

#include "game/game.h"

/* With none saved, it goes straight to starting one. */
void campaign_list_open(Game *game);

#endif
