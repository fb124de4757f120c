#include "battle/battle.h"

#include <string.h>

/* Everything before the clouds is in use in every battle. */
#define BATTLE_HEAD_SIZE offsetof(Battle, clouds)

static size_t square_count(const Battle *battle)
{
    return (size_t)battle->setup->map.width * (size_t)battle->setup->map.height;
}

void battle_copy(Battle *to, const Battle *from)
{
    memcpy(to, from, BATTLE_HEAD_SIZE);
    memcpy(to->clouds, from->clouds, (size_t)from->cloud_count * sizeof(Cloud));
    memcpy(to->creatures, from->creatures, (size_t)from->creature_count * sizeof(Creature));
    memcpy(to->occupants, from->occupants, square_count(from));
    memcpy(to->presence, from->presence, battle_presence_size(from));
    if (from->has_own_tiles) {
        memcpy(to->tiles, from->tiles, square_count(from));
    }
}

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

/* Bytes can be compared because battle_open clears the padding and battle_apply writes members. */
bool battle_equal(const Battle *a, const Battle *b)
{
    return same_bytes(a, b, BATTLE_HEAD_SIZE) &&
           same_bytes(a->clouds, b->clouds, (size_t)a->cloud_count * sizeof(Cloud)) &&
           same_bytes(a->creatures, b->creatures, (size_t)a->creature_count * sizeof(Creature)) &&
           same_bytes(a->occupants, b->occupants, square_count(a)) &&
           (!a->has_own_tiles || same_bytes(a->tiles, b->tiles, square_count(a)));
}

const Condition *creature_condition(const Creature *creature, int affect)
{
    for (int i = 0; i < creature->condition_count; i++) {
        if (creature->conditions[i].affect == affect) {
            return &creature->conditions[i];
        }
    }
    return NULL;
}

const Condition *battle_condition_with(const Battle *battle, CreatureId who, States any)
{
    const Creature *creature = &battle->creatures[who];
    for (int i = 0; i < creature->condition_count && creature_is(creature, any); i++) {
        if (battle_affect(battle, creature->conditions[i].affect)->states & any) {
            return &creature->conditions[i];
        }
    }
    return NULL;
}

static bool is_free_for(int occupant, CreatureId who)
{
    return occupant == 0 || occupant == who + 1;
}

/* No body is over two squares a side, so its corners are all of it. */
static bool has_room_for_big(const Battle *battle, CreatureId who, Body body)
{
    const Map *map = &battle->setup->map;
    if (!body_is_on_map(map, body) ||
        (battle->setup->has_obstacles && !body_fits(battle_ground(battle), body))) {
        return false;
    }
    const uint8_t *top = &battle->occupants[map_index(map, body.at)];
    const uint8_t *bottom = body.height > 1 ? top + map->width : top;
    return is_free_for(top[0], who) && is_free_for(top[body.width - 1], who) &&
           is_free_for(bottom[0], who) && is_free_for(bottom[body.width - 1], who);
}

bool battle_has_room(const Battle *battle, CreatureId who, Square at)
{
    const Map *map = &battle->setup->map;
    const Body *body = &battle->creatures[who].body;
    if (!map_contains(map, at) || !is_free_for(battle->occupants[map_index(map, at)], who)) {
        return false;
    }
    if (body->width + body->height > 2) {
        return has_room_for_big(battle, who, body_moved(*body, at));
    }
    return !battle->setup->has_obstacles || ground_terrain(battle_ground(battle), at)->cost > 0;
}

static bool is_a_body(const Creature *creature)
{
    return creature->status <= STATUS_DYING || creature->status == STATUS_POISONED ||
           (creature->status == STATUS_DEAD && (creature->mask & mask_of_kind(EFFECT_RISE)));
}

CreatureId battle_body_on(const Battle *battle, Square square, CreatureId except)
{
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *creature = &battle->creatures[who];
        if (who != except && is_a_body(creature) && body_contains(creature->body, square)) {
            return (CreatureId)who;
        }
    }
    return NONE;
}

bool battle_can_swap(const Battle *battle, CreatureId who, Square at)
{
    const CreatureId other = battle_occupant(battle, at);
    if (other == NONE || other == who) {
        return battle_has_room(battle, who, at);
    }
    const Body own = battle->creatures[who].body;
    const Body body = battle->creatures[other].body;
    return square_equal(body.at, at) && body.width == own.width && body.height == own.height;
}

int battle_range_past_walls(const Battle *battle, Body a, Body b)
{
    if (a.width + a.height + b.width + b.height == 4) {
        return line_is_clear(battle_ground(battle), a.at, b.at) ? square_distance(a.at, b.at)
                                                                : NONE;
    }
    int range = NONE;
    FOR_EACH_SQUARE (from, a) {
        FOR_EACH_SQUARE (to, b) {
            const int distance = square_distance(from, to);
            if ((range == NONE || distance < range) &&
                line_is_clear(battle_ground(battle), from, to)) {
                range = distance;
            }
        }
    }
    return range;
}

/* A big creature is met on several squares, and counted on the first. */
static bool is_listed(const CreatureId *list, int count, CreatureId who)
{
    bool is_found = false;
    for (int i = 0; i < count; i++) {
        is_found |= list[i] == who;
    }
    return is_found;
}

int battle_adjacent_in_crowd(const Battle *battle, Side side, Body body,
                             CreatureId found[static NEIGHBOURS_MAX])
{
    enum {
        ROW_BITS = 4 /* the squares across the biggest body, and one each side */
    };
    const Map *map = &battle->setup->map;
    const int left = int_max(body.at.x - 1, 0);
    const int right = int_min(body.at.x + body.width, map->width - 1);
    const int top = int_max(body.at.y - 1, 0);
    if (left > right) {
        return 0;
    }
    const unsigned span = (2U << (unsigned)(right - left)) - 1;
    unsigned filled = 0;
    for (int y = int_min(body.at.y + body.height, map->height - 1); y >= top; y--) {
        filled =
            filled << ROW_BITS | (presence_from(&battle->presence[y][side], (unsigned)left) & span);
    }
    int count = 0;
    for (; filled != 0 && count < NEIGHBOURS_MAX; filled &= filled - 1) {
        const unsigned bit = (unsigned)__builtin_ctz(filled);
        const int index = (top + (int)(bit / ROW_BITS)) * map->width + left + (int)(bit % ROW_BITS);
        const CreatureId who = (CreatureId)(battle->occupants[index] - 1);
        const Body other = battle->creatures[who].body;
        if ((other.width + other.height == 2 || !is_listed(found, count, who)) &&
            battle_adjacent(battle, body, other)) {
            found[count++] = who;
        }
    }
    return count;
}

bool cloud_covers(const Cloud *cloud, Body body)
{
    FOR_EACH_SQUARE (square, body) {
        const int x = square.x - cloud->at.x;
        const int y = square.y - cloud->at.y;
        if (x >= 0 && y >= 0 && x < CLOUD_SIDE_MAX && y < CLOUD_SIDE_MAX &&
            (cloud->cover >> (unsigned)(y * CLOUD_SIDE_MAX + x) & 1U)) {
            return true;
        }
    }
    return false;
}

int32_t battle_score(const Battle *battle, Side side)
{
    int32_t score = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *foe = &battle->creatures[who];
        if (battle->setup->entrants[who].side != side &&
            !battle_is_summoned(battle, (CreatureId)who) &&
            (foe->has_fallen || foe->side == side || creature_is(foe, STATE_PACIFIED))) {
            score += foe->profile->score;
        }
    }
    return score;
}
