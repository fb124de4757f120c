/* The names of the mods that a file was saved under, so that it can say which of them are gone. */
#ifndef STORE_MOD_LIST_JSON_H
#define STORE_MOD_LIST_JSON_H

#include "content/mods.h"

#include <jansson.h>

/* A list of the names; NULL when memory runs out. `mods` may be NULL, for none. */
json_t *mod_list_to_json(const Mods *mods);

/* Writes `the mod "a"` or `the mods "a", "b"` for those in the list that are not loaded, or else
 * nothing. `list` may be NULL. */
void mod_list_absent(json_t *list, const Mods *loaded, char *buffer, size_t size);

/* Whether any in the list is loaded. */
bool mod_list_has_loaded(json_t *list, const Mods *loaded);

/* Adds the absent mods, if there are any, to the reason why a file cannot be read. Returns false.
 */
bool mod_list_blame(const char *absent, Error *error);

#endif
