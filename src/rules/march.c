#include "rules/march.h"

#include "rules/flood.h"
#include "rules/movement.h"
#include "rules/peril.h"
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

/* The nearest anchor beside any foe, were the field bare. False if it has no foe. */
static bool find_nearest_place(const Battle *battle, const Creature *walker, Square *place)
{
    int least = INT32_MAX;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *foe = &battle->creatures[who];
        if (foe->side != walker->side && creature_stands(foe)) {
            const Square at =
                body_nearest(body_anchors_round(walker->body, foe->body), walker->body.at);
            const int cost = least_walk_cost(walker->body.at, at);
            *place = cost < least ? at : *place;
            least = int_min(least, cost);
        }
    }
    return least < INT32_MAX;
}

/* Whether it can walk straight there over open ground, which no way that a flood finds can better.
 */
static bool is_straight_walk(const Battle *battle, CreatureId who, Square to)
{
    for (Square at = battle->creatures[who].body.at; !square_equal(at, to);) {
        const Square next = square_at(at.x + int_sign(to.x - at.x), at.y + int_sign(to.y - at.y));
        const Direction direction = direction_between(at, next);
        if (!battle_has_room(battle, who, next) ||
            (!setup_is_bare(battle->setup) &&
             (step_cost(battle, who, at, direction) != plain_step_cost(direction) ||
              peril_under(battle, who, next) != NONE ||
              trap_in_the_way(battle, who, next) != NONE))) {
            return false;
        }
        at = next;
    }
    return true;
}

static int march_of(const Battle *battle, CreatureId who)
{
    const Creature *walker = &battle->creatures[who];
    March march = {battle, who, 0};
    Square place = walker->body.at;
    if (find_nearest_place(battle, walker, &place) &&
        !(is_straight_walk(battle, who, place) &&
          meets_a_foe(&march, place, least_walk_cost(walker->body.at, place)))) {
        Flood flood;
        flood_fill(&flood, battle, who, ROUTE_THROUGH, INT32_MAX, meets_a_foe, &march);
    }
    return march.cost;
}

int32_t march_left(const Battle *battle)
{
    int32_t points = STRAIGHT_COST * way_in_least_steps(battle);
    for (int who = 0; who < battle->creature_count; who++) {
        if (creature_stands(&battle->creatures[who])) {
            points += march_of(battle, (CreatureId)who);
        }
    }
    return points;
}
