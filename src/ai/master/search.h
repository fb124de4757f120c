/* The master's search: each candidate is tried, the worse half is dropped, and the rest are tried
 * again. It spends a fixed effort, never a time, so it decides alike on any machine. */
#ifndef AI_MASTER_SEARCH_H
#define AI_MASTER_SEARCH_H

#include "ai/master/playout.h"
#include "ai/master/shortlist.h"

enum {
    /* What the master spends on a turn, in the units of a Playout's effort. */
    MASTER_EFFORT = 400000
};

/* Returns the number of the best candidate. If it is stopped, that is the best so far. */
int search_shortlist(const Playouts *playouts, const Shortlist *shortlist, int effort);

/* What the master would do with the active creature's turn. */
Candidate master_choose(const Battle *battle, Progress progress);

#endif
