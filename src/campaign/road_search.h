/* Follows every way along a campaign's road, by every choice, outcome and trigger. Ways that agree
 * on the facts that still matter are followed as one. */
#ifndef CAMPAIGN_ROAD_SEARCH_H
#define CAMPAIGN_ROAD_SEARCH_H

#include "campaign/route.h"

enum {
    /* Different states of the facts at one stop, and steps along the whole road. */
    ROAD_SEARCH_WIDTH_MAX = 100000,
    ROAD_SEARCH_STEPS_MAX = 3000000,
};

/* What is found of a stop, a scene or a choice. */
enum {
    FOUND_REACHED = 1 << 0,
    FOUND_SHUT = 1 << 1,    /* a scene in which some party may have no choice open */
    FOUND_ENDLESS = 1 << 2, /* one of a loop that some party cannot leave */
    FOUND_LOOP = 1 << 3,    /* one of a loop that a party need never leave */
};

typedef struct {
    const Catalogue *catalogue;
    const CampaignRow *row;
    bool may_put_off; /* optional stops are also tried later than their place */

    /* Optional, and each is added to: by the row's stops, and by the catalogue's scenes and
     * choices. Give all three or none. */
    uint8_t *stops;
    uint8_t *scenes;
    uint8_t *choices;

    /* Optional. Is given a way that takes in as many as it can of the row's stops that are marked
     * in `is_wanted`, and otherwise the plainest. The caller frees it. */
    Route *route;
    const bool *is_wanted;
} RoadSearch;

/* Fails, saying where, past the limits. */
bool road_search(const RoadSearch *search, Error *error);

#endif
