/* Rounds and turns: surprise, initiative, morale, the end of the round and of the battle. */
#ifndef RULES_RESOLVE_TURNS_H
#define RULES_RESOLVE_TURNS_H

#include "rules/resolve/emit.h"

/* Whether `a` acts before `b`. */
static inline bool creature_precedes(const Creature *a, const Creature *b)
{
    return a->initiative != b->initiative ? a->initiative > b->initiative : a->order > b->order;
}

void turns_open_battle(Referee *referee);

/* The active hero's side is ready: on to the other's deployment, or to round 1. */
void turns_end_deployment(Referee *referee);

/* Goes on through turns and rounds until somebody must decide, or the battle is over. */
void turns_advance(Referee *referee);

#endif
