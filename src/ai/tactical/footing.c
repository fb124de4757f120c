#include "ai/tactical/footing.h"

#include "ai/tactical/influence.h"
#include "ai/tactical/weighing.h"
#include "ai/travel.h"
#include "rules/peril.h"
#include "rules/ways.h"

enum {
    /* The share of its own worth that it will pay to cross harmful ground. */
    WADING_PERCENT = 35,
    IMPATIENT_WADING_PERCENT = 70,
    REFUGES_WEIGHED = 24,
};

static Worth strike_worth(const Survey *survey, int terrain, CreatureId who)
{
    const Battle *battle = survey->mind->battle;
    if (terrain == NONE || !terrain_has_spell(&battle->setup->map.terrains[terrain])) {
        return 0;
    }
    const Casting casting = terrain_casting(battle, terrain, who);
    return influence_of_spell(survey, &casting, who);
}

void footing_weigh(Survey *survey)
{
    const Mind *mind = survey->mind;
    survey->minds_footing = battle_ground_is_live(mind->battle);
    if (!survey->minds_footing) {
        return;
    }
    blaze_of_round_end(mind->battle, &survey->spreading);
    for (int terrain = 0; terrain < mind->battle->setup->map.terrain_count; terrain++) {
        /* However little a strike costs, it is never walked into for nothing. */
        const Worth cost = -strike_worth(survey, terrain, mind->who);
        survey->ground_costs[terrain] =
            !terrain_threatens(mind->battle, terrain, mind->who) ? 0 : (cost > 1 ? cost : 1);
    }
}

static Worth cost_under(const Survey *survey, Square at)
{
    const int terrain = peril_under(survey->mind->battle, survey->mind->who, at);
    return terrain == NONE ? 0 : survey->ground_costs[terrain];
}

/* What a square under the body would turn to in the blaze, or NONE. */
static int fire_under(const Battle *battle, const Blaze *blaze, Body body)
{
    FOR_EACH_SQUARE (square, body) {
        if (blaze_has(battle, blaze, square)) {
            return ground_terrain(battle_ground(battle), square)->burns_to.index;
        }
    }
    return NONE;
}

Worth footing_cost(const Survey *survey, Square at)
{
    if (!survey->minds_footing) {
        return 0;
    }
    const Battle *battle = survey->mind->battle;
    const Ground ground = battle_ground(battle);
    const Body body = body_moved(survey->mind->self->body, at);
    const Blaze *blaze = &survey->spreading;
    const int fire = fire_under(battle, blaze, body);
    Worth cost = cost_under(survey, at) + (fire == NONE ? 0 : survey->ground_costs[fire] / 2);
    for (int i = 0; i < blaze->count; i++) {
        const Square square = blaze->squares[i];
        if (square_bursts(ground, square) && burst_reaches(ground, square, body)) {
            cost += survey->ground_costs[ground_tile(ground, square)];
        }
    }
    return cost;
}

Worth footing_path_cost(const Survey *survey, const Command *path)
{
    Worth cost = 0;
    Square at = survey->mind->self->body.at;
    for (int step = 0; step < path->step_count && survey->minds_footing; step++) {
        at = square_step(at, path->steps[step]);
        cost += cost_under(survey, at);
    }
    return cost;
}

bool footing_dares(const Survey *survey, const Command *path)
{
    const Mind *mind = survey->mind;
    Square at = mind->self->body.at;
    if (!survey->minds_footing) {
        return true;
    }
    for (int step = 0; step < path->step_count && !survey->is_impatient; step++) {
        at = square_step(at, path->steps[step]);
        const int terrain = peril_under(mind->battle, mind->who, at);
        if (terrain != NONE && terrain_fades(&mind->battle->setup->map.terrains[terrain])) {
            return false;
        }
    }
    return footing_path_cost(survey, path) <=
           percent_of(survey->threats[mind->who].total,
                      survey->is_impatient ? IMPATIENT_WADING_PERCENT : WADING_PERCENT);
}

void footing_stop_short(const Survey *survey, Command *path, bool is_wary, bool wades)
{
    const Mind *mind = survey->mind;
    wades = wades || peril_under(mind->battle, mind->who, mind->self->body.at) != NONE;
    Hazard hazards[STEPS_MAX];
    const int count =
        is_wary || !wades ? move_hazards(mind->battle, mind->who, path, hazards, STEPS_MAX) : 0;
    for (int i = 0; i < count; i++) {
        if (hazards[i].terrain != NONE ? !wades : is_wary) {
            path->step_count = hazards[i].step;
            break;
        }
    }
    /* Nor does it halt in the midst of such ground for fear of what lies beyond. */
    if (survey->minds_footing) {
        travel_trim(mind, path, INT16_MAX);
    }
}

void footing_halt_safely(const Survey *survey, Command *path)
{
    Square at = survey->mind->self->body.at;
    if (!survey->minds_footing || survey->spreading.count == 0) {
        return;
    }
    int safe_steps = footing_cost(survey, at) == 0 ? 0 : path->step_count;
    for (int step = 0; step < path->step_count; step++) {
        at = square_step(at, path->steps[step]);
        safe_steps = footing_cost(survey, at) == 0 ? step + 1 : safe_steps;
    }
    path->step_count = safe_steps;
}

/* Ground that strikes now is likely to strike again, so staying counts twice. */
bool footing_pick_escape(const Survey *survey, Worth forgone, Command *move)
{
    const Mind *mind = survey->mind;
    const Worth staying = 2 * footing_cost(survey, mind->self->body.at);
    if (staying <= forgone) {
        return false;
    }
    const int budget = creature_move_left(mind->self);
    Flood flood;
    flood_fill(&flood, mind->battle, mind->who, ROUTE_SHORTEST, budget, NULL, NULL);
    Worth best = forgone;
    for (int i = 1, weighed = 0; i < flood.count && weighed < REFUGES_WEIGHED; i++) {
        const Worth gain = staying - 2 * footing_cost(survey, flood.squares[i]);
        if (gain <= best) {
            continue;
        }
        weighed++;
        Command path = flood_path(&flood, flood.squares[i]);
        ways_improve(mind->battle, mind->who, budget, &path);
        const Worth net = gain - survey_path_risk(survey, &path);
        if (net > best) {
            best = net;
            *move = path;
        }
    }
    return best > forgone;
}

Worth footing_kindling(const Survey *survey, const Casting *casting, const Area *area)
{
    const Battle *battle = survey->mind->battle;
    const Ground ground = battle_ground(battle);
    Blaze blaze;
    blaze_of_spell(battle, casting, area, &blaze);
    Worth total = 0;
    for (CreatureId who = 0; who < battle->creature_count && blaze.count > 0; who++) {
        const Creature *creature = &battle->creatures[who];
        if (!creature_stands(creature)) {
            continue;
        }
        const Body body =
            who == casting->caster ? body_moved(creature->body, casting->from) : creature->body;
        /* One who has yet to act may get out unburnt. */
        Worth worth = strike_worth(survey, fire_under(battle, &blaze, body), who) /
                      (creature->initiative > 0 && who != casting->caster ? 2 : 1);
        for (int i = 0; i < blaze.count; i++) {
            const Square square = blaze.squares[i];
            if (square_bursts(ground, square) && burst_reaches(ground, square, body)) {
                worth += strike_worth(survey, ground_tile(ground, square), who);
            }
        }
        total += worth < 0 ? worth * FRIENDLY_FIRE_WEIGHT : worth;
    }
    return total;
}

bool footing_find_oil(const Battle *battle, Body body, int radius, Square *oil)
{
    const Ground ground = battle_ground(battle);
    const Body bounds = body_grown(body, int_min(radius, MAP_SIDE_MAX));
    int least = radius + 1;
    FOR_EACH_SQUARE (square, bounds) {
        const int gap = body_gap(body, body_of_square(square));
        if (gap < least && map_contains(ground.map, square) &&
            ground_terrain(ground, square)->bursts > 0) {
            least = gap;
            *oil = square;
        }
    }
    return least <= radius;
}
