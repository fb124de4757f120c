#include "ai/travel.h"

#include "rules/peril.h"
#include "rules/use.h"
#include "rules/ways.h"

typedef struct {
    FloodGoal *goal;
    void *context;
    bool is_found;
} Quest;

static bool is_arrival(void *context, Square at, int cost)
{
    Quest *quest = context;
    quest->is_found = quest->goal(quest->context, at, cost);
    return quest->is_found;
}

bool travel_find(const Mind *mind, Route route, FloodGoal *goal, void *context, Command *path)
{
    Flood flood;
    Quest quest = {goal, context, false};
    flood_fill(&flood, mind->battle, mind->who, route, INT32_MAX, is_arrival, &quest);
    if (quest.is_found) {
        *path = flood_path(&flood, flood.squares[flood.count - 1]);
    }
    return quest.is_found;
}

static bool opens_door_under(const Mind *mind, Square at, Command *use)
{
    const Body body = body_moved(mind->self->body, at);
    FOR_EACH_SQUARE (square, body) {
        if (square_is_shut_door(battle_ground(mind->battle), square) &&
            mind_allows(mind, use_command(square))) {
            *use = use_command(square);
            return true;
        }
    }
    return false;
}

/* A door may also be one of the two corners that a diagonal step cannot pass between. */
bool travel_opens_door(const Mind *mind, const Command *path, Command *use)
{
    const Square from = mind->self->body.at;
    if (!mind->battle->setup->has_fixtures || path->step_count == 0 ||
        step_cost(mind->battle, mind->who, from, path->steps[0]) != NONE) {
        return false;
    }
    const Square to = square_step(from, path->steps[0]);
    return opens_door_under(mind, to, use) ||
           opens_door_under(mind, square_at(to.x, from.y), use) ||
           opens_door_under(mind, square_at(from.x, to.y), use);
}

void travel_trim(const Mind *mind, Command *path, int budget)
{
    budget = int_min(budget, creature_move_left(mind->self));
    int points = budget;
    Square at = mind->self->body.at;
    const bool is_on_brink =
        mind->self->has_moved && peril_under(mind->battle, mind->who, at) == NONE;
    int sound_steps = is_on_brink ? 0 : NONE;
    for (int step = 0; step < path->step_count; step++) {
        const int cost = step_cost(mind->battle, mind->who, at, path->steps[step]);
        points -= cost;
        at = square_step(at, path->steps[step]);
        if (cost == NONE || points < 0 || !battle_has_room(mind->battle, mind->who, at)) {
            path->step_count = step;
        } else if (peril_under(mind->battle, mind->who, at) == NONE) {
            sound_steps = step + 1;
        }
    }
    path->step_count = sound_steps != NONE ? sound_steps : path->step_count;
    ways_improve(mind->battle, mind->who, budget, path);
}

bool travel_next(const Mind *mind, Command path, Command *next)
{
    if (travel_opens_door(mind, &path, next)) {
        return true;
    }
    travel_trim(mind, &path, INT16_MAX);
    *next = path;
    return path.step_count > 0;
}
