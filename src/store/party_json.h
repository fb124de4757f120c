/* A party as JSON. Classes, items and the experience table are named by id. */
#ifndef STORE_PARTY_JSON_H
#define STORE_PARTY_JSON_H

#include "party/party.h"

#include <jansson.h>

/* A new reference; NULL when memory runs out. */
json_t *party_to_json(const Party *party);

/* Checks everything, so that a party that is read is one that could have been made. On failure
 * its `absent_mods` may be set, and then so is its `name`. */
bool party_from_json(const Catalogue *catalogue, json_t *json, Party *party, Error *error);

/* The same for the parts that a campaign's stash holds too. */
json_t *gear_to_json(Gear gear);
bool gear_from_json(const Catalogue *catalogue, json_t *json, Gear *gear, Error *error);
bool spell_from_json(const Catalogue *catalogue, json_t *json, const Spell **spell, Error *error);

#endif
