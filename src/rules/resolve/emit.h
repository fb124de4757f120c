/* The rules in this folder roll dice and emit events. They serve rules/referee.c and each other;
 * nothing outside rules/ includes them. */
#ifndef RULES_RESOLVE_EMIT_H
#define RULES_RESOLVE_EMIT_H

#include "rules/referee.h"

#include <string.h>

static inline void emit_aloud(Referee *referee, const Event *event)
{
    referee->listener.hear(referee->listener.context, &referee->battle, event);
    battle_apply(&referee->battle, event);
}

static ALWAYS_INLINE void emit(Referee *referee, const Event *event)
{
    /* Apart from the listener's branch, the compiler knows the kind, and so the change. */
    if (referee->listener.hear == NULL) {
        battle_apply(&referee->battle, event);
    } else {
        emit_aloud(referee, event);
    }
}

static inline const Creature *creature_at(const Referee *referee, CreatureId who)
{
    return &referee->battle.creatures[who];
}

static inline int roll_die(Referee *referee, int sides)
{
    return random_die(&referee->dice, sides);
}

/* Before a creature's attack or spell, and before a round. See referee_fork. */
static inline void take_dice_of(Referee *referee, CreatureId who)
{
    if (referee->is_fork) {
        const Battle *battle = &referee->battle;
        if (who == NONE) {
            memset(referee->draws, 0, (size_t)battle->creature_count * sizeof *referee->draws);
        }
        const uint64_t round = (uint64_t)battle->round + (who == NONE);
        const uint64_t draw = round << 32U | (who == NONE ? 0 : referee->draws[who]++);
        referee->dice =
            random_stream(hash_number(referee->seed, (uint64_t)who), PURPOSE_FORK, draw);
    }
}

static inline void emit_turn_end(Referee *referee, CreatureId who, TurnEnd why)
{
    emit(referee, &(Event){EVENT_TURN_ENDED, who, .turn_ended = {why}});
}

/* After a deed that takes the turn, unless it was a preparation or the turn has already gone. */
static inline void emit_deed_end(Referee *referee, CreatureId who)
{
    if (referee->battle.active == who && !battle_is_deploying(&referee->battle)) {
        emit_turn_end(referee, who, TURN_DONE);
    }
}

/* Turns the creature towards a square, if it is not facing that way already. */
static inline void emit_facing(Referee *referee, CreatureId who, Square towards)
{
    const Creature *creature = creature_at(referee, who);
    const Direction facing = direction_between(creature->body.at, towards);
    if (facing != creature->facing && !square_equal(creature->body.at, towards)) {
        emit(referee, &(Event){EVENT_FACED, who, .faced = {facing}});
    }
}

#endif
