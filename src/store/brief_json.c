#include "store/brief_json.h"

#include <stdlib.h>

/* Jansson has one allocator for the whole program, which is safe to change since only the main
 * thread uses Jansson. */
static BriefJson *lender;

static void *take(size_t size)
{
    if (size >= BRIEF_JSON_ROOM - lender->used) {
        lender->has_spilled = true;
        return malloc(size);
    }
    void *memory = lender->block + lender->used;
    lender->used += (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
    return memory;
}

static void give_back(void *memory)
{
    if ((uintptr_t)memory - (uintptr_t)lender->block >= BRIEF_JSON_ROOM) {
        free(memory);
    }
}

static void begin_loan(BriefJson *json)
{
    lender = json;
    json_set_alloc_funcs(take, give_back);
}

static void end_loan(void)
{
    lender = NULL;
    json_set_alloc_funcs(malloc, free);
}

const json_t *brief_json_parse(BriefJson *json, const char *text, size_t length,
                               json_error_t *fault)
{
    json->used = 0;
    json->has_spilled = false;
    begin_loan(json);
    json->value = json_loadb(text, length, 0, fault);
    end_loan();
    return json->value;
}

void brief_json_drop(BriefJson *json)
{
    if (json->has_spilled) {
        begin_loan(json);
        json_decref(json->value);
        end_loan();
    }
    json->value = NULL;
}
