/* The part of a saved campaign that says how far along its road the party is: the stops that are
 * behind it, its journal, the scene that it is in, and the end of its One Life. */
#ifndef STORE_PROGRESS_JSON_H
#define STORE_PROGRESS_JSON_H

#include "campaign/campaign.h"

#include <jansson.h>

/* Adds its members to `json`, and returns how many could not be added. */
int progress_to_json(const Campaign *campaign, json_t *json);

/* Once the wins, the facts and the battle have been read. Catches the party up with any stops that
 * the road has gained, as it does a save of version 1, which has none of this. */
bool progress_from_json(json_t *json, Campaign *campaign, Error *error);

#endif
