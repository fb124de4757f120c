/* A run of fights between a party and a line-up, kept close: the foes are made mightier after each
 * that the party wins, and weaker or fewer after each that it loses. Any of them can be fought
 * again by a changed party, against the same might and with each creature's dice the same. */
#ifndef CAMPAIGN_CLOSE_FIGHTS_H
#define CAMPAIGN_CLOSE_FIGHTS_H

#include "sim/army.h"
#include "sim/paired.h"

typedef struct CloseFights CloseFights;

/* NULL when out of memory. One thread at a time may use it. */
CloseFights *close_fights_new(const Catalogue *catalogue, const Party *party, const Lineup *lineup,
                              uint64_t seed, Error *error);
void close_fights_free(CloseFights *fights); /* takes NULL */

/* Adds to `wins` the pairs that are numbered from `first` up to `end`. The unchanged party fights
 * each only once, however many ask for it. Fails if the battle cannot be set up. */
bool close_fights_compare(CloseFights *fights, const Party *changed, int first, int end,
                          PairedWins *wins, Error *error);

/* The foes' mean might in the first so many, which must have been fought. 0 is as published. */
int close_fights_might(const CloseFights *fights, int count);

#endif
