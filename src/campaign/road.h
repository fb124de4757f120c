/* Which stops of its campaign are open to a party, and how the road moves on.
 *
 * The frontier is the first required stop that is still to be done and whose `needs` hold. The
 * optional stops before it are open while theirs do. Going to a stop takes the road past all those
 * before it, and any whose needs do not hold then is passed over for good. */
#ifndef CAMPAIGN_ROAD_H
#define CAMPAIGN_ROAD_H

#include "campaign/campaign.h"

typedef enum {
    STOP_AHEAD, /* the road has not come to it */
    STOP_OPEN,
    STOP_DONE, /* won, or played */
    STOP_PASSED_OVER,
} StopState;

/* `stop` is one of campaign->row->stops, here and below. */
StopState road_state(const Campaign *campaign, const Stop *stop);

/* NULL once the campaign is finished. */
const Stop *road_frontier(const Campaign *campaign);

/* The required stop to go to now: the frontier, or the start of the run of battles that leads to
 * it. NULL once the campaign is finished. */
const Stop *road_next(const Campaign *campaign);

/* Whether the party can go there at this moment. Fails with the reason why not. */
bool road_can_visit(const Campaign *campaign, const Stop *stop, Error *error);

static inline const Stop *road_stop_of(const Campaign *campaign, const Encounter *encounter)
{
    return &campaign->catalogue->stops[encounter->stop];
}

/* NULL unless the campaign has a stop of that kind with that very id. */
const Stop *road_find(const Campaign *campaign, bool is_battle, const char *id);

/* The rest is for this folder and for the reader of saves. */

bool road_is_done(const Campaign *campaign, const Stop *stop);
StopMark road_mark(const Campaign *campaign, const Stop *stop);
void road_set_mark(Campaign *campaign, const Stop *stop, StopMark mark);

/* Before the facts that a stop sets are added, and after it has been counted as done. */
void road_arrive(Campaign *campaign, const Stop *stop);
void road_leave(Campaign *campaign);

/* Passes over all that is still to be done after that stop. */
void road_end_at(Campaign *campaign, const Stop *stop);

/* Whether finishing that stop has taken the party out of its chapter. */
bool road_has_left_chapter(const Campaign *campaign, const Stop *stop);

#endif
