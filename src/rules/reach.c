#include "rules/reach.h"

#include "rules/movement.h"

void reach_compute(Reach *reach, const Battle *battle, CreatureId who)
{
    const int budget = creature_move_left(&battle->creatures[who]);
    flood_fill(&reach->shortest, battle, who, ROUTE_SHORTEST, budget, NULL, NULL);
    flood_fill(&reach->safe, battle, who, ROUTE_SAFE, budget, NULL, NULL);
}

const Flood *reach_route(const Reach *reach, Square to)
{
    if (flood_cost(&reach->safe, to) != NONE) {
        return &reach->safe;
    }
    return flood_cost(&reach->shortest, to) != NONE ? &reach->shortest : NULL;
}
