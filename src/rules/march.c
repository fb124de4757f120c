#include "rules/march.h"

#include "rules/flood.h"
#include "rules/way_in.h"

typedef struct {
    const Battle *battle;
    CreatureId who;
    int cost; /* of the way, once it is found */
} March;

static bool meets_a_foe(void *context, Square at, int cost)
{
    March *march = context;
    CreatureId foes[NEIGHBOURS_MAX];
    if (battle_adjacent_foes(march->battle, march->who, at, foes) == 0) {
        return false;
    }
    march->cost = cost;
    return true;
}

int32_t march_left(const Battle *battle)
{
    int32_t points = STRAIGHT_COST * way_in_least_steps(battle);
    Flood flood;
    for (int who = 0; who < battle->creature_count; who++) {
        if (creature_stands(&battle->creatures[who])) {
            March march = {battle, (CreatureId)who, 0};
            flood_fill(&flood, battle, march.who, ROUTE_THROUGH, INT32_MAX, meets_a_foe, &march);
            points += march.cost;
        }
    }
    return points;
}
