/* The stash as it is listed: like things together, in the order of the first of each. */
#ifndef CAMPAIGN_STACKS_H
#define CAMPAIGN_STACKS_H

#include "campaign/stash.h"

typedef struct {
    int count;
    Find finds[STASH_MAX];
    int copies[STASH_MAX];
    int tops[STASH_MAX]; /* the place in the stash of each one's last, which is taken first */
} Stacks;

/* Unidentified things go together when they look alike, so that a stack gives nothing away. */
void stacks_of(const Campaign *campaign, Stacks *stacks);

/* The stack that holds the thing at that place in the stash. */
int stack_holding(const Campaign *campaign, int find);

#endif
