/* What a player has typed to find something. It is found once each of its words begins a word of
 * the texts looked in, in any case. */
#ifndef SCREENS_COMMON_SEARCH_H
#define SCREENS_COMMON_SEARCH_H

#include "base/text.h"

/* The words that have not yet been found. They point into it, so it is not to be copied. */
typedef struct {
    char text[NAME_SIZE];
    const char *words[NAME_SIZE / 2 + 1];
    int count;
} Wanted;

void search_begin(Wanted *wanted, const char *search);

/* Returns whether all of it has now been found. */
bool search_look_in(Wanted *wanted, const char *text);

#endif
