#include "rules/reach.h"

#include "rules/movement.h"

void reach_compute(Reach *reach, const Battle *battle, CreatureId who)
{
    const int budget = creature_move_left(&battle->creatures[who]);
    flood_fill(&reach->shortest, battle, who, ROUTE_SHORTEST, budget, NULL, NULL);
    flood_fill(&reach->safe, battle, who, ROUTE_SAFE, budget, NULL, NULL);
    ways_find(&reach->ways, battle, who, budget);
}

/* Only a field with more than WAYS_MAX ways leaves an anchor with none but the shortest. */
Command reach_path(const Reach *reach, Square to)
{
    if (flood_cost(&reach->safe, to) != NONE) {
        return flood_path(&reach->safe, to);
    }
    const Way *way = ways_best(&reach->ways, to);
    return way ? ways_path(&reach->ways, way) : flood_path(&reach->shortest, to);
}

int reach_cost(const Reach *reach, Square to)
{
    if (flood_cost(&reach->safe, to) != NONE) {
        return flood_cost(&reach->safe, to);
    }
    const Way *way = ways_best(&reach->ways, to);
    return way ? way->cost : flood_cost(&reach->shortest, to);
}

int reach_rank(const Reach *reach, Square to)
{
    const Way *way = ways_best(&reach->ways, to);
    return way ? way_rank(way) : INT32_MAX;
}
