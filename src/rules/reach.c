#include "rules/reach.h"

#include "rules/movement.h"

#include <string.h>

enum {
    UNREACHED = UINT16_MAX,
    /* What ROUTE_THROUGH adds for a square that somebody is on. */
    CROWD_COST = 8,
    /* More than the dearest step, so that the costs still waiting never share a bucket. */
    BUCKET_COUNT = 64,
};

/* What is known of an anchor: its ground factor in the low bits, once it has been looked at. */
enum {
    FACTOR_MASK = 0x0F,
    IS_SURVEYED = 0x10,
    IS_BARRED = 0x20,
    IS_CROWDED = 0x40,
    IS_NEAR_FOE = 0x80,
};

/* Anchors waiting their turn, in a list for each cost. A step's cost hangs only on the square
 * entered and on being diagonal, so no square is queued more than twice. */
typedef struct {
    int used;
    int waiting;
    int16_t heads[BUCKET_COUNT];
    struct {
        Square at;
        int16_t next;
    } entries[2 * MAP_SQUARES_MAX];
} Queue;

typedef struct {
    Flood *flood;
    const Battle *battle;
    CreatureId who;
    Route route;
    int budget;
    uint8_t anchors[MAP_SQUARES_MAX];
    Queue queue;
} Search;

static void queue_push(Queue *queue, Square at, int cost)
{
    int16_t *head = &queue->heads[cost % BUCKET_COUNT];
    queue->entries[queue->used].at = at;
    queue->entries[queue->used].next = *head;
    *head = (int16_t)queue->used++;
    queue->waiting++;
}

/* Raises `*cost` to that of the cheapest anchor, and takes it out. */
static Square queue_pop(Queue *queue, int *cost)
{
    while (queue->heads[*cost % BUCKET_COUNT] == NONE) {
        (*cost)++;
    }
    int16_t *head = &queue->heads[*cost % BUCKET_COUNT];
    const Square at = queue->entries[*head].at;
    *head = queue->entries[*head].next;
    queue->waiting--;
    return at;
}

static bool is_perilous(const Search *search, Square at, bool is_near_foe)
{
    const Battle *battle = search->battle;
    const Body body = body_moved(battle->creatures[search->who].body, at);
    for (int i = 0; i < battle->cloud_count; i++) {
        if (cloud_covers(&battle->clouds[i], body) &&
            cloud_threatens(battle, &battle->clouds[i], search->who)) {
            return true;
        }
    }
    CreatureId guards[NEIGHBOURS_MAX];
    return is_near_foe && step_guards(battle, search->who, at, guards) > 0;
}

static int survey(const Search *search, Square at, int facts)
{
    const int factor = ground_factor(search->battle, search->who, at);
    facts |= IS_SURVEYED | (factor == NONE ? IS_BARRED : factor);
    if (factor != NONE && !battle_has_room(search->battle, search->who, at)) {
        return facts | (search->route == ROUTE_THROUGH ? IS_CROWDED : IS_BARRED);
    }
    if (search->route != ROUTE_SHORTEST &&
        trap_in_the_way(search->battle, search->who, at) != NONE) {
        return facts | (search->route == ROUTE_THROUGH ? IS_CROWDED : IS_BARRED);
    }
    const bool is_shunned = factor != NONE && search->route == ROUTE_SAFE &&
                            is_perilous(search, at, (facts & IS_NEAR_FOE) != 0);
    return is_shunned ? facts | IS_BARRED : facts;
}

/* The foes who would strike if the mover left their reach from this anchor. */
typedef struct {
    int count;
    CreatureId list[NEIGHBOURS_MAX];
} Watchers;

static bool leaves_any(const Search *search, const Watchers *watchers, Square to)
{
    const Creature *creatures = search->battle->creatures;
    for (int i = 0; i < watchers->count; i++) {
        if (!battle_adjacent(search->battle, body_moved(creatures[search->who].body, to),
                             creatures[watchers->list[i]].body)) {
            return true;
        }
    }
    return false;
}

static void spread(Search *search, Square from, int cost)
{
    Flood *flood = search->flood;
    const Battle *battle = search->battle;
    const Map *map = flood->map;
    Watchers watchers;
    watchers.count = search->anchors[map_index(map, from)] & IS_NEAR_FOE
                         ? square_watchers(battle, search->who, from, watchers.list)
                         : 0;
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        const Square to = square_step(from, direction);
        const int index = map_index(map, to);
        const bool is_diagonal = direction_is_diagonal(direction);
        const int plain = is_diagonal ? DIAGONAL_COST : STRAIGHT_COST;
        if (!map_contains(map, to) || flood->costs[index] <= cost + plain ||
            cost + plain > search->budget || leaves_any(search, &watchers, to)) {
            continue;
        }
        if (!(search->anchors[index] & IS_SURVEYED)) {
            search->anchors[index] = (uint8_t)survey(search, to, search->anchors[index]);
        }
        const int facts = search->anchors[index];
        const int total =
            cost + (facts & FACTOR_MASK) * plain + (facts & IS_CROWDED ? CROWD_COST : 0);
        if ((facts & IS_BARRED) || total > search->budget || total >= flood->costs[index] ||
            (is_diagonal && battle->setup->has_obstacles &&
             step_cost(battle, search->who, from, direction) == NONE)) {
            continue;
        }
        flood->costs[index] = (uint16_t)total;
        flood->arrivals[index] = (uint8_t)direction;
        queue_push(&search->queue, to, total);
    }
}

/* Only on the anchors marked here is it worth asking about guards and free attacks. */
static void mark_near_foes(Search *search)
{
    const Battle *battle = search->battle;
    const Creature *mover = &battle->creatures[search->who];
    for (int other = 0; other < battle->creature_count; other++) {
        const Creature *foe = &battle->creatures[other];
        if (foe->side == mover->side || !creature_stands(foe)) {
            continue;
        }
        const Body anchors = body_anchors_round(mover->body, foe->body);
        FOR_EACH_SQUARE (at, anchors) {
            if (map_contains(search->flood->map, at)) {
                search->anchors[map_index(search->flood->map, at)] = IS_NEAR_FOE;
            }
        }
    }
}

void flood_fill(Flood *flood, const Battle *battle, CreatureId who, Route route, int budget,
                FloodGoal *goal, void *context)
{
    const Map *map = &battle->setup->map;
    const size_t squares = (size_t)map->width * (size_t)map->height;
    Search search; /* too big to clear: only what is used is set */
    search.flood = flood;
    search.battle = battle;
    search.who = who;
    search.route = route;
    search.budget = int_min(budget, UNREACHED - 1);
    search.queue.used = search.queue.waiting = 0;
    memset(search.queue.heads, 0xFF, sizeof search.queue.heads);
    memset(search.anchors, 0, squares);
    memset(flood->costs, 0xFF, squares * sizeof flood->costs[0]);
    flood->map = map;
    flood->count = 0;
    if (route == ROUTE_SAFE) {
        mark_near_foes(&search);
    }

    const Square origin = battle->creatures[who].body.at;
    flood->costs[map_index(map, origin)] = 0;
    queue_push(&search.queue, origin, 0);
    for (int cost = 0; search.queue.waiting > 0;) {
        const Square at = queue_pop(&search.queue, &cost);
        if (cost != flood->costs[map_index(map, at)]) {
            continue;
        }
        flood->squares[flood->count++] = at;
        if (goal != NULL && goal(context, at, cost)) {
            return;
        }
        spread(&search, at, cost);
    }
}

int flood_cost(const Flood *flood, Square at)
{
    if (!map_contains(flood->map, at) || flood->costs[map_index(flood->map, at)] == UNREACHED) {
        return NONE;
    }
    return flood->costs[map_index(flood->map, at)];
}

static Square step_back(const Flood *flood, Square at)
{
    return square_step(at, direction_turn(flood->arrivals[map_index(flood->map, at)], 4));
}

Command flood_path(const Flood *flood, Square to)
{
    int length = 0;
    for (Square at = to; flood_cost(flood, at) > 0; at = step_back(flood, at)) {
        length++;
    }
    Command move = {.kind = COMMAND_MOVE, .step_count = int_min(length, STEPS_MAX)};
    for (Square at = to; length-- > 0; at = step_back(flood, at)) {
        if (length < STEPS_MAX) {
            move.steps[length] = flood->arrivals[map_index(flood->map, at)];
        }
    }
    return move;
}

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
