/* A campaign as JSON. Battles, items and spells are named by id. */
#ifndef STORE_CAMPAIGN_JSON_H
#define STORE_CAMPAIGN_JSON_H

#include "campaign/campaign.h"

#include <jansson.h>

/* A new reference; NULL when memory runs out. */
json_t *campaign_to_json(const Campaign *campaign);

/* Checks everything, so that a campaign that is read can be played. */
bool campaign_from_json(const Catalogue *catalogue, json_t *json, Campaign *campaign, Error *error);

#endif
