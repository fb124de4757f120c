#include "rules/reach.h"

#include "rules/movement.h"

#include <string.h>

enum {
    UNREACHED = UINT16_MAX,
    INDEX_BITS = 14,
    /* What ROUTE_THROUGH adds for a square that somebody is on. */
    CROWD_COST = 8,
};
_Static_assert(MAP_SQUARES_MAX <= 1 << INDEX_BITS, "a queue entry holds a square's index");

/* What is known of an anchor: its ground factor in the low bits, once it has been looked at. */
enum {
    FACTOR_MASK = 0x0F,
    IS_SURVEYED = 0x10,
    IS_BARRED = 0x20,
    IS_CROWDED = 0x40
};

/* A step's cost hangs only on the square entered and on being diagonal, so no square is bettered
 * more than twice. */
typedef struct {
    int count;
    uint32_t entries[2 * MAP_SQUARES_MAX];
} Queue;

typedef struct {
    Flood *flood;
    const Battle *battle;
    CreatureId who;
    Route route;
    int budget;
    bool has_guards;
    uint8_t anchors[MAP_SQUARES_MAX];
    Queue queue;
} Search;

static void queue_push(Queue *queue, uint32_t entry)
{
    int place = queue->count++;
    for (; place > 0 && queue->entries[(place - 1) / 2] > entry; place = (place - 1) / 2) {
        queue->entries[place] = queue->entries[(place - 1) / 2];
    }
    queue->entries[place] = entry;
}

static uint32_t queue_pop(Queue *queue)
{
    const uint32_t least = queue->entries[0];
    const uint32_t last = queue->entries[--queue->count];
    int place = 0;
    for (int child = 1; child < queue->count; child = 2 * place + 1) {
        child += child + 1 < queue->count && queue->entries[child + 1] < queue->entries[child];
        if (queue->entries[child] >= last) {
            break;
        }
        queue->entries[place] = queue->entries[child];
        place = child;
    }
    queue->entries[place] = last;
    return least;
}

static bool is_perilous(const Search *search, Square at)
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
    return search->has_guards && step_guards(battle, search->who, at, guards) > 0;
}

/* The anchor must be on the map. */
static int survey(Search *search, Square at)
{
    uint8_t *known = &search->anchors[map_index(search->flood->map, at)];
    if (*known == 0) {
        const int factor = ground_factor(search->battle, search->who, at);
        int facts = IS_SURVEYED | (factor == NONE ? IS_BARRED : factor);
        if (factor != NONE && !battle_has_room(search->battle, search->who, at)) {
            facts |= search->route == ROUTE_THROUGH ? IS_CROWDED : IS_BARRED;
        } else if (factor != NONE && search->route == ROUTE_SAFE && is_perilous(search, at)) {
            facts |= IS_BARRED;
        }
        *known = (uint8_t)facts;
    }
    return *known;
}

static void spread(Search *search, Square from, int cost)
{
    Flood *flood = search->flood;
    const Battle *battle = search->battle;
    CreatureId foes[NEIGHBOURS_MAX];
    const bool may_provoke =
        search->route == ROUTE_SAFE && battle_adjacent_foes(battle, search->who, from, foes) > 0;
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        const Square to = square_step(from, direction);
        const int index = map_index(flood->map, to);
        if (!map_contains(flood->map, to) || flood->costs[index] <= cost + STRAIGHT_COST) {
            continue;
        }
        const int facts = survey(search, to);
        const bool is_diagonal = direction_is_diagonal(direction);
        const int total = cost + (facts & IS_CROWDED ? CROWD_COST : 0) +
                          (facts & FACTOR_MASK) * (is_diagonal ? DIAGONAL_COST : STRAIGHT_COST);
        if ((facts & IS_BARRED) || total > search->budget || total >= flood->costs[index] ||
            (is_diagonal && battle->setup->has_obstacles &&
             step_cost(battle, search->who, from, direction) == NONE) ||
            (may_provoke && step_punishers(battle, search->who, from, to, foes) > 0)) {
            continue;
        }
        flood->costs[index] = (uint16_t)total;
        flood->arrivals[index] = (uint8_t)direction;
        queue_push(&search->queue, (uint32_t)total << INDEX_BITS | (uint32_t)index);
    }
}

static bool any_guard(const Battle *battle, CreatureId who)
{
    for (int i = 0; i < battle->creature_count; i++) {
        const Creature *other = &battle->creatures[i];
        if (other->is_guarding && other->side != battle->creatures[who].side) {
            return true;
        }
    }
    return false;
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
    search.has_guards = route == ROUTE_SAFE && any_guard(battle, who);
    search.queue.count = 0;
    memset(search.anchors, 0, squares);
    memset(flood->costs, 0xFF, squares * sizeof flood->costs[0]);
    flood->map = map;
    flood->count = 0;

    const int origin = map_index(map, battle->creatures[who].body.at);
    flood->costs[origin] = 0;
    queue_push(&search.queue, (uint32_t)origin);
    while (search.queue.count > 0) {
        const uint32_t entry = queue_pop(&search.queue);
        const int index = (int)(entry & ((1U << INDEX_BITS) - 1));
        const int cost = (int)(entry >> INDEX_BITS);
        if (cost != flood->costs[index]) {
            continue;
        }
        const Square at = square_at(index % map->width, index / map->width);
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
