#include "rules/way_in.h"

#include "rules/use.h"

typedef struct {
    WayIn *way;
    const Battle *battle;
    Ground ground;
    uint8_t tiles[MAP_SQUARES_MAX];
    Square queue[MAP_SQUARES_MAX];
    int count;
} WaySearch;

bool trigger_can_be_sought(const Battle *battle, int trigger)
{
    const When *when = &battle_trigger(battle, trigger)->when;
    return (when->kind == WHEN_ENTER ||
            (when->kind == WHEN_USE && square_is_usable(battle, when->zone.at))) &&
           trigger_is_armed(battle, trigger);
}

bool body_trespasses(const Battle *battle, Body body)
{
    const Setup *setup = battle->setup;
    for (int i = 0; i < setup->trigger_count && setup->losing != 0; i++) {
        const When *when = &setup->triggers[i].when;
        if ((setup->losing & trigger_bit(i)) && when->kind == WHEN_ENTER &&
            body_is_in_zone(body, when->zone) && trigger_is_armed(battle, i)) {
            return true;
        }
    }
    return false;
}

static void begin(WaySearch *search, WayIn *way, const Battle *battle)
{
    way->map = &battle->setup->map;
    for (int i = 0; i < way->map->width * way->map->height; i++) {
        way->steps[i] = NONE;
    }
    search->way = way;
    search->battle = battle;
    search->ground = ground_with_doors_open(battle_ground(battle), search->tiles);
    search->count = 0;
}

static void visit(WaySearch *search, Square square, int steps)
{
    if (ground_is_passable(search->ground, square) && way_in_steps(search->way, square) == NONE &&
        !body_trespasses(search->battle, body_of_square(square))) {
        search->way->steps[map_index(search->way->map, square)] = (int16_t)steps;
        search->queue[search->count++] = square;
    }
}

static void spread(WaySearch *search)
{
    for (int i = 0; i < search->count; i++) {
        const Square from = search->queue[i];
        for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction += 2) {
            visit(search, square_step(from, direction), way_in_steps(search->way, from) + 1);
        }
    }
}

void way_in_to_zone(WayIn *way, const Battle *battle, Zone zone)
{
    WaySearch search;
    begin(&search, way, battle);
    const Body squares = {zone.at, zone.width, zone.height};
    FOR_EACH_SQUARE (square, squares) {
        visit(&search, square, 0);
    }
    spread(&search);
}

void way_in_to_trigger(WayIn *way, const Battle *battle, int trigger)
{
    const When *when = &battle_trigger(battle, trigger)->when;
    if (when->kind == WHEN_ENTER) {
        way_in_to_zone(way, battle, when->zone);
        return;
    }
    WaySearch search;
    begin(&search, way, battle);
    for (Direction direction = NORTH; direction < DIRECTION_COUNT; direction++) {
        const Square side = square_step(when->zone.at, direction);
        if (body_is_beside(battle_ground(battle), body_of_square(side), when->zone.at)) {
            visit(&search, side, 0);
        }
    }
    spread(&search);
}

int way_in_least_steps(const Battle *battle)
{
    int least = NONE;
    for (int trigger = 0; trigger < battle->setup->trigger_count; trigger++) {
        if (!trigger_can_be_sought(battle, trigger) ||
            battle_trigger(battle, trigger)->deeds.count == 0) {
            continue;
        }
        WayIn way;
        way_in_to_trigger(&way, battle, trigger);
        for (int who = 0; who < battle->creature_count; who++) {
            const Creature *creature = &battle->creatures[who];
            const int steps = way_in_steps(&way, creature->body.at);
            if (entrant_is_of_party(&battle->setup->entrants[who]) && creature_stands(creature) &&
                steps != NONE && (least == NONE || steps < least)) {
                least = steps;
            }
        }
    }
    return int_max(least, 0);
}
