/* JSON that is parsed, read and dropped at once, as each of a replay's many lines is. Jansson
 * allocates every number on its own, so here it is lent one block to take them from. */
#ifndef STORE_BRIEF_JSON_H
#define STORE_BRIEF_JSON_H

#include "base/core.h"

#include <jansson.h>
#include <stdalign.h>

enum {
    BRIEF_JSON_ROOM = 32 * 1024
};

/* Needs no setting up. What does not fit in the block comes from malloc. */
typedef struct {
    json_t *value;
    size_t used;
    bool has_spilled;
    alignas(max_align_t) char block[BRIEF_JSON_ROOM];
} BriefJson;

/* As json_loadb. The value may not be changed, and lasts until brief_json_drop, which must follow
 * whether or not there is one. */
const json_t *brief_json_parse(BriefJson *json, const char *text, size_t length,
                               json_error_t *fault);
void brief_json_drop(BriefJson *json);

#endif
