/* What the tactical player does when nothing is within reach this turn. */
#include "ai/tactical/mission.h"
#include "ai/tactical/skills.h"
#include "ai/travel.h"

/* The foes that it is making for, and how near it must get. */
typedef struct {
    const Mind *mind;
    int count;
    Body bodies[FOES_WEIGHED_MAX];
    int range;
} Quarry;

static bool is_within_range(void *context, Square at, int cost)
{
    (void)cost;
    const Quarry *quarry = context;
    const Body body = body_moved(quarry->mind->self->body, at);
    for (int i = 0; i < quarry->count; i++) {
        const int gap = body_gap(body, quarry->bodies[i]);
        if (gap >= 1 && gap <= quarry->range &&
            battle_range(quarry->mind->battle, body, quarry->bodies[i]) == gap) {
            return true;
        }
    }
    return false;
}

static bool can_wound(const Survey *survey, CreatureId foe)
{
    const Mind *mind = survey->mind;
    for (int set = 0; set < mind->self->profile->set_count; set++) {
        const Attack attack = {mind->who, foe, mind->self->body.at, set, OCCASION_GUARD};
        if (weapon_set_is_at_hand(mind->self, set) && survey_attack(survey, attack) > 0) {
            return true;
        }
    }
    return survey->threats[mind->who].magic > 0 ||
           (mind->self->mask & mask_of_moment(MOMENT_TURN)) != 0;
}

static Quarry quarry_of(const Survey *survey)
{
    const Mind *mind = survey->mind;
    Quarry quarry = {.mind = mind, .range = 1};
    const CreatureId taunter = creature_taunter(mind->battle, mind->who);
    if (taunter != NONE) {
        quarry.bodies[quarry.count++] = mind->battle->creatures[taunter].body;
    }
    for (int i = 0; i < survey->foe_count && taunter == NONE; i++) {
        if (can_wound(survey, survey->foes[i])) {
            quarry.bodies[quarry.count++] = mind->battle->creatures[survey->foes[i]].body;
        }
    }
    return quarry;
}

/* However long, a way that nobody stands in, to a side of a foe that is free. */
static bool find_way_round(Quarry quarry, Command *path)
{
    Flood flood;
    flood_fill(&flood, quarry.mind->battle, quarry.mind->who, ROUTE_SHORTEST, INT32_MAX,
               is_within_range, &quarry);
    const Square last = flood.squares[flood.count - 1];
    *path = flood_path(&flood, last);
    return is_within_range(&quarry, last, 0);
}

/* With no time to lose, it does not queue behind its friends. A body too wide for the way to a foe
 * goes as near as it can, where the foe can come at it. */
static bool find_way(const Survey *survey, Command *path)
{
    Quarry quarry = quarry_of(survey);
    if (survey->is_impatient && quarry.count > 0 && find_way_round(quarry, path)) {
        return true;
    }
    for (; quarry.count > 0 && quarry.range < MAP_SIDE_MAX; quarry.range *= 4) {
        if (travel_find(survey->mind, is_within_range, &quarry, path)) {
            return true;
        }
    }
    return false;
}

static bool is_doorway(Ground ground, Body body)
{
    for (Direction across = NORTH; across <= EAST; across += 2) {
        if (!body_can_step(ground, body, across) &&
            !body_can_step(ground, body, direction_turn(across, 4))) {
            return true;
        }
    }
    return false;
}

/* Outnumbered by foes who must come to it, it is better off where few can reach it at once. */
static bool wants_doorway(const Survey *survey)
{
    const Battle *battle = survey->mind->battle;
    const Side side = survey->mind->self->side;
    return !survey->is_impatient && battle->setup->has_obstacles &&
           battle->standing[side_other(side)] > battle->standing[side] &&
           !(survey->foe_tags & (TAG_MISSILE | TAG_MAGIC | TAG_BREATH));
}

static void stop_at_doorway(const Mind *mind, Command *path)
{
    Body body = mind->self->body;
    for (int step = 0; step < path->step_count; step++) {
        if (is_doorway(battle_ground(mind->battle), body)) {
            path->step_count = step;
        }
        body.at = square_step(body.at, path->steps[step]);
    }
}

static void stop_short_of_hazards(const Survey *survey, Command *path)
{
    Hazard hazard;
    if (!survey->is_impatient &&
        move_hazards(survey->mind->battle, survey->mind->who, path, &hazard, 1) > 0) {
        path->step_count = hazard.step;
    }
}

/* With no skill worth the turn, its best weapon for meeting the nearest foe who comes up. */
static Command take_guard(const Survey *survey)
{
    const Mind *mind = survey->mind;
    Command pastime;
    if (skills_pick_pastime(survey, &pastime)) {
        return pastime;
    }
    int best = mind->self->set;
    Worth highest = NONE;
    for (int set = 0; set < mind->self->profile->set_count && survey->foe_count > 0; set++) {
        if (mind->self->profile->sets[set].is_melee && weapon_set_is_at_hand(mind->self, set)) {
            const Attack attack = {mind->who, survey->foes[0], mind->self->body.at, set,
                                   OCCASION_GUARD};
            const Worth worth = survey_attack(survey, attack) + (set == mind->self->set);
            best = worth > highest ? set : best;
            highest = worth > highest ? worth : highest;
        }
    }
    const Command change = command_of(COMMAND_SWITCH, best);
    return mind_allows(mind, change) ? change : mind_stand_fast(mind);
}

Command plan_approach(Planner *planner)
{
    const Survey *survey = planner->survey;
    const Mind *mind = survey->mind;
    Command path;
    if (creature_move_left(mind->self) < STRAIGHT_COST || mission_holds_back(survey) ||
        (mission_is_flight(mind) && mind->self->has_moved) || !find_way(survey, &path)) {
        return take_guard(survey);
    }
    if (skills_leap_along(mind, &path)) {
        return path;
    }
    travel_trim(mind, &path, INT16_MAX);
    stop_short_of_hazards(survey, &path);
    if (wants_doorway(survey)) {
        stop_at_doorway(mind, &path);
    }
    return path.step_count > 0 ? path : take_guard(survey);
}
