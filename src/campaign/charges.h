/* Takes what a battle used of potions, wands, scrolls and magic ammunition from their owner. */
#ifndef CAMPAIGN_CHARGES_H
#define CAMPAIGN_CHARGES_H

#include "battle/battle.h"
#include "campaign/campaign.h"

/* `creature` is that hero as the battle left it. */
void charges_settle(Campaign *campaign, int hero, const Creature *creature);

#endif
