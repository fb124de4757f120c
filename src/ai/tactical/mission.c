#include "ai/tactical/mission.h"

#include "ai/errand.h"
#include "ai/tactical/fixtures.h"
#include "ai/tactical/footing.h"
#include "ai/tactical/skills.h"
#include "ai/travel.h"
#include "battle/goal.h"

enum {
    /* With this many rounds in hand, a runner takes no free attack to gain ground. */
    ROUNDS_TO_SPARE = 3,
    STAKE_MAX = 4000000,
};

static const Terms *terms_of(const Mind *mind)
{
    return &mind->battle->setup->terms;
}

/* The leaders' fall ends the battle, so between them they are worth their whole side. */
static void weigh_leaders(Survey *survey)
{
    const Battle *battle = survey->mind->battle;
    Worth followers = 0;
    int leaders = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature->side == SIDE_SECOND && creature_stands(creature)) {
            const bool is_leader = goal_is_quarry(battle->setup, (CreatureId)who);
            leaders += is_leader;
            followers += is_leader ? 0 : survey->threats[who].total;
        }
    }
    for (int who = 0; who < battle->creature_count && leaders > 0; who++) {
        if (goal_is_quarry(battle->setup, (CreatureId)who)) {
            const Worth stake = survey->threats[who].total + followers / leaders;
            survey->threats[who].total = (int32_t)(stake < STAKE_MAX ? stake : STAKE_MAX);
        }
    }
}

/* A runner who could be out by its next turn must be stopped now or never. */
static void weigh_runners(Survey *survey)
{
    const Battle *battle = survey->mind->battle;
    const Zone exit = battle->setup->map.exit;
    for (int i = 0; i < survey->foe_count; i++) {
        const Creature *foe = &battle->creatures[survey->foes[i]];
        if (body_gap(foe->body, (Body){exit.at, exit.width, exit.height}) <= foe->profile->move) {
            survey->threats[survey->foes[i]].total *= 2;
        }
    }
}

/* Those whose fall or wounds would fire a trigger that the party wants count double. */
static void weigh_marked(Survey *survey)
{
    const Battle *battle = survey->mind->battle;
    const TriggerSet aims = errand_aims(battle);
    for (CreatureId who = 0; who < battle->creature_count && aims != 0; who++) {
        if (mind_is_foe(survey->mind, &battle->creatures[who]) &&
            (triggers_watching(battle, who) & aims) != 0) {
            survey->threats[who].total = int_min(2 * survey->threats[who].total, STAKE_MAX);
        }
    }
}

void mission_weigh(Survey *survey)
{
    const Terms *terms = terms_of(survey->mind);
    const bool is_first = survey->mind->self->side == SIDE_FIRST;
    if (terms->goal == GOAL_LEADER) {
        weigh_leaders(survey);
    } else if (terms->goal == GOAL_ESCAPE && !is_first) {
        weigh_runners(survey);
    }
    if (is_first && survey->mind->battle->setup->trigger_count > 0) {
        weigh_marked(survey);
    }
    if (terms->goal == GOAL_SURVIVE) {
        survey->is_impatient = !is_first;
    } else if (terms->rounds > 0 && is_first) {
        survey->is_impatient |= terms->rounds - survey->mind->battle->round < ROUNDS_TO_SPARE;
    }
}

bool mission_holds_back(const Survey *survey)
{
    const Mind *mind = survey->mind;
    if (mind->self->side == SIDE_FIRST) {
        return terms_of(mind)->goal == GOAL_SURVIVE;
    }
    return goal_is_quarry(mind->battle->setup, mind->who) && !survey->is_impatient &&
           mind->self->hp == mind->self->profile->max_hp && mind->battle->standing[SIDE_SECOND] > 1;
}

bool mission_is_flight(const Mind *mind)
{
    return goal_is_exit(mind->battle, mind->who, mind->battle->setup->map.exit.at);
}

typedef struct {
    const Mind *mind;
    int cost; /* of the way, once it is found */
} Flight;

static bool is_way_out(void *context, Square at, int cost)
{
    Flight *flight = context;
    flight->cost = cost;
    return cost > 0 && goal_is_exit(flight->mind->battle, flight->mind->who, at);
}

bool mission_pick_run(const Survey *survey, Command *run)
{
    const Mind *mind = survey->mind;
    const Creature *self = mind->self;
    Flight flight = {mind, 0};
    if (!mission_is_flight(mind) || creature_move_left(self) < STRAIGHT_COST) {
        return false;
    }
    if (!travel_find(mind, ROUTE_THROUGH, is_way_out, &flight, run)) {
        return fixtures_pick_errand(survey, run);
    }
    if (travel_opens_door(mind, run, run) || skills_leap_along(mind, run)) {
        return true;
    }
    const int stride = int_max(self->profile->move * self->pace, 1);
    const int rounds_needed = (flight.cost - self->move_left + stride - 1) / stride;
    const int spare = terms_of(mind)->rounds - mind->battle->round - rounds_needed;
    const bool is_last_dash = flight.cost <= self->move_left;
    travel_trim(mind, run, INT16_MAX);
    if (spare >= ROUNDS_TO_SPARE && !is_last_dash) {
        footing_stop_short(survey, run, true, footing_dares(survey, run));
    }
    return run->step_count > 0;
}
