#include "rules/resolve/pushes.h"

#include "rules/manoeuvre.h"
#include "rules/resolve/conditions.h"
#include "rules/resolve/traps.h"
#include "rules/resolve/walk.h"

/* What a push lands on may push in its turn, but not for ever. */
enum {
    PUSH_DEPTH_MAX = 4
};

static void part_holds(Referee *referee, CreatureId who)
{
    const Battle *battle = &referee->battle;
    const Condition *hold = battle_condition_with(battle, who, STATE_BOUND);
    if (hold != NULL && hold->source != NONE && hold->source != who &&
        !battle_adjacent(battle, creature_at(referee, who)->body,
                         creature_at(referee, hold->source)->body)) {
        conditions_end(referee, who, hold->affect);
    }
}

/* A monster steps round its own traps, but cannot when it is pushed. */
bool pushes_land(Referee *referee, CreatureId who)
{
    const Creature *creature = creature_at(referee, who);
    const Square at = creature->body.at;
    part_holds(referee, who);
    return walk_arrive(referee, who) && !traps_stumble(referee, who) &&
           square_equal(creature->body.at, at);
}

bool pushes_drive(Referee *referee, Push push)
{
    const Battle *battle = &referee->battle;
    const Creature *victim = creature_at(referee, push.who);
    if (referee->depth >= PUSH_DEPTH_MAX) {
        return false;
    }
    referee->depth++;
    PushProgress progress = PUSH_GOES_ON;
    for (int step = 1; step <= push.squares && creature_stands(victim); step++) {
        Direction way;
        progress = push_progress(battle, &push, victim->body.at, &way);
        const Square ahead = square_step(victim->body.at, way);
        /* The source may itself have been moved since. */
        if (progress == PUSH_GOES_ON && !battle_has_room(battle, push.who, ahead)) {
            progress = PUSH_BLOCKED;
        }
        if (progress == PUSH_ARRIVED) {
            break;
        }
        const bool is_blocked = progress == PUSH_BLOCKED;
        emit(referee, &(Event){EVENT_PUSHED, push.who,
                               .pushed = {push.source, is_blocked ? victim->body.at : ahead, way,
                                          (int16_t)step, push.is_pull, is_blocked}});
        if (is_blocked || !pushes_land(referee, push.who)) {
            break;
        }
    }
    referee->depth--;
    return progress == PUSH_BLOCKED;
}

void pushes_shove(Referee *referee, CreatureId source, CreatureId who, int amount)
{
    if (amount != 0 && source != who && creature_can_be_shoved(creature_at(referee, who))) {
        pushes_drive(referee, push_by(&referee->battle, source, who, amount));
    }
}

void pushes_swap(Referee *referee, CreatureId who, CreatureId other)
{
    if (referee->depth >= PUSH_DEPTH_MAX || !manoeuvre_can_swap(&referee->battle, who, other)) {
        return;
    }
    emit(referee, &(Event){EVENT_SWAPPED, who, .swapped = {other}});
    referee->depth++;
    walk_arrive(referee, other);
    if (creature_stands(creature_at(referee, who))) {
        walk_arrive(referee, who);
    }
    referee->depth--;
}
