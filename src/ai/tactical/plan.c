#include "ai/tactical/plan.h"

#include "ai/tactical/footing.h"
#include "ai/travel.h"
#include "rules/peril.h"
#include "rules/ways.h"

static Worth cost_of_place(const Survey *survey, Square at)
{
    return survey_exposure(survey, at) + (survey->minds_footing ? footing_cost(survey, at) : 0);
}

void planner_start(Planner *planner, const Survey *survey, int move)
{
    planner->survey = survey;
    planner->move = move;
    planner->best.worth = 0;
    planner->listener.hear = NULL;
    planner->exposure_here = cost_of_place(survey, survey->mind->self->body.at);
    planner->safe.has_begun = planner->shortest.has_begun = false;
    planner->safe.quests = planner->shortest.quests = 0;
    planner->precedents.count = 0;
    planner->is_wary = false;
    planner->vantage_count = 0;
    const Mind *mind = survey->mind;
    doom_read(&planner->doom, mind);
    planner->watcher_count = move == 0 ? 0
                                       : square_watchers(mind->battle, mind->who,
                                                         mind->self->body.at, planner->watchers);
    for (int i = 0; i < planner->watcher_count; i++) {
        planner->watcher_risks[i] = survey->is_impatient ? 0 : NONE;
    }
}

/* The least that it costs to get to any of those anchors: the free attacks of those whom it must
 * leave behind. */
static Worth leaving_risk(Planner *planner, Body anchors)
{
    const Mind *mind = planner->survey->mind;
    const Body span = {anchors.at, (int16_t)(anchors.width + mind->self->body.width - 1),
                       (int16_t)(anchors.height + mind->self->body.height - 1)};
    Worth risk = 0;
    for (int i = 0; i < planner->watcher_count; i++) {
        const CreatureId watcher = planner->watchers[i];
        if (body_is_near(span, mind->battle->creatures[watcher].body)) {
            continue;
        }
        if (planner->watcher_risks[i] == NONE) {
            planner->watcher_risks[i] = survey_blow_risk(planner->survey, watcher, OCCASION_FREE);
        }
        risk += planner->watcher_risks[i];
    }
    return risk;
}

static FloodSearch *search_for(Planner *planner, Route route)
{
    const Mind *mind = planner->survey->mind;
    LazyFlood *lazy = route == ROUTE_SAFE ? &planner->safe : &planner->shortest;
    if (!lazy->has_begun) {
        flood_begin(&lazy->search, &lazy->flood, mind->battle, mind->who, route, planner->move);
        lazy->has_begun = true;
    }
    return &lazy->search;
}

/* To seek one anchor costs far less than a flood, and most turns ask for no more than a few. */
static bool find_route(Planner *planner, Route route, Square to, Command *path)
{
    enum {
        QUESTS_MAX = 4
    };
    const Mind *mind = planner->survey->mind;
    LazyFlood *lazy = route == ROUTE_SAFE ? &planner->safe : &planner->shortest;
    const bool seeks = !lazy->has_begun && lazy->quests < QUESTS_MAX;
    if (seeks && lazy->quests++ == 0) {
        flood_prepare(&lazy->search, &lazy->flood, mind->battle, mind->who, route, planner->move);
    }
    if ((seeks ? flood_seek(&lazy->search, to) : flood_spread_to(search_for(planner, route), to)) ==
        NONE) {
        return false;
    }
    *path = flood_path(&lazy->flood, to);
    return true;
}

static bool is_complete(const LazyFlood *lazy)
{
    return lazy->has_begun && flood_is_spent(&lazy->search);
}

bool planner_safe_anchor(Planner *planner, int number, Square *at)
{
    if (!flood_spread_to_count(search_for(planner, ROUTE_SAFE), number + 1)) {
        return false;
    }
    *at = planner->safe.flood.squares[number];
    return true;
}

static void flood_vantages(Planner *planner)
{
    flood_spread_to_count(search_for(planner, ROUTE_SAFE), MAP_SQUARES_MAX);
    const Flood *flood = &planner->safe.flood;
    const int near_cost = flood_cost(flood, flood->squares[flood->count - 1]) / 3;
    Square found[2 * DIRECTION_COUNT];
    bool is_found[2 * DIRECTION_COUNT] = {false};
    for (int i = 1; i < flood->count; i++) {
        const Square at = flood->squares[i];
        const int place = (int)direction_between(flood->squares[0], at) +
                          (flood_cost(flood, at) > near_cost ? DIRECTION_COUNT : 0);
        found[place] = at;
        is_found[place] = true;
    }
    for (int i = 0; i < COUNT_OF(found); i++) {
        if (is_found[i]) {
            planner->vantages[planner->vantage_count++] = found[i];
        }
    }
}

/* How many steps it can take that way before the edge, or a place beside a foe, ends the walk. */
static int straight_steps(const Planner *planner, Direction direction)
{
    const Mind *mind = planner->survey->mind;
    const int most =
        planner->move / (direction_is_diagonal(direction) ? DIAGONAL_COST : STRAIGHT_COST);
    Square at = mind->self->body.at;
    CreatureId foes[NEIGHBOURS_MAX];
    for (int steps = 0; steps < most; steps++) {
        at = square_step(at, direction);
        if (!battle_has_room(mind->battle, mind->who, at)) {
            return steps;
        }
        if (battle_adjacent_foes(mind->battle, mind->who, at, foes) > 0) {
            return steps + (step_guards(mind->battle, mind->who, at, foes) == 0);
        }
    }
    return most;
}

static void straight_vantages(Planner *planner)
{
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        const Square here = planner->vantages[0];
        const Square step = square_step(square_at(0, 0), direction);
        const int far = straight_steps(planner, direction);
        const int lengths[] = {far / 3, far};
        for (int i = 0; i < COUNT_OF(lengths); i++) {
            if (lengths[i] > 0) {
                planner->vantages[planner->vantage_count++] =
                    square_at(here.x + lengths[i] * step.x, here.y + lengths[i] * step.y);
            }
        }
    }
}

/* In each direction, the farthest anchor and one a third of the way. On a bare field, with nothing
 * to go round, walking straight finds them for a tenth of the cost of a flood. */
int planner_vantages(Planner *planner)
{
    const Mind *mind = planner->survey->mind;
    if (planner->vantage_count == 0) {
        planner->vantages[planner->vantage_count++] = mind->self->body.at;
        if (planner->watcher_count == 0 && travel_is_plain(mind->battle)) {
            straight_vantages(planner);
        } else {
            flood_vantages(planner);
        }
    }
    return planner->vantage_count;
}

/* Whether a step meets a guard, a found trap or harmful ground, or draws a free attack that the
 * move need not draw.
 */
static bool step_is_rash(const Planner *planner, Square from, Square to, Body at_the_end)
{
    const Mind *mind = planner->survey->mind;
    CreatureId foes[NEIGHBOURS_MAX];
    const bool is_unwatched =
        planner->watcher_count == 0 && square_equal(from, mind->self->body.at);
    const int count = is_unwatched ? 0 : step_punishers(mind->battle, mind->who, from, to, foes);
    for (int i = 0; i < count; i++) {
        const Body foe = mind->battle->creatures[foes[i]].body;
        if (!body_is_near(mind->self->body, foe) || body_is_near(at_the_end, foe)) {
            return true;
        }
    }
    return trap_in_the_way(mind->battle, mind->who, to) != NONE ||
           peril_under(mind->battle, mind->who, to) != NONE ||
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
                path->step_count > 0 &&
                direction_angle(direction, path->steps[path->step_count - 1]) > 2;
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

/* One who has no blind side strikes at whoever leaves it, by any way. */
static bool must_leave_watcher(const Planner *planner, Square to)
{
    const Mind *mind = planner->survey->mind;
    for (int i = 0; i < planner->watcher_count; i++) {
        const Creature *watcher = &mind->battle->creatures[planner->watchers[i]];
        if (!creature_is_distracted(watcher) &&
            !body_is_near(body_moved(mind->self->body, to), watcher->body)) {
            return true;
        }
    }
    return false;
}

/* A place beside a guard has none, which a flood would find out only by going everywhere else. */
static bool find_safe_way(Planner *planner, Square to, Command *path)
{
    const Mind *mind = planner->survey->mind;
    CreatureId guards[NEIGHBOURS_MAX];
    if (planner->survey->has_guards && step_guards(mind->battle, mind->who, to, guards) > 0) {
        planner->is_wary = true;
        return false;
    }
    return !must_leave_watcher(planner, to) && find_route(planner, ROUTE_SAFE, to, path);
}

/* What every way there risks: the foes that it leaves, and the guards that it ends beside. */
static Worth least_risk(Planner *planner, Square to)
{
    const Survey *survey = planner->survey;
    Worth risk = leaving_risk(planner, body_of_square(to));
    CreatureId guards[NEIGHBOURS_MAX];
    const int count = survey->has_guards && !survey->is_impatient
                          ? step_guards(survey->mind->battle, survey->mind->who, to, guards)
                          : 0;
    for (int i = 0; i < count; i++) {
        risk += survey_blow_risk(survey, guards[i], OCCASION_GUARD);
    }
    return risk;
}

static bool find_passage(Planner *planner, Square to, Passage *passage)
{
    const Survey *survey = planner->survey;
    Command *path = &passage->path;
    const bool is_flood_first = planner->is_wary || is_complete(&planner->safe);
    passage->risk = 0;
    passage->is_safest = true;
    if (is_flood_first && find_safe_way(planner, to, path)) {
        return true;
    }
    if (survey->mind->battle->cloud_count == 0 && beeline(planner, to, path)) {
        passage->risk = leaving_risk(planner, body_of_square(to));
        passage->is_safest = !survey->is_impatient && passage->risk == 0;
        return true;
    }
    if (!is_flood_first && find_safe_way(planner, to, path)) {
        return true;
    }
    if (!find_route(planner, ROUTE_SHORTEST, to, path)) {
        return false;
    }
    passage->is_safest = !survey->is_impatient || footing_path_cost(survey, path) > 0;
    if (passage->is_safest) {
        ways_improve(survey->mind->battle, survey->mind->who, planner->move, path);
    }
    passage->risk =
        survey->is_impatient ? footing_path_cost(survey, path) : survey_path_risk(survey, path);
    return true;
}

bool planner_path(Planner *planner, Square to, Command *path)
{
    const Mind *mind = planner->survey->mind;
    Passage passage;
    if (planner->best.worth > 0 && square_equal(to, planner->best.from) &&
        !square_equal(to, mind->self->body.at)) {
        passage = planner->passage;
    } else if (!find_passage(planner, to, &passage)) {
        return false;
    }
    *path = passage.path;
    /* The impatient have weighed no hazards, and a beeline seeks no foe's blind side. */
    if (!passage.is_safest) {
        ways_improve(mind->battle, mind->who, planner->move, path);
    }
    return true;
}

bool planner_has_room(const Planner *planner, Worth worth)
{
    return worth > 0 && worth + planner->exposure_here > planner->best.worth;
}

/* Being somewhere worse may rank a plan lower, but is never a reason to do nothing. */
static Worth placed_worth(const Planner *planner, Worth worth, int distance, Worth exposure)
{
    const Worth placed = worth + planner->exposure_here - exposure - distance * (1 + worth / 1000);
    const Worth floor = 1 + worth / 4 + (placed > 0 ? placed : 0) / 2;
    return placed > floor ? placed : floor;
}

static Worth worth_from(const Planner *planner, Worth worth, Square from)
{
    const Survey *survey = planner->survey;
    return placed_worth(planner, worth, square_distance(survey->mind->self->body.at, from),
                        cost_of_place(survey, from));
}

Worth planner_most_beside(Planner *planner, Worth worth, Body anchors, CreatureId foe)
{
    const Survey *survey = planner->survey;
    const int distance = body_gap(body_of_square(survey->mind->self->body.at), anchors);
    const Worth most =
        placed_worth(planner, worth, int_max(distance, 1), survey_exposure_beside(survey, foe));
    return most > planner->best.worth ? most - leaving_risk(planner, anchors) : most;
}

Worth planner_most_from(Planner *planner, Worth worth, Square from)
{
    const Worth most = worth_from(planner, worth, from);
    return most > planner->best.worth ? most - least_risk(planner, from) : most;
}

bool planner_has_room_afield(const Planner *planner, Worth worth)
{
    /* A safe way never leaves one who watches all round. */
    const Survey *survey = planner->survey;
    const bool is_held =
        planner->watcher_count > 0 &&
        !creature_is_distracted(&survey->mind->battle->creatures[planner->watchers[0]]);
    const Worth exposure = is_held ? survey_exposure_beside(survey, planner->watchers[0]) : 0;
    return worth > 0 && placed_worth(planner, worth, 1, exposure) > planner->best.worth;
}

bool planner_is_too_far(const Planner *planner, Square to)
{
    if (is_complete(&planner->shortest)) {
        return flood_cost(&planner->shortest.flood, to) == NONE;
    }
    return least_walk_cost(planner->survey->mind->self->body.at, to) > planner->move;
}

void planner_offer(Planner *planner, Plan plan)
{
    const Survey *survey = planner->survey;
    const Square here = survey->mind->self->body.at;
    if (!planner_has_room(planner, plan.worth) ||
        doom_bars(&planner->doom, survey->mind, plan.from)) {
        return;
    }
    Passage passage;
    const bool walks = !square_equal(plan.from, here);
    if (walks) {
        plan.worth = worth_from(planner, plan.worth, plan.from);
        if (plan.worth <= planner->best.worth ||
            plan.worth - least_risk(planner, plan.from) <= planner->best.worth ||
            !find_passage(planner, plan.from, &passage)) {
            return;
        }
        plan.worth -= passage.risk;
    }
    if (planner->listener.hear != NULL) {
        planner->listener.hear(planner->listener.context, &plan);
    } else if (plan.worth > planner->best.worth) {
        planner->best = plan;
        if (walks) {
            planner->passage = passage;
        }
    }
}
