#include "ai/tactical/plan.h"

void planner_start(Planner *planner, const Survey *survey, int move)
{
    planner->survey = survey;
    planner->move = move;
    planner->best.worth = 0;
    planner->exposure_here = survey_exposure(survey, survey->mind->self->body.at);
    planner->has_safe = planner->has_shortest = false;
    planner->vantage_count = 0;
}

static const Flood *filled(const Planner *planner, Flood *flood, bool *is_filled, Route route)
{
    const Mind *mind = planner->survey->mind;
    if (!*is_filled) {
        flood_fill(flood, mind->battle, mind->who, route, planner->move, NULL, NULL);
        *is_filled = true;
    }
    return flood;
}

const Flood *planner_safe_flood(Planner *planner)
{
    return filled(planner, &planner->reach.safe, &planner->has_safe, ROUTE_SAFE);
}

int planner_vantages(Planner *planner)
{
    if (planner->vantage_count > 0) {
        return planner->vantage_count;
    }
    const Flood *flood = planner_safe_flood(planner);
    const Square here = flood->squares[0];
    const int near_cost = flood_cost(flood, flood->squares[flood->count - 1]) / 3;
    /* In each direction, the farthest anchor and one a third of the way. */
    Square found[2][DIRECTION_COUNT];
    bool is_found[2][DIRECTION_COUNT] = {{false}};
    for (int i = 1; i < flood->count; i++) {
        const Square at = flood->squares[i];
        const int ring = flood_cost(flood, at) > near_cost;
        found[ring][direction_between(here, at)] = at;
        is_found[ring][direction_between(here, at)] = true;
    }
    planner->vantages[planner->vantage_count++] = here;
    for (int i = 0; i < 2 * DIRECTION_COUNT; i++) {
        if (is_found[i / DIRECTION_COUNT][i % DIRECTION_COUNT]) {
            planner->vantages[planner->vantage_count++] =
                found[i / DIRECTION_COUNT][i % DIRECTION_COUNT];
        }
    }
    return planner->vantage_count;
}

/* The points for a step that is open and risks nothing; NONE for any other. */
static int safe_step_cost(const Mind *mind, Square from, Direction direction)
{
    const Square to = square_step(from, direction);
    CreatureId foes[NEIGHBOURS_MAX];
    if (!battle_has_room(mind->battle, mind->who, to) ||
        step_punishers(mind->battle, mind->who, from, to, foes) > 0 ||
        step_guards(mind->battle, mind->who, to, foes) > 0) {
        return NONE;
    }
    return step_cost(mind->battle, mind->who, from, direction);
}

/* Straight at it, swerving a little where it must. This spares a flood on most turns. */
static bool beeline(const Planner *planner, Square to, Command *path)
{
    static const int swerves[] = {0, 1, -1};
    const Mind *mind = planner->survey->mind;
    *path = command_of(COMMAND_MOVE, 0);
    Square at = mind->self->body.at;
    for (int points = planner->move; !square_equal(at, to);) {
        Direction direction = NORTH;
        int cost = NONE;
        for (int i = 0; i < COUNT_OF(swerves) && cost == NONE; i++) {
            direction = direction_turn(direction_between(at, to), swerves[i]);
            cost = safe_step_cost(mind, at, direction);
        }
        points -= cost;
        if (cost == NONE || points < 0) {
            return false;
        }
        path->steps[path->step_count++] = (uint8_t)direction;
        at = square_step(at, direction);
    }
    return true;
}

bool planner_path(Planner *planner, Square to, Command *path)
{
    if (!planner->has_safe && planner->survey->mind->battle->cloud_count == 0 &&
        beeline(planner, to, path)) {
        return true;
    }
    const Flood *flood = planner_safe_flood(planner);
    if (flood_cost(flood, to) == NONE) {
        flood = filled(planner, &planner->reach.shortest, &planner->has_shortest, ROUTE_SHORTEST);
    }
    if (flood_cost(flood, to) == NONE) {
        return false;
    }
    *path = flood_path(flood, to);
    return true;
}

bool planner_has_room(const Planner *planner, Worth worth)
{
    return worth > 0 && worth + planner->exposure_here > planner->best.worth;
}

void planner_offer(Planner *planner, Plan plan)
{
    const Survey *survey = planner->survey;
    const Square here = survey->mind->self->body.at;
    if (!planner_has_room(planner, plan.worth)) {
        return;
    }
    if (!square_equal(plan.from, here)) {
        /* Being somewhere worse may rank a plan lower, but is never a reason to do nothing. */
        const Worth placed = plan.worth + planner->exposure_here -
                             survey_exposure(survey, plan.from) -
                             square_distance(here, plan.from) * (1 + plan.worth / 1000);
        const Worth floor = 1 + plan.worth / 4 + (placed > 0 ? placed : 0) / 2;
        plan.worth = placed > floor ? placed : floor;
        Command path;
        if (plan.worth <= planner->best.worth ||
            (!survey->is_impatient &&
             plan.worth - survey_leaving_risk(survey, plan.from) <= planner->best.worth) ||
            !planner_path(planner, plan.from, &path)) {
            return;
        }
        if (planner->has_safe && flood_cost(&planner->reach.safe, plan.from) == NONE) {
            plan.worth -= survey->is_impatient ? 0 : survey_path_risk(survey, &path);
        }
    }
    if (plan.worth > planner->best.worth) {
        planner->best = plan;
    }
}
