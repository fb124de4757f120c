/* What a campaign owns or has won, and has no place for under the tables in use. It is kept by id,
 * and comes back when the tables allow. Each change is told in the party's `changes`. */
#ifndef CAMPAIGN_ASIDE_H
#define CAMPAIGN_ASIDE_H

#include "campaign/campaign.h"

/* Puts gear or a book in the stash, or counts a win. Returns false, changing nothing, if its row is
 * missing or the stash has no room. */
bool aside_place(Campaign *campaign, const Keepsake *keepsake);

/* Fails only if too much is set aside already. */
bool aside_keep(Campaign *campaign, const Keepsake *keepsake, Error *error);

/* Brings back what has a place again. */
void aside_bring_back(Campaign *campaign);

/* Moves the gear that heroes have set aside to the stash, as far as it can go there. Fails as
 * aside_keep does. */
bool aside_gather_gear(Campaign *campaign, Error *error);

#endif
