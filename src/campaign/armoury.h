/* The steward's choices of gear. Each does nothing where the party cannot do it. */
#ifndef CAMPAIGN_ARMOURY_H
#define CAMPAIGN_ARMOURY_H

#include "campaign/campaign.h"
#include "campaign/ledger.h"

/* Whether the hero would fight better with it in place of what it has. */
bool armoury_would_help(const Campaign *campaign, int hero, Find find);

/* Gives each thing in the stash to the hero whom it helps most. */
void armoury_share_out(Campaign *campaign, Ledger *ledger);

/* Sells the weapons and armour in the stash, but for those with a power of their own. */
void armoury_sell_outgrown(Campaign *campaign, Ledger *ledger);

/* Spends gold, and never credit, on what helps most for its price; then on healing potions. */
void armoury_buy_upgrades(Campaign *campaign, Ledger *ledger);

#endif
