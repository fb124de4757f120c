#include "rules/use.h"

#include "battle/triggers.h"

enum {
    EVEN_FORCE_CHANCE = 40,
    CHANCE_PER_MIGHT = 5,
    CHANCE_PER_HELPER = 10,
    LEAST_FORCE_CHANCE = 10,
    MOST_FORCE_CHANCE = 90,
    LARGE_MIGHT = 3,
};

static bool is_door(const Map *map, const Terrain *terrain, bool is_open)
{
    return terrain_is_usable(terrain) && (terrain->cost > 0) == is_open &&
           (map->terrains[terrain->becomes.index].cost > 0) != is_open;
}

bool square_is_usable(const Battle *battle, Square square)
{
    return map_contains(&battle->setup->map, square) &&
           terrain_is_usable(ground_terrain(battle_ground(battle), square));
}

bool square_is_shut_door(Ground ground, Square square)
{
    return map_contains(ground.map, square) &&
           is_door(ground.map, ground_terrain(ground, square), false);
}

bool square_is_open_door(Ground ground, Square square)
{
    return map_contains(ground.map, square) &&
           is_door(ground.map, ground_terrain(ground, square), true);
}

bool body_is_beside(Ground ground, Body body, Square square)
{
    const Square own = body_nearest(body, square);
    return body_is_near(body, body_of_square(square)) &&
           (own.x == square.x || own.y == square.y ||
            ground_is_clear(ground, square_at(own.x, square.y)) ||
            ground_is_clear(ground, square_at(square.x, own.y)));
}

static bool is_listed(const UseForecast *forecast, Square square)
{
    for (int i = 0; i < forecast->count; i++) {
        if (square_equal(forecast->squares[i], square)) {
            return true;
        }
    }
    return false;
}

/* Doors of one kind that touch along a side are one gate. */
static void gather_gate(Ground ground, UseForecast *forecast)
{
    for (int i = 0; i < forecast->count; i++) {
        for (int way = NORTH; way < DIRECTION_COUNT; way += 2) {
            const Square next = square_step(forecast->squares[i], (Direction)way);
            if (forecast->count < GATE_SQUARES_MAX && map_contains(ground.map, next) &&
                ground_terrain(ground, next) == forecast->before && !is_listed(forecast, next)) {
                forecast->squares[forecast->count++] = next;
            }
        }
    }
}

bool creature_holds_doors(const Creature *creature)
{
    return creature->is_guarding && !creature_is_fleeing(creature) &&
           !creature_is(creature, STATE_HELPLESS | STATE_IDLE | STATE_PACIFIED);
}

static int might_of(const Creature *creature)
{
    const Profile *profile = creature->profile;
    return profile->strength_damage + profile->level / 2 + (profile->is_large ? LARGE_MIGHT : 0);
}

static int chance_against(const Creature *forcer, const Creature *holder, int helpers)
{
    return int_clamp(EVEN_FORCE_CHANCE + CHANCE_PER_MIGHT * (might_of(forcer) - might_of(holder)) -
                         CHANCE_PER_HELPER * helpers,
                     LEAST_FORCE_CHANCE, MOST_FORCE_CHANCE);
}

int force_chance(const Creature *forcer, const Creature *holder)
{
    return chance_against(forcer, holder, 0);
}

bool body_is_beside_gate(Ground ground, Body body, const UseForecast *forecast)
{
    for (int i = 0; i < forecast->count; i++) {
        if (body_is_beside(ground, body, forecast->squares[i])) {
            return true;
        }
    }
    return false;
}

static void find_holders(const Battle *battle, const Creature *user, UseForecast *forecast)
{
    const Creature *strongest = NULL;
    int holders = 0;
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *other = &battle->creatures[who];
        if (other->side == user->side || !creature_holds_doors(other) ||
            !body_is_beside_gate(battle_ground(battle), other->body, forecast)) {
            continue;
        }
        holders++;
        if (strongest == NULL || might_of(other) > might_of(strongest)) {
            strongest = other;
            forecast->holder = (CreatureId)who;
        }
    }
    if (strongest != NULL) {
        forecast->chance = chance_against(user, strongest, holders - 1);
    }
}

UseForecast use_forecast(const Battle *battle, Use use)
{
    const Ground ground = battle_ground(battle);
    const Terrain *terrain = ground_terrain(ground, use.at);
    UseForecast forecast = {.before = terrain,
                            .after = &ground.map->terrains[terrain->becomes.index],
                            .count = 1,
                            .squares = {use.at},
                            .holder = NONE,
                            .chance = 100};
    if ((terrain->cost > 0) != (forecast.after->cost > 0)) {
        gather_gate(ground, &forecast);
    }
    if (square_is_shut_door(ground, use.at)) {
        find_holders(battle, &battle->creatures[use.who], &forecast);
    }
    return forecast;
}

Refusal use_check(const Battle *battle, Use use)
{
    const Creature *user = &battle->creatures[use.who];
    const Body body = body_moved(user->body, use.from);
    if (!square_is_usable(battle, use.at)) {
        return REFUSED_NOTHING_TO_USE;
    }
    if (!body_is_beside(battle_ground(battle), body, use.at)) {
        return REFUSED_NOT_BESIDE;
    }
    const UseForecast forecast = use_forecast(battle, use);
    if (!terrain_is_usable(forecast.after) && use_would_waste_trigger(battle, use.who, use.at)) {
        return REFUSED_STUCK;
    }
    for (int i = 0; i < forecast.count && forecast.after->cost == 0; i++) {
        if (body_contains(body, forecast.squares[i]) ||
            battle_body_on(battle, forecast.squares[i], use.who) != NONE) {
            return REFUSED_BODY_IN_THE_WAY;
        }
    }
    return user->move_left < USE_COST ? REFUSED_NO_MOVEMENT : ALLOWED;
}

int use_squares_beside(const Battle *battle, CreatureId who, Square from,
                       Square squares[static NEIGHBOURS_MAX])
{
    const Body body = body_moved(battle->creatures[who].body, from);
    const Body round = body_grown(body, 1);
    int count = 0;
    FOR_EACH_SQUARE (square, round) {
        if (!body_contains(body, square) && square_is_usable(battle, square) &&
            body_is_beside(battle_ground(battle), body, square)) {
            squares[count++] = square;
        }
    }
    return count;
}

Ground ground_with_doors_open(Ground ground, uint8_t tiles[static MAP_SQUARES_MAX])
{
    const Map *map = ground.map;
    uint8_t opened[MAP_TERRAINS_MAX];
    for (int i = 0; i < map->terrain_count; i++) {
        const Terrain *terrain = &map->terrains[i];
        opened[i] = (uint8_t)(is_door(map, terrain, false) ? terrain->becomes.index : i);
    }
    for (int i = 0; i < map->width * map->height; i++) {
        tiles[i] = opened[ground.tiles[i]];
    }
    return (Ground){map, tiles};
}
