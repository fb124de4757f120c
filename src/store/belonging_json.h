/* Gear, spells and perks as JSON. They are read as ids, whether or not the tables have their rows.
 */
#ifndef STORE_BELONGING_JSON_H
#define STORE_BELONGING_JSON_H

#include "party/hero.h"

#include <jansson.h>

/* New references; NULL when memory runs out. */
json_t *gear_to_json(Gear gear);
json_t *piece_to_json(const Belonging *piece);

/* A piece is for the pack until its `slot` is set. */
bool piece_from_json(json_t *json, Belonging *piece, Error *error);
bool spell_from_json(json_t *json, Belonging *spell, Error *error);
bool perk_from_json(json_t *json, Belonging *perk, Error *error);

/* Fails unless it is a string that could be the id of such a row. */
bool id_from_json(json_t *json, const char *noun, char id[static ID_SIZE], Error *error);

/* A number from `low` to `high`, or else an error that names the part. */
bool narrow_number(int number, int low, int high, const char *part, int8_t *out, Error *error);

#endif
