#include "rules/resolve/walk.h"

#include "battle/goal.h"
#include "rules/movement.h"
#include "rules/resolve/ground.h"
#include "rules/resolve/harm.h"
#include "rules/resolve/magic.h"
#include "rules/resolve/melee.h"
#include "rules/resolve/traps.h"
#include "rules/resolve/triggers.h"

/* A monster's reaction, made before its own turn, uses that turn up. */
static void react(Referee *referee, const CreatureId *foes, int count, CreatureId mover,
                  Occasion occasion)
{
    const Creature *prey = creature_at(referee, mover);
    for (int i = 0; i < count && creature_stands(prey); i++) {
        const Creature *foe = creature_at(referee, foes[i]);
        /* An earlier blow may have pushed them apart. */
        if (!creature_stands(foe) || !body_is_near(foe->body, prey->body)) {
            continue;
        }
        Attack attack = attack_now(&referee->battle, foes[i], mover);
        attack.occasion = occasion;
        melee_flurry(referee, attack);
        if (foe->initiative > 0 && !creature_reacts_freely(foe)) {
            emit_turn_end(referee, foes[i], TURN_REACTED);
        }
    }
}

static bool can_walk_on(const Referee *referee, CreatureId who)
{
    return referee->battle.active == who &&
           !creature_is(creature_at(referee, who),
                        STATE_HELPLESS | STATE_IDLE | STATE_ROOTED | STATE_BOUND);
}

bool walk_arrive(Referee *referee, CreatureId who)
{
    const Creature *creature = creature_at(referee, who);
    const Square at = creature->body.at;
    triggers_note_entry(referee, who);
    magic_clouds_strike(referee, who, false);
    ground_strike(referee, who);
    const bool is_trapped = traps_tread(referee, who);
    if (creature_stands(creature) && !creature_is(creature, STATE_HELPLESS) &&
        goal_is_exit(&referee->battle, who, creature->body.at)) {
        harm_fell(referee, who, STATUS_FLED, 0);
    }
    return !is_trapped && square_equal(creature->body.at, at);
}

bool walk_land(Referee *referee, CreatureId who)
{
    const bool is_clear = walk_arrive(referee, who);
    CreatureId guards[NEIGHBOURS_MAX];
    const int count =
        step_guards(&referee->battle, who, creature_at(referee, who)->body.at, guards);
    react(referee, guards, count, who, OCCASION_GUARD);
    return is_clear;
}

static void take_steps(Referee *referee, CreatureId who, const Command *move, bool is_charge)
{
    const Battle *battle = &referee->battle;
    const Creature *mover = creature_at(referee, who);
    CreatureId foes[NEIGHBOURS_MAX];
    for (int i = 0; i < move->step_count && can_walk_on(referee, who); i++) {
        const Direction direction = move->steps[i];
        const Square from = mover->body.at;
        const Square to = square_step(from, direction);
        react(referee, foes, step_punishers(battle, who, from, to, foes), who, OCCASION_FREE);
        if (!can_walk_on(referee, who) || !square_equal(mover->body.at, from) ||
            !battle_has_room(battle, who, to)) {
            return;
        }
        /* A charge runs on past what is left. */
        const int move_left =
            int_max(mover->move_left - step_cost(battle, who, from, direction), 0);
        emit(referee, &(Event){EVENT_STEPPED, who, .stepped = {to, direction, (int16_t)move_left}});
        if (!walk_land(referee, who) || !square_equal(mover->body.at, to) ||
            (!is_charge && triggers_run(referee))) {
            return;
        }
    }
}

void walk_steps(Referee *referee, CreatureId who, const Command *move)
{
    take_steps(referee, who, move, false);
}

void walk_charge(Referee *referee, CreatureId who, const Command *run)
{
    take_steps(referee, who, run, true);
}
