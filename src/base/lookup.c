#include "base/lookup.h"

#include <stdlib.h>

struct LookupSlot {
    uint64_t hash;
    int place;
    bool is_used;
};

/* `room` is a power of two, and at least half the slots are free. */
static LookupSlot *slot_of(const Lookup *lookup, uint64_t hash)
{
    size_t at = (size_t)hash & (lookup->room - 1);
    while (lookup->slots[at].is_used && lookup->slots[at].hash != hash) {
        at = (at + 1) & (lookup->room - 1);
    }
    return &lookup->slots[at];
}

bool lookup_reserve(Lookup *lookup, int more)
{
    Lookup larger = {.room = lookup->room > 0 ? lookup->room : 2};
    while (larger.room < 2 * (lookup->count + (size_t)more)) {
        larger.room *= 2;
    }
    if (larger.room == lookup->room) {
        return true;
    }
    larger.slots = calloc(larger.room, sizeof *larger.slots);
    if (larger.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < lookup->room; i++) {
        if (lookup->slots[i].is_used) {
            lookup_put(&larger, lookup->slots[i].hash, lookup->slots[i].place);
        }
    }
    free(lookup->slots);
    *lookup = larger;
    return true;
}

void lookup_put(Lookup *lookup, uint64_t hash, int place)
{
    LookupSlot *slot = slot_of(lookup, hash);
    lookup->count += slot->is_used ? 0 : 1;
    *slot = (LookupSlot){hash, place, true};
}

int lookup_get(const Lookup *lookup, uint64_t hash)
{
    const LookupSlot *slot = lookup->room > 0 ? slot_of(lookup, hash) : NULL;
    return slot != NULL && slot->is_used ? slot->place : NONE;
}

void lookup_free(Lookup *lookup)
{
    free(lookup->slots);
    *lookup = (Lookup){0};
}
