#include "ai/tactical/plan.h"

void planner_start(Planner *planner, const Survey *survey, int move)
{
    planner->survey = survey;
    planner->move = move;
    planner->best.worth = 0;
    planner->exposure_here = survey_exposure(survey, survey->mind->self->body.at);
    planner->has_safe = planner->has_shortest = false;
    planner->vantage_count = 0;
    const Mind *mind = survey->mind;
    planner->watcher_count =
        move == 0 ? 0 : square_watchers(mind->battle, mind->who, mind->self->body.at, planner->watchers);
    for (int i = 0; i < planner->watcher_count; i++) {
        planner->watcher_risks[i] =
            survey->is_impatient ? 0 : survey_blow_risk(survey, planner->watchers[i], OCCASION_FREE);
    }
}

Worth planner_leaving_risk(const Planner *planner, Square to)
{
    const Mind *mind = planner->survey->mind;
    Worth risk = 0;
    for (int i = 0; i < planner->watcher_count; i++) {
        const Body watcher = mind->battle->creatures[planner->watchers[i]].body;
        risk += body_gap(body_moved(mind->self->body, to), watcher) > 1 ? planner->watcher_risks[i] : 0;
    }
    return risk;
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

/* Whether a step meets a guard or a found trap, or draws a free attack that the move need not draw. */
static bool step_is_rash(const Planner *planner, Square from, Square to, Body at_the_end)
{
    const Mind *mind = planner->survey->mind;
    CreatureId foes[NEIGHBOURS_MAX];
    const int count = step_punishers(mind->battle, mind->who, from, to, foes);
    for (int i = 0; i < count; i++) {
        const Body foe = mind->battle->creatures[foes[i]].body;
        if (body_gap(mind->self->body, foe) > 1 || body_gap(at_the_end, foe) <= 1) {
            return true;
        }
    }
    return trap_in_the_way(mind->battle, mind->who, to) != NONE ||
(planner->survey->has_guards && step_guards(mind->battle, mind->who, to, foes) > 0);
}

/* Straight at it, swerving where it must. This spares a flood on most turns. */
static bool beeline(const Planner *planner, Square to, Command *path)
{
    static const int swerves[] = {0, 1, -1, 2, -2};
    const Mind *mind = planner->survey->mind;
    *path = command_of(COMMAND_MOVE, 0);
    Square at = mind->self->body.at;
    for (int points = planner->move; !square_equal(at, to);) {
        const Direction ahead = direction_between(at, to);
        Direction direction = ahead;
        int cost = NONE;
        for (int i = 0; i < COUNT_OF(swerves) && cost == NONE; i++) {
            direction = direction_turn(ahead, swerves[i]);
            const Square next = square_step(at, direction);
            const bool turns_back =
                path->step_count > 0 && direction_angle(direction, path->steps[path->step_count - 1]) > 2;
            if (!turns_back && battle_has_room(mind->battle, mind->who, next) &&
                !step_is_rash(planner, at, next, body_moved(mind->self->body, to))) {
                cost = step_cost(mind->battle, mind->who, at, direction);
            }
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

/* Also says what the path risks. */
static bool find_path(Planner *planner, Square to, Command *path, Worth *risk)
{
    const Survey *survey = planner->survey;
    *risk = 0;
    if (planner->has_safe && flood_cost(&planner->reach.safe, to) != NONE) {
        *path = flood_path(&planner->reach.safe, to);
        return true;
    }
    if (survey->mind->battle->cloud_count == 0 && beeline(planner, to, path)) {
        *risk = planner_leaving_risk(planner, to);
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
    if (flood == &planner->reach.shortest && !survey->is_impatient) {
        *risk = survey_path_risk(survey, path);
    }
    return true;
}

bool planner_path(Planner *planner, Square to, Command *path)
{
    Worth risk = 0;
    return find_path(planner, to, path, &risk);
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
        Worth risk = planner_leaving_risk(planner, plan.from);
        if (plan.worth - risk <= planner->best.worth || !find_path(planner, plan.from, &path, &risk)) {
            return;
        }
        plan.worth -= risk;
    }
    if (plan.worth > planner->best.worth) {
        planner->best = plan;
    }
}
