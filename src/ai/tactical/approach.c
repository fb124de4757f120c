/* What the tactical player does when nothing is within reach this turn. */
#include "ai/tactical/fixtures.h"
#include "ai/tactical/footing.h"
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

static bool has_gaps(const Map *map)
{
    for (int i = 0; i < map->terrain_count; i++) {
        if (map->terrains[i].cost == 0 && map->terrains[i].is_see_through) {
            return true;
        }
    }
    return false;
}

/* The longest range of its missiles, if they are what it fights best with; otherwise 1. */
static int shooting_range(const Survey *survey)
{
    const Creature *self = survey->mind->self;
    const Threat *threat = &survey->threats[survey->mind->who];
    int range = 1;
    for (int set = 0; set < self->profile->set_count && threat->weapon > threat->melee; set++) {
        if (!self->profile->sets[set].is_melee && weapon_set_is_at_hand(self, set)) {
            range = int_max(range, self->profile->sets[set].range);
        }
    }
    return range;
}

/* Brings the quarry's range down to the least from which a foe is in sight. */
static bool narrows_range(void *context, Square at, int cost)
{
    Quarry *quarry = context;
    while (quarry->range > 1 && is_within_range(quarry, at, cost)) {
        quarry->range--;
    }
    return false;
}

/* To the brink of a chasm, or up to the bars, from where it can do most or be come at. */
static bool find_brink(Quarry quarry, Command *path)
{
    quarry.range = MAP_SIDE_MAX;
    travel_find(quarry.mind, ROUTE_THROUGH, narrows_range, &quarry, path);
    quarry.range++;
    return travel_find(quarry.mind, ROUTE_THROUGH, is_within_range, &quarry, path);
}

/* With no time to lose, it does not queue behind its friends, however long the way round. */
static bool find_way(const Survey *survey, Quarry quarry, Command *path)
{
    const Mind *mind = survey->mind;
    if (survey->is_impatient) {
        if (travel_find(mind, ROUTE_SHORTEST, is_within_range, &quarry, path) &&
            footing_path_cost(survey, path) == 0) {
            return true;
        }
    } else if (has_gaps(&mind->battle->setup->map)) {
        Quarry afar = quarry;
        afar.range = shooting_range(survey);
        if (afar.range > 1 && travel_find(mind, ROUTE_THROUGH, is_within_range, &afar, path) &&
            path->step_count > 0) {
            return true;
        }
    }
    return travel_find(mind, ROUTE_THROUGH, is_within_range, &quarry, path);
}

/* One that cannot walk up to any foe goes as near as it can. */
static bool find_way_near(Quarry quarry, Command *path)
{
    if (has_gaps(&quarry.mind->battle->setup->map)) {
        return find_brink(quarry, path);
    }
    for (quarry.range = 4; quarry.range < MAP_SIDE_MAX; quarry.range *= 4) {
        if (travel_find(quarry.mind, ROUTE_THROUGH, is_within_range, &quarry, path)) {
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

/* With its best weapon for meeting the nearest foe who comes up. */
static Command take_guard(const Survey *survey)
{
    const Mind *mind = survey->mind;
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

static Command bide(const Survey *survey)
{
    Command command;
    return footing_pick_escape(survey, 0, &command) || skills_pick_pastime(survey, &command)
               ? command
               : take_guard(survey);
}

bool plan_barring(const Survey *survey, Command *command)
{
    const Mind *mind = survey->mind;
    Quarry quarry = {.mind = mind, .range = 1};
    for (; quarry.count < survey->foe_count; quarry.count++) {
        quarry.bodies[quarry.count] = mind->battle->creatures[survey->foes[quarry.count]].body;
    }
    Command way;
    if (!travel_find(mind, ROUTE_THROUGH, is_within_range, &quarry, &way) ||
        !fixtures_pick_barring(survey, &way, command)) {
        return false;
    }
    *command = command->kind == COMMAND_GUARD ? take_guard(survey) : *command;
    return true;
}

static Command follow(const Survey *survey, Command path, Siege siege)
{
    const Mind *mind = survey->mind;
    Command use;
    if (travel_opens_door(mind, &path, &use)) {
        return siege == SIEGE_NONE ? use : bide(survey);
    }
    const bool wades = footing_dares(survey, &path);
    if (skills_leap_along(mind, &path)) {
        return path;
    }
    travel_trim(mind, &path, INT16_MAX);
    footing_stop_short(survey, &path, !survey->is_impatient, wades);
    if (wants_doorway(survey) && footing_cost(survey, mind->self->body.at) == 0) {
        stop_at_doorway(mind, &path);
    }
    footing_halt_safely(survey, &path);
    return path.step_count > 0 ? path : bide(survey);
}

Command plan_approach(Planner *planner)
{
    const Survey *survey = planner->survey;
    const Mind *mind = survey->mind;
    const Siege siege = fixtures_siege(survey);
    Command command;
    if (siege == SIEGE_IDLE && plan_barring(survey, &command)) {
        return command;
    }
    if (creature_move_left(mind->self) < STRAIGHT_COST || mission_holds_back(survey) ||
        (mission_is_flight(mind) && mind->self->has_moved)) {
        return bide(survey);
    }
    const Quarry quarry = quarry_of(survey);
    Command path;
    if (quarry.count > 0 && find_way(survey, quarry, &path)) {
        return follow(survey, path, siege);
    }
    if (fixtures_pick_errand(survey, &command) ||
        (survey->is_impatient && quarry.count > 0 &&
         skills_leap_gap(mind, quarry.bodies[0], &command))) {
        return command;
    }
    return quarry.count > 0 && find_way_near(quarry, &path) ? follow(survey, path, siege)
                                                            : bide(survey);
}
