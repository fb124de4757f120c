/* What a party may know of its road: which stops are on its map, where, and what leads to each.
 * A stop that has `needs` is secret until it opens, unless it begins one road of a fork. */
#ifndef SCREENS_CAMPAIGN_ROAD_CHART_H
#define SCREENS_CAMPAIGN_ROAD_CHART_H

#include "campaign/campaign.h"

typedef enum {
    WAYMARK_NONE,
    WAYMARK_AHEAD,
    WAYMARK_UNCHOSEN, /* a road from a fork at which the party stands */
    WAYMARK_CLOSED,   /* one that it did not take */
    WAYMARK_OPEN,
    WAYMARK_DONE,
} WaymarkKind;

typedef struct {
    WaymarkKind kind;
    int from; /* the stop from which a road is drawn to it, or NONE */
    RealmPoint place;
    bool is_fork;
} Waymark;

/* By the stops of the campaign's row. */
typedef struct {
    Waymark marks[CAMPAIGN_STOPS_MAX];
} RoadChart;

void road_chart_draw(RoadChart *chart, const Campaign *campaign);

#endif
