#include "campaign/stacks.h"

#include <string.h>

static bool are_alike(const Campaign *campaign, Find a, Find b)
{
    if (a.is_unidentified && b.is_unidentified) {
        return strcmp(find_name(campaign, a).text, find_name(campaign, b).text) == 0 &&
               stash_identify_fee(campaign, a) == stash_identify_fee(campaign, b);
    }
    return find_equal(a, b);
}

/* `stacks->count` if none is like it. */
static int stack_for(const Campaign *campaign, const Stacks *stacks, Find find)
{
    int stack = 0;
    while (stack < stacks->count && !are_alike(campaign, stacks->finds[stack], find)) {
        stack++;
    }
    return stack;
}

void stacks_of(const Campaign *campaign, Stacks *stacks)
{
    *stacks = (Stacks){0};
    for (int find = 0; find < campaign->stash_count; find++) {
        const int stack = stack_for(campaign, stacks, campaign->stash[find]);
        stacks->count += stack == stacks->count;
        stacks->finds[stack] = campaign->stash[find];
        stacks->copies[stack]++;
        stacks->tops[stack] = find;
    }
}

int stack_holding(const Campaign *campaign, int find)
{
    Stacks stacks;
    stacks_of(campaign, &stacks);
    return stack_for(campaign, &stacks, campaign->stash[find]);
}
