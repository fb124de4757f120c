/* Fits a saved campaign to a road that has gained stops since. None of those behind the party
 * holds it back: a battle is left open, as an optional one is, and a scene counts as passed by the
 * choice that best keeps the party on the road that it was on. Both set their facts, and give
 * nothing else. */
#ifndef CAMPAIGN_CATCH_UP_H
#define CAMPAIGN_CATCH_UP_H

#include "campaign/campaign.h"

/* `frontier` is the one that it was saved with; NULL if it had none, or that stop is gone. */
void catch_up(Campaign *campaign, const Stop *frontier);

/* For a save that knows only its wins. It is before the first battle of its campaign's `old_road`
 * that it has not won. */
void catch_up_from_wins(Campaign *campaign);

#endif
