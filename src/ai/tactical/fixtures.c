#include "ai/tactical/fixtures.h"

#include "ai/tactical/footing.h"
#include "ai/travel.h"
#include "battle/triggers.h"
#include "rules/use.h"

enum {
    /* It waits behind a door only for foes who are this many turns off, or fewer. */
    SIEGE_TURNS = 3,
    URGENT_ODDS = 2, /* foes to each friend */
};

static bool is_outmatched(const Survey *survey)
{
    const Battle *battle = survey->mind->battle;
    Worth threats[SIDE_COUNT] = {0};
    Worth hit_points[SIDE_COUNT] = {0};
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature_stands(creature)) {
            threats[creature->side] += survey->threats[who].total;
            hit_points[creature->side] += creature->hp;
        }
    }
    const Side own = survey->mind->self->side;
    const Side other = side_other(own);
    return battle->standing[other] > battle->standing[own] &&
           threats[other] * hit_points[other] > threats[own] * hit_points[own];
}

Siege fixtures_siege(const Survey *survey)
{
    const Mind *mind = survey->mind;
    const Battle *battle = mind->battle;
    const Terms *terms = &battle->setup->terms;
    const Side side = mind->self->side;
    if (!battle->setup->has_fixtures || survey->foe_count == 0 || mind->self->casting != NONE) {
        return SIEGE_NONE;
    }
    if (side == SIDE_FIRST && terms->rounds > 0) {
        return terms->goal == GOAL_SURVIVE ? SIEGE_URGENT : SIEGE_NONE;
    }
    const Creature *nearest = &battle->creatures[survey->foes[0]];
    if (survey->is_impatient || !is_outmatched(survey) ||
        body_gap(mind->self->body, nearest->body) > SIEGE_TURNS * nearest->profile->move) {
        return SIEGE_NONE;
    }
    return battle->standing[side_other(side)] >= URGENT_ODDS * battle->standing[side] ? SIEGE_URGENT
                                                                                      : SIEGE_IDLE;
}

static bool is_door(Ground ground, Square square)
{
    return square_is_shut_door(ground, square) || square_is_open_door(ground, square);
}

/* Who is on the creature's own side of every door. */
typedef struct {
    int friends;
    int foes;
} Room;

static Room room_of(const Mind *mind)
{
    const Battle *battle = mind->battle;
    const Ground ground = battle_ground(battle);
    bool is_within[MAP_SQUARES_MAX] = {false};
    Square queue[MAP_SQUARES_MAX];
    int count = 0;
    queue[count++] = mind->self->body.at;
    is_within[map_index(ground.map, queue[0])] = true;
    for (int i = 0; i < count; i++) {
        for (int way = NORTH; way < DIRECTION_COUNT; way += 2) {
            const Square to = square_step(queue[i], (Direction)way);
            if (ground_is_passable(ground, to) && !is_within[map_index(ground.map, to)] &&
                !is_door(ground, to)) {
                is_within[map_index(ground.map, to)] = true;
                queue[count++] = to;
            }
        }
    }
    Room room = {0};
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature_stands(creature) && is_within[map_index(ground.map, creature->body.at)]) {
            room.friends += creature->side == mind->self->side;
            room.foes += creature->side != mind->self->side;
        }
    }
    return room;
}

/* Cuts the way short of its first door. False if it has none, or starts in one. */
static bool stop_before_door(const Mind *mind, Command *way, Square *door)
{
    Body body = mind->self->body;
    for (int step = 0; step <= way->step_count; step++) {
        FOR_EACH_SQUARE (square, body) {
            if (is_door(battle_ground(mind->battle), square)) {
                *door = square;
                way->step_count = step - 1;
                return step > 0;
            }
        }
        if (step < way->step_count) {
            body.at = square_step(body.at, way->steps[step]);
        }
    }
    return false;
}

static bool has_holder(const Mind *mind, Square door)
{
    const Battle *battle = mind->battle;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (creature->side == mind->self->side && creature_holds_doors(creature) &&
            body_is_beside(battle_ground(battle), creature->body, door)) {
            return true;
        }
    }
    return false;
}

static bool is_free_of_hazards(const Mind *mind, const Command *move)
{
    Hazard hazard;
    return move_hazards(mind->battle, mind->who, move, &hazard, 1) == 0;
}

bool fixtures_pick_barring(const Survey *survey, const Command *way, Command *command)
{
    const Mind *mind = survey->mind;
    const Battle *battle = mind->battle;
    Command walk = *way;
    Square door;
    if (!stop_before_door(mind, &walk, &door)) {
        return false;
    }
    const Room room = room_of(mind);
    const bool is_open = square_is_open_door(battle_ground(battle), door);
    if (room.foes > 0 || (is_open && room.friends < battle->standing[mind->self->side])) {
        return false;
    }
    if (body_is_beside(battle_ground(battle), mind->self->body, door)) {
        *command = is_open ? use_command(door) : command_of(COMMAND_GUARD, 0);
        return is_open ? mind_allows(mind, *command)
                       : footing_cost(survey, mind->self->body.at) == 0;
    }
    Square there = mind->self->body.at;
    for (int step = 0; step < walk.step_count; step++) {
        there = square_step(there, walk.steps[step]);
    }
    if (is_open ? use_check(battle, (Use){mind->who, there, door}) != ALLOWED
                : has_holder(mind, door)) {
        return false;
    }
    *command = walk;
    travel_trim(mind, command, creature_move_left(mind->self) - (is_open ? USE_COST : 0));
    return command->step_count > 0 && is_free_of_hazards(mind, command) &&
           (command->step_count >= walk.step_count || battle->setup->terms.goal == GOAL_SURVIVE);
}

/* The squares that it has a reason to use. */
typedef struct {
    const Mind *mind;
    int count;
    Square squares[TRIGGERS_MAX];
    Square found;
} Errand;

static bool is_beside_errand(void *context, Square at, int cost)
{
    (void)cost;
    Errand *errand = context;
    const Body body = body_moved(errand->mind->self->body, at);
    for (int i = 0; i < errand->count; i++) {
        if (!body_contains(body, errand->squares[i]) &&
            body_is_beside(battle_ground(errand->mind->battle), body, errand->squares[i])) {
            errand->found = errand->squares[i];
            return true;
        }
    }
    return false;
}

bool fixtures_pick_errand(const Survey *survey, Command *command)
{
    const Mind *mind = survey->mind;
    const Battle *battle = mind->battle;
    if (!entrant_is_of_party(&battle->setup->entrants[mind->who])) {
        return false;
    }
    Errand errand;
    errand.mind = mind;
    errand.count = 0;
    for (int i = 0; i < battle->setup->trigger_count; i++) {
        const Trigger *trigger = battle_trigger(battle, i);
        if (trigger->when.kind == WHEN_USE && trigger_is_armed(battle, i) &&
            square_is_usable(battle, trigger->when.zone.at) && !trigger_does(trigger, DO_LOSE)) {
            errand.squares[errand.count++] = trigger->when.zone.at;
        }
    }
    Command way;
    if (errand.count == 0 || !travel_find(mind, ROUTE_THROUGH, is_beside_errand, &errand, &way) ||
        !footing_dares(survey, &way)) {
        return false;
    }
    if (way.step_count == 0) {
        *command = use_command(errand.found);
        return mind_allows(mind, *command);
    }
    return travel_next(mind, way, command);
}
