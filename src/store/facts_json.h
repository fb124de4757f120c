/* Facts as a list of words, in a campaign or a replay. */
#ifndef STORE_FACTS_JSON_H
#define STORE_FACTS_JSON_H

#include "content/facts.h"

#include <jansson.h>

/* NULL when out of memory. */
json_t *facts_to_json(const Facts *facts);

/* Adds them to `facts`. `json` is NULL in a file that has none. */
bool facts_from_json(const json_t *json, Facts *facts, Error *error);

#endif
