/* A hash table from the hashes of names to places in an array that somebody else keeps. Two names
 * may share a hash, so whoever asks should look at what is in the place. */
#ifndef BASE_LOOKUP_H
#define BASE_LOOKUP_H

#include "base/core.h"

typedef struct LookupSlot LookupSlot;

/* Starts zeroed, and owns its slots. */
typedef struct {
    LookupSlot *slots;
    size_t room;
    size_t count;
} Lookup;

/* Makes room for that many more hashes. False if memory runs out, and it is then as it was. */
bool lookup_reserve(Lookup *lookup, int more);

/* Sets the place of a hash, for which room has been reserved. */
void lookup_put(Lookup *lookup, uint64_t hash, int place);

/* NONE if it was never put. */
int lookup_get(const Lookup *lookup, uint64_t hash);

void lookup_free(Lookup *lookup);

#endif
