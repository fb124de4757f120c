/* A party as JSON. Classes, items and the experience table are named by id. */
#ifndef STORE_PARTY_JSON_H
#define STORE_PARTY_JSON_H

#include "party/party.h"

#include <jansson.h>

/* A new reference; NULL when memory runs out. */
json_t *party_to_json(const Party *party);

/* Gives those of the party's heroes that a saved party has their stations, and changes no more. */
bool party_json_put_stations(json_t *json, const Party *party, Error *error);

/* Checks everything, and fits the party to tables that mods have changed: see its `changes`. On
 * failure its `absent_mods` may be set, and then so is its `name`. */
bool party_from_json(const Catalogue *catalogue, json_t *json, Party *party, Error *error);

/* The same for a campaign's party, which can do without a mod's items and spells. The campaign
 * gathers, and tells of, the gear that is set aside. */
bool party_from_campaign_json(const Catalogue *catalogue, json_t *json, Party *party, Error *error);

/* What mods can account for in a saved party. Where they cannot, the file is damaged. */
typedef struct {
    bool may_differ; /* rows may not be as they were */
    bool may_lack_rows;
} Leeway;

Leeway party_leeway(const Catalogue *catalogue, json_t *json);

#endif
