/* A sensible camp, made without asking. It uses only what a player can do, and on the road only
 * what can be done there. It never sells anything with a power of its own, or a book or a charge.
 */
#ifndef CAMPAIGN_STEWARD_H
#define CAMPAIGN_STEWARD_H

#include "campaign/campaign.h"
#include "campaign/ledger.h"

/* Restores the fallen, buys food enough for the rest and the battles ahead, and rests. */
void steward_restore(Campaign *campaign, Ledger *ledger);

/* All that; then identifies, and chooses, buys and studies spells. */
void steward_tend(Campaign *campaign, Ledger *ledger);

/* Shares out the stash, sells what has been outgrown, and buys whatever does most good for its
 * price. No dice are rolled. */
void steward_equip(Campaign *campaign, Ledger *ledger);

/* Tends, and then equips. */
void steward_run(Campaign *campaign, Ledger *ledger);

#endif
