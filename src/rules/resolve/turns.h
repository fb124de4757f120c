/* Rounds and turns: surprise, initiative, morale, the end of the round and of the battle. */
#ifndef RULES_RESOLVE_TURNS_H
#define RULES_RESOLVE_TURNS_H

#include "rules/resolve/emit.h"

/* The highest acts first. It is above 0 for all who have yet to act, and for no others. */
static inline int64_t creature_precedence(const Creature *creature)
{
    return creature->initiative * (INT64_C(1) << 32U) + creature->order - INT32_MAX;
}

void turns_open_battle(Referee *referee);

/* The active hero's side is ready: on to the other's deployment, or to round 1. */
void turns_end_deployment(Referee *referee);

/* Goes on through turns and rounds until somebody must decide, or the battle is over. */
void turns_advance(Referee *referee);

/* The caster waits for as long as the spell takes. */
void turns_begin_spell(Referee *referee, CreatureId who, int ability);

/* For looking ahead on a copy: what would run out does, and the next round begins, with
 * those who are due in it. */
void turns_skip_round(Referee *referee);

/* The chance that in the next round `who` has a turn before `other` has one. */
double turns_lead_chance(const Battle *battle, CreatureId who, CreatureId other);

#endif
