#include "ai/travel.h"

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

bool travel_find(const Mind *mind, FloodGoal *goal, void *context, Command *path)
{
    Flood flood;
    Quest quest = {goal, context, false};
    flood_fill(&flood, mind->battle, mind->who, ROUTE_THROUGH, INT32_MAX, is_arrival, &quest);
    if (quest.is_found) {
        *path = flood_path(&flood, flood.squares[flood.count - 1]);
    }
    return quest.is_found;
}

void travel_trim(const Mind *mind, Command *path, int budget)
{
    budget = int_min(budget, creature_move_left(mind->self));
    int points = budget;
    Square at = mind->self->body.at;
    for (int step = 0; step < path->step_count; step++) {
        points -= step_cost(mind->battle, mind->who, at, path->steps[step]);
        at = square_step(at, path->steps[step]);
        if (points < 0 || !battle_has_room(mind->battle, mind->who, at)) {
            path->step_count = step;
        }
    }
    ways_improve(mind->battle, mind->who, budget, path);
}
