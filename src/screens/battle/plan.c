#include "screens/battle/plan.h"

#include "rules/deployment.h"

#include <limits.h>
#include <string.h>

enum {
    ANY_DISTANCE = INT16_MAX,
    GAP_LIMIT = 2 * MAP_SIDE_MAX, /* more than that between any two bodies */
};

void planner_begin(Planner *planner, const Battle *battle)
{
    const bool is_same_turn = planner->battle.setup == battle->setup &&
                              planner->who == battle->active &&
                              planner->battle.round == battle->round;
    const int chosen = planner->intent.set;
    const bool throws = is_same_turn && planner->intent.throws;
    battle_copy(&planner->battle, battle);
    planner->who = battle->active;
    const Creature *creature = planner_creature(planner);
    const bool keeps_set = is_same_turn && planner_check_set(planner, chosen) == ALLOWED;
    planner->intent = (Intent){.set = keeps_set ? chosen : creature->set,
                               .throws = throws,
                               .ability = creature->casting,
                               .skill = NONE};
    reach_compute(&planner->reach, &planner->battle, planner->who);
    flood_fill(&planner->far, &planner->battle, planner->who, ROUTE_SHORTEST, ANY_DISTANCE, NULL,
               NULL);
}

Refusal planner_check_set(const Planner *planner, int set)
{
    if (set == planner_creature(planner)->set) {
        return ALLOWED;
    }
    return command_check(&planner->battle, &(Command){.kind = COMMAND_SWITCH, .index = set});
}

Refusal planner_check(const Planner *planner, const Command *command)
{
    Battle armed;
    battle_copy(&armed, &planner->battle);
    battle_apply(&armed, &(Event){.kind = EVENT_SWITCHED,
                                  .who = planner->who,
                                  .switched = {(int16_t)planner->intent.set, true}});
    return command_check(&armed, command);
}

/* The odds of a blow struck at the mover are those of the square on which it will then be. */
static AttackForecast forecast_reaction(const Planner *planner, Hazard hazard)
{
    const Command *move = &planner->plan.move;
    Event step = {.kind = EVENT_STEPPED, .who = planner->who};
    step.stepped.to = planner_creature(planner)->body.at;
    step.stepped.facing = planner_creature(planner)->facing;
    for (int i = 0; i < hazard.step + (hazard.occasion == OCCASION_GUARD); i++) {
        step.stepped.facing = (Direction)move->steps[i];
        step.stepped.to = square_step(step.stepped.to, step.stepped.facing);
    }
    Battle then;
    battle_copy(&then, &planner->battle);
    battle_apply(&then, &step);
    Attack attack = attack_now(&then, hazard.attacker, planner->who);
    attack.occasion = hazard.occasion;
    return forecast_attack(&then, attack);
}

void plan_walk(Planner *planner, Square to)
{
    Plan *plan = &planner->plan;
    plan->move = reach_path(&planner->reach, to);
    plan->destination = to;
    plan->cost = reach_cost(&planner->reach, to);

    Hazard hazards[PLAN_HAZARDS_MAX];
    plan->risk_count =
        move_hazards(&planner->battle, planner->who, &plan->move, hazards, PLAN_HAZARDS_MAX);
    for (int i = 0; i < plan->risk_count; i++) {
        plan->risks[i].hazard = hazards[i];
        if (hazards[i].attacker != NONE) {
            plan->risks[i].forecast = forecast_reaction(planner, hazards[i]);
        }
    }
}

/* Of the places in which a big body would cover the spot, the one most nearly centred on it.
 * Ties go to the last, which has its anchor there: the keyboard's cursor carries the anchor. */
static bool find_anchor(const Planner *planner, const Flood *flood, Spot spot, Square *anchor)
{
    const Body body = planner_creature(planner)->body;
    const Square square = spot_square(spot);
    const Body anchors =
        body_moved(body, square_at(square.x - body.width + 1, square.y - body.height + 1));
    bool is_found = false;
    FOR_EACH_SQUARE (at, anchors) {
        const bool is_nearer =
            !is_found || spot_distance(spot_of_body(body_moved(body, at)), spot) <=
                             spot_distance(spot_of_body(body_moved(body, *anchor)), spot);
        if (flood_cost(flood, at) != NONE && is_nearer) {
            *anchor = at;
            is_found = true;
        }
    }
    return is_found;
}

static void plan_move(Planner *planner, Spot spot)
{
    Plan *plan = &planner->plan;
    Square anchor = plan->destination;
    plan->kind = PLAN_MOVE;
    if (find_anchor(planner, &planner->reach.shortest, spot, &anchor)) {
        plan_walk(planner, anchor);
        plan->kind = plan->move.step_count > 0 ? PLAN_MOVE : PLAN_NOTHING;
        plan->refusal =
            plan->kind == PLAN_MOVE ? command_check(&planner->battle, &plan->move) : ALLOWED;
    } else if (find_anchor(planner, &planner->far, spot, &anchor)) {
        const Command too_far = flood_path(&planner->far, anchor);
        plan->refusal = command_check(&planner->battle, &too_far);
        plan->refusal = plan->refusal == ALLOWED ? REFUSED_TOO_FAR : plan->refusal;
    } else {
        plan->refusal =
            creature_is(planner_creature(planner), STATE_ROOTED) ? REFUSED_ROOTED : REFUSED_BLOCKED;
    }
}

void planner_aim(Planner *planner, const Cursor *cursor)
{
    Plan *plan = &planner->plan;
    memset(plan, 0, offsetof(Plan, victims));
    plan->target = NONE;
    plan->destination = planner_creature(planner)->body.at;
    const Square square = spot_square(cursor->spot);
    const CreatureId occupant = battle_occupant(&planner->battle, square);
    if (cursor->kind == CURSOR_HIDDEN || !map_contains(&planner->battle.setup->map, square)) {
        return;
    }
    if (planner->intent.ability != NONE) {
        plan_cast(planner, cursor);
    } else if (planner->intent.skill != NONE) {
        plan_skill(planner, square);
    } else if (battle_is_deploying(&planner->battle)) {
        plan_deployment(planner, square);
    } else if (occupant == NONE || occupant == planner->who) {
        plan_move(planner, cursor->spot);
    } else if (planner->battle.creatures[occupant].side != planner_creature(planner)->side) {
        plan_attack(planner, occupant, cursor);
    }
}

bool planner_can_target(const Planner *planner, CreatureId target)
{
    const Battle *battle = &planner->battle;
    if (planner->intent.skill != NONE) {
        const Square at = battle->creatures[target].body.at;
        return battle_occupant(battle, at) == target &&
               feat_check(battle, planner_feat(planner, at)) == ALLOWED;
    }
    if (planner->intent.ability == NONE) {
        return (battle_is_deploying(battle)
                    ? deployment_check_hero(battle, target)
                    : attack_check_target(battle, planner->who, target)) == ALLOWED;
    }
    Casting casting = planner_casting(planner);
    const Creature *creature = &battle->creatures[target];
    const bool is_ally = creature->side == planner_creature(planner)->side;
    if (is_ally != (battle_spell(battle, casting.spell)->whom == WHOM_ALLIES)) {
        return false;
    }
    casting.aim.at = body_nearest(creature->body, planner_creature(planner)->body.at);
    return casting_target_limit(battle, &casting) > 0
               ? casting_check_target(battle, &casting, target) == ALLOWED
               : creature_stands(creature) && casting_check_aim(battle, &casting) == ALLOWED;
}

static int target_rank(const Planner *planner, CreatureId target)
{
    const int gap =
        body_gap(planner_creature(planner)->body, planner->battle.creatures[target].body);
    const bool is_attack = planner->intent.ability == NONE && planner->intent.skill == NONE &&
                           !battle_is_deploying(&planner->battle);
    const bool must_wait = is_attack && !planner_can_strike_now(planner, target);
    return (gap + (must_wait ? GAP_LIMIT : 0)) * CREATURES_MAX + target;
}

CreatureId planner_next_target(const Planner *planner, CreatureId after, int direction)
{
    const int lap = 2 * GAP_LIMIT * CREATURES_MAX;
    const int start =
        after != NONE && planner_can_target(planner, after) ? target_rank(planner, after) : NONE;
    CreatureId next = NONE;
    int least = INT_MAX;
    for (int i = 0; i < planner->battle.creature_count; i++) {
        const CreatureId who = (CreatureId)i;
        if (!planner_can_target(planner, who)) {
            continue;
        }
        const int ahead = ((target_rank(planner, who) - start) * direction + lap - 1) % lap;
        if (ahead < least) {
            next = who;
            least = ahead;
        }
    }
    return next;
}
