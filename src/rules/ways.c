#include "rules/ways.h"

#include "rules/attack.h"
#include "rules/movement.h"

#include <string.h>

enum {
    ARRIVAL_HAZARDS_MAX = CLOUDS_MAX + 2 + NEIGHBOURS_MAX,
    MOVE_HAZARDS_MAX = 64, /* as many as are worth telling apart */
    BLOW_BITS = 32,        /* more such blows than that within one move share their bits */
};

/* What meets a body that steps onto an anchor. */
typedef struct {
    uint32_t guards;
    uint8_t perils; /* clouds, traps and harmful ground */
    bool is_barred;
} Arrival;

typedef struct {
    Ways *ways;
    const Battle *battle;
    CreatureId who;
    int budget;
    int hazards_max;
    const Square *goal; /* or NULL */
    int bit_count;
    uint32_t bits[CREATURES_MAX][2]; /* for each foe's free attack, and for its guard's blow */
    bool is_surveyed[MAP_SQUARES_MAX];
    Arrival arrivals[MAP_SQUARES_MAX];
} WaySearch;

static uint32_t blow_bit(WaySearch *search, CreatureId foe, Occasion occasion)
{
    uint32_t *bit = &search->bits[foe][occasion == OCCASION_GUARD];
    if (*bit == 0) {
        *bit = 1U << (search->bit_count++ % BLOW_BITS);
    }
    return *bit;
}

static Arrival arrival_at(WaySearch *search, Square at)
{
    const int index = map_index(search->ways->map, at);
    if (search->is_surveyed[index]) {
        return search->arrivals[index];
    }
    Arrival arrival = {.is_barred = !battle_has_room(search->battle, search->who, at)};
    Hazard hazards[ARRIVAL_HAZARDS_MAX];
    const int count = arrival.is_barred ? 0
                                        : landing_hazards(search->battle, search->who, at, hazards,
                                                          ARRIVAL_HAZARDS_MAX);
    for (int i = 0; i < count; i++) {
        if (hazards[i].attacker == NONE) {
            arrival.perils++;
        } else {
            arrival.guards |= blow_bit(search, hazards[i].attacker, OCCASION_GUARD);
        }
    }
    search->is_surveyed[index] = true;
    search->arrivals[index] = arrival;
    return arrival;
}

static int unmet(uint32_t blows, const Way *way)
{
    int count = 0;
    for (uint32_t fresh = blows & ~way->met; fresh != 0; fresh &= fresh - 1) {
        count++;
    }
    return count;
}

/* Whether `a` is as good as `b` wherever they go next, even past the blows that only `b` has met.
 */
static bool beats(const Way *a, const Way *b)
{
    return a->cost <= b->cost && a->hazards + unmet(b->met, a) <= b->hazards;
}

static bool is_beaten(const Ways *ways, const Way *way)
{
    for (int i = ways->firsts[way->anchor]; i != NONE; i = ways->list[i].rival) {
        if (beats(&ways->list[i], way)) {
            return true;
        }
    }
    return false;
}

/* A way that it beats gives up its place in the list, unless others have been grown from it. */
static void keep(Ways *ways, Way way)
{
    int place = ways->count;
    if (place == WAYS_MAX) {
        return;
    }
    for (int16_t *link = &ways->firsts[way.anchor]; *link != NONE;) {
        Way *old = &ways->list[*link];
        old->is_beaten = beats(&way, old);
        if (old->is_beaten) {
            place = *link > way.before ? *link : place;
            *link = old->rival;
        } else {
            link = &old->rival;
        }
    }
    way.rival = ways->firsts[way.anchor];
    ways->firsts[way.anchor] = (int16_t)place;
    ways->list[place] = way;
    ways->count += place == ways->count;
}

/* Of the watchers whom a step to `to` leaves, counts those who strike each time, and adds to `once`
 * those who do not. */
static int free_attacks(WaySearch *search, Square to, const CreatureId *watchers, int count,
                        uint32_t *once)
{
    int attacks = 0;
    for (int i = 0; i < count; i++) {
        if (watchers_left(search->battle, search->who, to, &watchers[i], 1) == 0) {
            continue;
        }
        if (creature_reacts_freely(&search->battle->creatures[watchers[i]])) {
            *once |= blow_bit(search, watchers[i], OCCASION_FREE);
        } else {
            attacks++;
        }
    }
    return attacks;
}

/* The hazards that a way has yet to meet, however it goes on: the free attacks of those who watch
 * all round them and are not beside the goal, and what lies on the goal itself. */
static int hazards_ahead(WaySearch *search, const Way *way, Square from, const CreatureId *watchers,
                         int count)
{
    if (search->goal == NULL || square_equal(from, *search->goal)) {
        return 0;
    }
    int ahead = arrival_at(search, *search->goal).perils;
    for (int i = 0; i < count; i++) {
        if (!creature_is_distracted(&search->battle->creatures[watchers[i]])) {
            uint32_t once = 0;
            ahead += free_attacks(search, *search->goal, &watchers[i], 1, &once);
            ahead += unmet(once, way);
        }
    }
    return ahead;
}

static void grow(WaySearch *search, int number)
{
    const Battle *battle = search->battle;
    Ways *ways = search->ways;
    const Way way = ways->list[number];
    const Square from = square_at(way.anchor % ways->map->width, way.anchor / ways->map->width);
    CreatureId watchers[NEIGHBOURS_MAX];
    const int watcher_count = square_watchers(battle, search->who, from, watchers);
    if (way.hazards + hazards_ahead(search, &way, from, watchers, watcher_count) >
        search->hazards_max) {
        return;
    }
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        const Square to = square_step(from, direction);
        const int budget = search->budget - (search->goal ? least_walk_cost(to, *search->goal) : 0);
        /* Most steps are ruled out at the least that they could come to. */
        Way next = way;
        next.anchor = (int16_t)map_index(ways->map, to);
        next.cost = (int16_t)(way.cost + plain_step_cost(direction));
        if (next.cost > budget || !map_contains(ways->map, to) || is_beaten(ways, &next)) {
            continue;
        }
        uint32_t once = 0;
        const int left = free_attacks(search, to, watchers, watcher_count, &once);
        if (way.hazards + left > search->hazards_max) {
            continue;
        }
        const Arrival arrival = arrival_at(search, to);
        once |= arrival.guards;
        const int cost = arrival.is_barred ? NONE : step_cost(battle, search->who, from, direction);
        next.cost = (int16_t)(way.cost + cost);
        next.hazards = (int16_t)(way.hazards + left + arrival.perils + unmet(once, &way));
        next.met |= once;
        next.before = (int16_t)number;
        next.step = (uint8_t)direction;
        if (cost != NONE && next.cost <= budget && next.hazards <= search->hazards_max &&
            !is_beaten(ways, &next)) {
            keep(ways, next);
        }
    }
}

static void search_ways(Ways *ways, const Battle *battle, CreatureId who, int budget,
                        const Square *goal, int hazards_max)
{
    const Map *map = &battle->setup->map;
    const size_t squares = (size_t)map->width * (size_t)map->height;
    /* Both are too big to clear: only what is used is set. */
    WaySearch search;
    search.ways = ways;
    search.battle = battle;
    search.who = who;
    search.budget = budget;
    search.hazards_max = hazards_max;
    search.goal = goal;
    search.bit_count = 0;
    memset(search.bits, 0, (size_t)battle->creature_count * sizeof search.bits[0]);
    memset(search.is_surveyed, 0, squares * sizeof search.is_surveyed[0]);
    memset(ways->firsts, 0xFF, squares * sizeof ways->firsts[0]);
    ways->map = map;
    ways->count = 0;

    /* Every way meets the guards beside the goal, so they are counted from the start. */
    Way start = {.anchor = (int16_t)map_index(map, battle->creatures[who].body.at), .before = NONE};
    const uint32_t last_guards = goal ? arrival_at(&search, *goal).guards : 0;
    start.hazards = (int16_t)unmet(last_guards, &start);
    start.met = last_guards;
    keep(ways, start);
    for (int i = 0; i < ways->count; i++) {
        if (!ways->list[i].is_beaten) {
            grow(&search, i);
        }
    }
}

void ways_find(Ways *ways, const Battle *battle, CreatureId who, int budget)
{
    search_ways(ways, battle, who, budget, NULL, INT16_MAX);
}

const Way *ways_best(const Ways *ways, Square to)
{
    const Way *best = NULL;
    int i = map_contains(ways->map, to) ? ways->firsts[map_index(ways->map, to)] : NONE;
    for (; i != NONE; i = ways->list[i].rival) {
        if (best == NULL || way_rank(&ways->list[i]) < way_rank(best)) {
            best = &ways->list[i];
        }
    }
    return best;
}

Command ways_path(const Ways *ways, const Way *way)
{
    int length = 0;
    for (const Way *part = way; part->before != NONE; part = &ways->list[part->before]) {
        length++;
    }
    Command move = {.kind = COMMAND_MOVE, .step_count = int_min(length, STEPS_MAX)};
    for (const Way *part = way; length-- > 0; part = &ways->list[part->before]) {
        if (length < STEPS_MAX) {
            move.steps[length] = part->step;
        }
    }
    return move;
}

void ways_improve(const Battle *battle, CreatureId who, int budget, Command *move)
{
    Hazard hazards[MOVE_HAZARDS_MAX];
    const int count = move_hazards(battle, who, move, hazards, MOVE_HAZARDS_MAX);
    if (count == 0) {
        return;
    }
    Square goal = battle->creatures[who].body.at;
    for (int i = 0; i < move->step_count; i++) {
        goal = square_step(goal, move->steps[i]);
    }
    Ways ways;
    search_ways(&ways, battle, who, budget, &goal, count - 1);
    const Way *best = ways_best(&ways, goal);
    if (best != NULL) {
        *move = ways_path(&ways, best);
    }
}
