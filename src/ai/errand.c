#include "ai/errand.h"

#include "ai/travel.h"
#include "rules/use.h"
#include "rules/way_in.h"

enum {
    /* After so many rounds with nobody felled, an errand is worth a free attack. */
    DEADLOCK_ROUNDS = 5,
    ENGAGED_STEPS = MAP_SQUARES_MAX, /* so that one who is free always goes first */
};

/* The unfired triggers that set a fact which one of these needs, or else needs not to hold. */
static TriggerSet setters_for(const Battle *battle, TriggerSet needers, bool is_denied)
{
    const int count = battle->setup->trigger_count;
    TriggerSet setters = 0;
    for (int needer = 0; needer < count; needer++) {
        const FactList *needs = &battle_trigger(battle, needer)->needs;
        for (int i = 0; i < needs->count && (needers & trigger_bit(needer)); i++) {
            const FactClause *need = &needs->list[i];
            if (need->is_denied != is_denied || battle_fact_holds(battle, need->word)) {
                continue;
            }
            for (int setter = 0; setter < count; setter++) {
                setters |= trigger_sets(battle_trigger(battle, setter), need->word)
                               ? trigger_bit(setter)
                               : 0;
            }
        }
    }
    return setters & ~battle->fired;
}

static TriggerSet with_forerunners(const Battle *battle, TriggerSet aims)
{
    const Setup *setup = battle->setup;
    const TriggerSet shunned = setup->losing | setters_for(battle, setup->losing, false) |
                               setters_for(battle, setup->winning, true) | battle->fired;
    TriggerSet found = 0;
    for (aims &= ~shunned; aims != found;) {
        found = aims;
        aims |= setters_for(battle, found, false) & ~shunned;
    }
    return aims;
}

TriggerSet errand_aims(const Battle *battle)
{
    const Setup *setup = battle->setup;
    return with_forerunners(battle, setup->winning | setters_for(battle, setup->losing, true));
}

static TriggerSet ground_changers(const Battle *battle)
{
    TriggerSet changers = 0;
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        changers |= trigger_does(battle_trigger(battle, i), DO_GROUND) ? trigger_bit(i) : 0;
    }
    return changers;
}

static bool way_reaches(const WayIn *way, Zone zone, int margin)
{
    const Body squares = body_grown((Body){zone.at, zone.width, zone.height}, margin);
    FOR_EACH_SQUARE (square, squares) {
        if (way_in_steps(way, square) != NONE) {
            return true;
        }
    }
    return false;
}

/* Whether the ground keeps it from an aim, from the exit, or from every foe that is left. */
static bool is_cut_off(const Mind *mind, TriggerSet aims)
{
    const Battle *battle = mind->battle;
    const Setup *setup = battle->setup;
    WayIn way;
    way_in_to_zone(&way, battle, (Zone){mind->self->body.at, 1, 1});
    for (int i = 0; i < setup->trigger_count; i++) {
        const When *when = &setup->triggers[i].when;
        if ((aims & trigger_bit(i)) && when->zone.width > 0 &&
            !way_reaches(&way, when->zone, when->kind == WHEN_USE)) {
            return true;
        }
    }
    if (setup->terms.goal == GOAL_ESCAPE) {
        return !way_reaches(&way, setup->map.exit, 0);
    }
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *other = &battle->creatures[who];
        if (mind_is_foe(mind, other) && !creature_is(other, STATE_PACIFIED) &&
            way_in_steps(&way, other->body.at) != NONE) {
            return false;
        }
    }
    return setup->terms.goal != GOAL_SURVIVE;
}

static bool can_run(const Battle *battle, CreatureId who)
{
    const Creature *creature = &battle->creatures[who];
    return entrant_is_of_party(&battle->setup->entrants[who]) && creature_stands(creature) &&
           creature->side == SIDE_FIRST && creature->profile->move > 0 &&
           creature->casting == NONE && !creature_is_fleeing(creature) &&
           !creature_is(creature,
                        STATE_HELPLESS | STATE_IDLE | STATE_ROOTED | STATE_BOUND | STATE_BERSERK);
}

/* One who is in a fight leaves it only for what it can reach in a turn, or in a deadlock. */
static int runner_rank(const Battle *battle, const WayIn *way, CreatureId who)
{
    const Creature *creature = &battle->creatures[who];
    const int steps = way_in_steps(way, creature->body.at);
    if (steps == NONE || steps < creature->profile->move ||
        !creature_is_engaged(battle, who, creature->body.at)) {
        return steps;
    }
    return battle->round - battle->fall_round >= DEADLOCK_ROUNDS ? ENGAGED_STEPS + steps : NONE;
}

static CreatureId nearest_runner(const Battle *battle, const WayIn *way, const bool *is_sent)
{
    CreatureId nearest = NONE;
    int least = INT32_MAX;
    for (CreatureId who = 0; who < battle->creature_count; who++) {
        const int rank =
            can_run(battle, who) && !is_sent[who] ? runner_rank(battle, way, who) : NONE;
        if (rank != NONE && rank < least) {
            least = rank;
            nearest = who;
        }
    }
    return nearest;
}

/* Ends the path before its first step into a zone that loses. Returns whether there was none. */
static bool stop_short_of_trespass(const Mind *mind, Command *path)
{
    Body body = mind->self->body;
    for (int step = 0; step < path->step_count; step++) {
        body.at = square_step(body.at, path->steps[step]);
        if (body_trespasses(mind->battle, body)) {
            path->step_count = step;
            return false;
        }
    }
    return true;
}

/* As far along the way as it can walk now. */
static Command follow(const Mind *mind, const WayIn *way)
{
    Command path = command_of(COMMAND_MOVE, 0);
    Square at = mind->self->body.at;
    for (bool goes_on = true; goes_on && path.step_count < STEPS_MAX;) {
        Command best = path;
        Square nearest = at;
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            const Square to = square_step(at, direction);
            Command longer = path;
            longer.steps[longer.step_count++] = (uint8_t)direction;
            if (way_in_steps(way, to) != NONE &&
                way_in_steps(way, to) < way_in_steps(way, nearest) && mind_allows(mind, longer)) {
                best = longer;
                nearest = to;
            }
        }
        goes_on = best.step_count > path.step_count;
        path = best;
        at = nearest;
    }
    return path;
}

static bool open_door_ahead(const Mind *mind, const WayIn *way, Command *command)
{
    Square doors[NEIGHBOURS_MAX];
    const Square here = mind->self->body.at;
    const int count = use_squares_beside(mind->battle, mind->who, here, doors);
    for (int i = 0; i < count; i++) {
        *command = use_command(doors[i]);
        if (square_is_shut_door(battle_ground(mind->battle), doors[i]) &&
            way_in_steps(way, doors[i]) != NONE &&
            way_in_steps(way, doors[i]) < way_in_steps(way, here) && mind_allows(mind, *command)) {
            return true;
        }
    }
    return false;
}

static bool is_way_end(void *way, Square at, int cost)
{
    (void)cost;
    return way_in_steps(way, at) == 0;
}

static bool run_errand(const Mind *mind, WayIn *way, const When *when, Command *command)
{
    if (way_in_steps(way, mind->self->body.at) == 0) {
        *command = use_command(when->zone.at);
        return when->kind == WHEN_USE && mind_allows(mind, *command);
    }
    Command path;
    if (travel_find(mind, ROUTE_THROUGH, is_way_end, way, &path) &&
        stop_short_of_trespass(mind, &path)) {
        return travel_next(mind, path, command);
    }
    if (open_door_ahead(mind, way, command)) {
        return true;
    }
    *command = follow(mind, way);
    return command->step_count > 0;
}

bool errand_pick(const Mind *mind, Command *command)
{
    const Battle *battle = mind->battle;
    if (!can_run(battle, mind->who) || creature_move_left(mind->self) < STRAIGHT_COST) {
        return false;
    }
    TriggerSet aims = errand_aims(battle);
    const TriggerSet openers = with_forerunners(battle, ground_changers(battle));
    aims |= (openers & ~aims) != 0 && is_cut_off(mind, aims) ? openers : 0;
    bool is_sent[CREATURES_MAX] = {false};
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        if (!(aims & trigger_bit(i)) || !trigger_can_be_sought(battle, i)) {
            continue;
        }
        WayIn way;
        way_in_to_trigger(&way, battle, i);
        const CreatureId runner = nearest_runner(battle, &way, is_sent);
        if (runner == mind->who) {
            return run_errand(mind, &way, &battle_trigger(battle, i)->when, command);
        }
        if (runner != NONE) {
            is_sent[runner] = true;
        }
    }
    return false;
}

/* Towards the nearest foe, by a way that trespasses nowhere. */
static Command go_round(const Mind *mind)
{
    Body nearest = mind->self->body;
    int least = INT32_MAX;
    for (int who = 0; who < mind->battle->creature_count; who++) {
        const Creature *other = &mind->battle->creatures[who];
        if (mind_is_foe(mind, other) && body_gap(mind->self->body, other->body) < least) {
            least = body_gap(mind->self->body, other->body);
            nearest = other->body;
        }
    }
    WayIn way;
    way_in_to_zone(&way, mind->battle, (Zone){nearest.at, nearest.width, nearest.height});
    return follow(mind, &way);
}

static bool would_lose_by_using(const Battle *battle, Square at)
{
    return triggers_first_ready(battle, triggers_used_at(battle->setup, at) &
                                            battle->setup->losing) != NONE;
}

Command errand_keep_safe(const Mind *mind, Command command)
{
    const Battle *battle = mind->battle;
    if (battle->setup->losing == 0 || !entrant_is_of_party(&battle->setup->entrants[mind->who]) ||
        creature_is_fleeing(mind->self)) {
        return command;
    }
    if (command.kind == COMMAND_USE && would_lose_by_using(battle, command.aim.at)) {
        return mind_stand_fast(mind);
    }
    if (command.kind != COMMAND_MOVE || stop_short_of_trespass(mind, &command)) {
        return command;
    }
    command = go_round(mind);
    stop_short_of_trespass(mind, &command);
    return command.step_count > 0 ? command : mind_stand_fast(mind);
}
