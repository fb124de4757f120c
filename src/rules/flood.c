#include "rules/flood.h"

#include "rules/movement.h"
#include "rules/peril.h"
#include "rules/use.h"

#include <string.h>

enum {
    UNREACHED = UINT16_MAX,
    /* What ROUTE_THROUGH adds for a square that is taken, shut or trapped. */
    CROWD_COST = 8,
    /* Its factor for harmful ground, in place of the ground's own. */
    PERIL_FACTOR = 15,
};

/* What is known of an anchor: its ground factor in the low bits, once it has been looked at. */
enum {
    FACTOR_MASK = 0x0F,
    IS_SURVEYED = 0x10,
    IS_BARRED = 0x20,
    IS_CROWDED = 0x40,
    IS_NEAR_FOE = 0x80,
};

_Static_assert(PERIL_FACTOR <= (int)FACTOR_MASK &&
                   (PERIL_FACTOR + 1) * DIAGONAL_COST + CROWD_COST < FLOOD_BUCKETS,
               "the dearest step must fit");

static int16_t *queue_bucket(FloodQueue *queue, int cost)
{
    return &queue->heads[(unsigned)cost % FLOOD_BUCKETS];
}

static void queue_push(FloodQueue *queue, Square at, int cost)
{
    int16_t *head = queue_bucket(queue, cost);
    queue->entries[queue->used].x = (uint8_t)at.x;
    queue->entries[queue->used].y = (uint8_t)at.y;
    queue->entries[queue->used].next = *head;
    *head = (int16_t)queue->used++;
    queue->waiting++;
}

/* Takes out the cheapest anchor. */
static Square queue_pop(FloodQueue *queue)
{
    while (*queue_bucket(queue, queue->cost) == NONE) {
        queue->cost++;
    }
    int16_t *head = queue_bucket(queue, queue->cost);
    const Square at = square_at(queue->entries[*head].x, queue->entries[*head].y);
    *head = queue->entries[*head].next;
    queue->waiting--;
    return at;
}

static bool is_perilous(const FloodSearch *search, Square at, bool is_near_foe)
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
    return is_near_foe && search->has_guards && step_guards(battle, search->who, at, guards) > 0;
}

static int survey(const FloodSearch *search, Square at, int facts)
{
    const Battle *battle = search->battle;
    const bool has_room = battle_has_room(battle, search->who, at);
    const int factor = has_room && !battle->setup->has_rough_ground
                           ? 1
                           : ground_factor_on(search->ground, &battle->creatures[search->who], at);
    if (factor == NONE) {
        return facts | IS_SURVEYED | IS_BARRED;
    }
    const bool is_harmful =
        search->route != ROUTE_SHORTEST && peril_under(battle, search->who, at) != NONE;
    if (is_harmful && search->route == ROUTE_SAFE) {
        return facts | IS_SURVEYED | IS_BARRED;
    }
    facts |= IS_SURVEYED | (is_harmful ? PERIL_FACTOR : factor);
    if (!has_room ||
        (search->route != ROUTE_SHORTEST && trap_in_the_way(battle, search->who, at) != NONE)) {
        return facts | (search->route == ROUTE_THROUGH ? IS_CROWDED : IS_BARRED);
    }
    const bool is_shunned =
        search->route == ROUTE_SAFE && is_perilous(search, at, (facts & IS_NEAR_FOE) != 0);
    return is_shunned ? facts | IS_BARRED : facts;
}

/* A bit for each direction in which a step on open ground would better the cost known. Most would
 * not, in no pattern that a processor can foresee, so away from the edges this has no branches. */
static unsigned promising_steps(const FloodSearch *search, Square from, int cost)
{
    const Map *map = search->flood->map;
    const uint16_t *here = &search->flood->costs[map_index(map, from)];
    unsigned steps = 0;
    if (!body_touches_edge(map, body_of_square(from))) {
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
            steps |=
                (unsigned)(here[search->offsets[direction]] > cost + plain_step_cost(direction))
                << direction;
        }
        return steps;
    }
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        steps |= (unsigned)(map_contains(map, square_step(from, direction)) &&
                            here[search->offsets[direction]] > cost + plain_step_cost(direction))
                 << direction;
    }
    return steps;
}

static ALWAYS_INLINE void spread_towards(FloodSearch *search, Square from, const Square *goal)
{
    Flood *flood = search->flood;
    const Battle *battle = search->battle;
    const int here = map_index(flood->map, from);
    const int cost = flood->costs[here];
    unsigned steps =
        cost + STRAIGHT_COST > search->budget ? 0 : promising_steps(search, from, cost);
    CreatureId watchers[NEIGHBOURS_MAX];
    const int watcher_count = steps != 0 && (search->anchors[here] & IS_NEAR_FOE)
                                  ? square_watchers(battle, search->who, from, watchers)
                                  : 0;
    for (; steps != 0; steps &= steps - 1) {
        const Direction direction = (Direction)__builtin_ctz(steps);
        const Square to = square_step(from, direction);
        const int index = here + search->offsets[direction];
        const int ahead = goal != NULL ? least_walk_cost(to, *goal) : 0;
        if (cost + plain_step_cost(direction) + ahead > search->budget ||
            watchers_left(battle, search->who, to, watchers, watcher_count) > 0) {
            continue;
        }
        if (!(search->anchors[index] & IS_SURVEYED)) {
            search->anchors[index] = (uint8_t)survey(search, to, search->anchors[index]);
        }
        const int facts = search->anchors[index];
        const int total = cost + (facts & FACTOR_MASK) * plain_step_cost(direction) +
                          (facts & IS_CROWDED ? CROWD_COST : 0);
        if ((facts & IS_BARRED) || total + ahead > search->budget || total >= flood->costs[index] ||
            (battle->setup->has_obstacles && direction_is_diagonal(direction) &&
             !body_can_step(search->ground, body_moved(battle->creatures[search->who].body, from),
                            direction))) {
            continue;
        }
        flood->costs[index] = (uint16_t)total;
        flood->arrivals[index] = (uint8_t)direction;
        queue_push(&search->queue, to, total + ahead);
    }
}

static void spread(FloodSearch *search, Square from)
{
    spread_towards(search, from, NULL);
}

/* Leaves these anchors to be surveyed, with what is known of them so far. */
static void mark_anchors(FloodSearch *search, Body anchors, uint8_t facts)
{
    const Map *map = search->flood->map;
    const int left = int_max(anchors.at.x, 0);
    const int right = int_min(anchors.at.x + anchors.width, map->width);
    const int bottom = int_min(anchors.at.y + anchors.height, map->height);
    for (int y = int_max(anchors.at.y, 0); y < bottom; y++) {
        uint8_t *row = &search->anchors[map_index(map, square_at(0, y))];
        for (int x = left; x < right; x++) {
            row[x] = (uint8_t)((row[x] & IS_NEAR_FOE) | facts);
        }
    }
}

/* Bare ground needs no survey, but for where the body would overhang the edge or be in a cloud. */
static void mark_ground(FloodSearch *search)
{
    const Battle *battle = search->battle;
    const Map *map = search->flood->map;
    const Body mover = battle->creatures[search->who].body;
    const bool is_bare = setup_is_bare(battle->setup);
    memset(search->anchors, is_bare ? IS_SURVEYED | 1 : 0,
           (size_t)map->width * (size_t)map->height);
    if (!is_bare) {
        return;
    }
    if (mover.width > 1) {
        mark_anchors(search, (Body){square_at(map->width - 1, 0), 1, map->height}, 0);
    }
    if (mover.height > 1) {
        mark_anchors(search, (Body){square_at(0, map->height - 1), map->width, 1}, 0);
    }
    for (int i = 0; i < battle->cloud_count; i++) {
        const Body bounds = {battle->clouds[i].at, CLOUD_SIDE_MAX, CLOUD_SIDE_MAX};
        mark_anchors(search, body_anchors_over(mover, bounds), 0);
    }
}

/* Only beside a foe is it worth asking about guards and free attacks. */
static void mark_creatures(FloodSearch *search)
{
    const Battle *battle = search->battle;
    const Creature *mover = &battle->creatures[search->who];
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *other = &battle->creatures[who];
        if (!creature_stands(other)) {
            continue;
        }
        if (search->route == ROUTE_SAFE && other->side != mover->side) {
            mark_anchors(search, body_anchors_round(mover->body, other->body), IS_NEAR_FOE);
            search->has_guards |= other->is_guarding;
        } else if (setup_is_bare(battle->setup)) {
            mark_anchors(search, body_anchors_over(mover->body, other->body), 0);
        }
    }
}

void flood_prepare(FloodSearch *search, Flood *flood, const Battle *battle, CreatureId who,
                   Route route, int budget)
{
    const Map *map = &battle->setup->map;
    /* Both are too big to clear: only what is used is set. */
    search->flood = flood;
    search->battle = battle;
    search->who = who;
    search->route = route;
    search->budget = int_min(budget, UNREACHED - 1);
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        search->offsets[direction] = map_index(map, square_step(square_at(0, 0), direction));
    }
    flood->map = map;
    search->has_guards = false;
    search->ground = battle_ground(battle);
    if (route == ROUTE_THROUGH && battle->setup->has_fixtures) {
        search->ground = ground_with_doors_open(search->ground, search->tiles);
    }
    mark_ground(search);
    mark_creatures(search);
}

/* Returns the creature's own anchor. */
static Square start_afresh(FloodSearch *search)
{
    Flood *flood = search->flood;
    const Map *map = flood->map;
    search->queue.used = search->queue.waiting = search->queue.cost = 0;
    memset(search->queue.heads, 0xFF, sizeof search->queue.heads);
    memset(flood->costs, 0xFF, (size_t)map->width * (size_t)map->height * sizeof flood->costs[0]);
    flood->count = 1;
    flood->squares[0] = search->battle->creatures[search->who].body.at;
    flood->costs[map_index(map, flood->squares[0])] = 0;
    return flood->squares[0];
}

void flood_begin(FloodSearch *search, Flood *flood, const Battle *battle, CreatureId who,
                 Route route, int budget)
{
    flood_prepare(search, flood, battle, who, route, budget);
    spread(search, start_afresh(search));
}

int flood_seek(FloodSearch *search, Square to)
{
    const Flood *flood = search->flood;
    FloodQueue *queue = &search->queue;
    const Square start = start_afresh(search);
    queue->cost = least_walk_cost(start, to);
    queue_push(queue, start, queue->cost);
    while (queue->waiting > 0) {
        /* Out of the order of cost, a square may be queued more than twice. */
        if (queue->used + DIRECTION_COUNT > COUNT_OF(queue->entries)) {
            spread(search, start_afresh(search));
            return flood_spread_to(search, to);
        }
        const Square at = queue_pop(queue);
        if (square_equal(at, to)) {
            return flood_cost(flood, to);
        }
        if (queue->cost == flood->costs[map_index(flood->map, at)] + least_walk_cost(at, to)) {
            spread_towards(search, at, &to);
        }
    }
    return NONE;
}

bool flood_spread_to_count(FloodSearch *search, int count)
{
    Flood *flood = search->flood;
    while (flood->count < count && search->queue.waiting > 0) {
        const Square at = queue_pop(&search->queue);
        if (search->queue.cost == flood->costs[map_index(flood->map, at)]) {
            flood->squares[flood->count++] = at;
            spread(search, at);
        }
    }
    return flood->count >= count;
}

int flood_spread_to(FloodSearch *search, Square to)
{
    const Flood *flood = search->flood;
    if (!map_contains(flood->map, to)) {
        return NONE;
    }
    /* Nothing still waiting can better a cost that is within a step of the queue's. */
    while (flood->costs[map_index(flood->map, to)] > search->queue.cost + STRAIGHT_COST &&
           flood_spread_to_count(search, flood->count + 1)) {
    }
    return flood_cost(flood, to);
}

void flood_fill(Flood *flood, const Battle *battle, CreatureId who, Route route, int budget,
                FloodGoal *goal, void *context)
{
    FloodSearch search;
    flood_begin(&search, flood, battle, who, route, budget);
    if (goal == NULL) {
        flood_spread_to_count(&search, MAP_SQUARES_MAX);
        return;
    }
    while (!goal(context, flood->squares[flood->count - 1], search.queue.cost) &&
           flood_spread_to_count(&search, flood->count + 1)) {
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
