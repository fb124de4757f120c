#include "rules/fire.h"

#include "rules/use.h"

#include <string.h>

bool spell_kindles(const Battle *battle, const Spell *spell)
{
    return battle->setup->has_fuel && (spell->tags & TAG_FIRE) != 0 && spell->whom != WHOM_ALLIES &&
           spell->shape != SHAPE_SELF;
}

bool blaze_has(const Battle *battle, const Blaze *blaze, Square square)
{
    const Map *map = &battle->setup->map;
    return blaze->count > 0 && map_contains(map, square) && blaze->is_lit[map_index(map, square)];
}

static void light(Ground ground, Blaze *blaze, Square square)
{
    const Map *map = ground.map;
    if (!map_contains(map, square) || !terrain_burns(ground_terrain(ground, square))) {
        return;
    }
    if (blaze->count == 0) {
        memset(blaze->is_lit, 0, (size_t)map->width * (size_t)map->height);
    }
    if (!blaze->is_lit[map_index(map, square)]) {
        blaze->is_lit[map_index(map, square)] = true;
        blaze->squares[blaze->count++] = square;
    }
}

/* Either end may be something that blocks sight, and a line can start in one but not end there. */
static bool flames_reach(Ground ground, Square from, Square to, int radius)
{
    if (!map_contains(ground.map, to) || square_distance(from, to) > radius) {
        return false;
    }
    return body_is_beside(ground, body_of_square(from), to) || line_is_clear(ground, from, to) ||
           line_is_clear(ground, to, from);
}

static void light_round(Ground ground, Blaze *blaze, Square centre, int radius)
{
    const Body bounds = body_grown(body_of_square(centre), radius);
    FOR_EACH_SQUARE (square, bounds) {
        if (!square_equal(square, centre) && flames_reach(ground, centre, square, radius)) {
            light(ground, blaze, square);
        }
    }
}

static void follow_bursts(Ground ground, Blaze *blaze)
{
    for (int i = 0; i < blaze->count; i++) {
        const Square square = blaze->squares[i];
        light_round(ground, blaze, square, ground_terrain(ground, square)->bursts);
    }
}

/* An area stops at what blocks sight, and lights the face of it. */
static void light_covered(Ground ground, Blaze *blaze, Square square)
{
    light(ground, blaze, square);
    for (int way = NORTH; way < DIRECTION_COUNT; way += 2) {
        const Square next = square_step(square, (Direction)way);
        if (!ground_is_clear(ground, next)) {
            light(ground, blaze, next);
        }
    }
}

void blaze_of_spell(const Battle *battle, const Casting *casting, const Area *area, Blaze *blaze)
{
    const Ground ground = battle_ground(battle);
    blaze->count = 0;
    if (!spell_kindles(battle, battle_spell(battle, casting->spell))) {
        return;
    }
    for (int i = 0; i < area->square_count; i++) {
        light_covered(ground, blaze, area->squares[i]);
    }
    for (int i = 0; i < area->victim_count && area->square_count == 0; i++) {
        const Body body = battle->creatures[area->victims[i]].body;
        FOR_EACH_SQUARE (square, body) {
            light(ground, blaze, square);
        }
    }
    follow_bursts(ground, blaze);
}

void blaze_of_round_end(const Battle *battle, Blaze *blaze)
{
    blaze->count = 0;
    if (!battle->setup->has_fuel || !battle_ground_is_live(battle)) {
        return;
    }
    const Ground ground = battle_ground(battle);
    const Body field = {square_at(0, 0), ground.map->width, ground.map->height};
    FOR_EACH_SQUARE (square, field) {
        if (ground_terrain(ground, square)->is_aflame) {
            light_round(ground, blaze, square, 1);
        }
    }
    follow_bursts(ground, blaze);
}

bool square_bursts(Ground ground, Square square)
{
    const Terrain *terrain = ground_terrain(ground, square);
    return terrain->bursts > 0 && terrain_has_spell(terrain);
}

bool burst_reaches(Ground ground, Square square, Body body)
{
    FOR_EACH_SQUARE (own, body) {
        if (flames_reach(ground, square, own, ground_terrain(ground, square)->bursts)) {
            return true;
        }
    }
    return false;
}
