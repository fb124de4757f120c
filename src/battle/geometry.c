#include "battle/geometry.h"

Direction direction_between(Square from, Square to)
{
    static const Direction by_signs[3][3] = {
        {NORTH_WEST, NORTH, NORTH_EAST}, {WEST, NORTH, EAST}, {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    /* 12/29 is the tangent of a sixteenth of a turn, where one direction gives way to the next. */
    const int x_sign = abs(dx) * 29 < abs(dy) * 12 ? 0 : int_sign(dx);
    const int y_sign = abs(dy) * 29 < abs(dx) * 12 ? 0 : int_sign(dy);
    return by_signs[y_sign + 1][x_sign + 1];
}

/* The line keeps between its ends, so if they are on the map then all of it is. */
static ALWAYS_INLINE bool line_is_open(Ground ground, Square a, Square b,
                                       bool (*is_open)(const Terrain *))
{
    const Map *map = ground.map;
    if (!map_contains(map, a) || !map_contains(map, b)) {
        return square_equal(a, b);
    }
    const int dx = abs(b.x - a.x);
    const int dy = abs(b.y - a.y);
    const int across = int_sign(b.x - a.x);
    const int along = int_sign(b.y - a.y) * map->width;
    /* Positive when the line next crosses a column's edge, negative a row's, zero a corner. */
    int lead = dx - dy;
    for (int at = map_index(map, a), end = map_index(map, b); at != end;) {
        if (lead == 0 && !is_open(&map->terrains[ground.tiles[at + across]]) &&
            !is_open(&map->terrains[ground.tiles[at + along]])) {
            return false;
        }
        at += (lead >= 0 ? across : 0) + (lead <= 0 ? along : 0);
        lead += (lead <= 0 ? 2 * dx : 0) - (lead >= 0 ? 2 * dy : 0);
        if (!is_open(&map->terrains[ground.tiles[at]])) {
            return false;
        }
    }
    return true;
}

static bool is_clear(const Terrain *terrain)
{
    return !terrain_blocks_sight(terrain);
}

static bool is_passable(const Terrain *terrain)
{
    return terrain->cost > 0;
}

static bool is_leapable(const Terrain *terrain)
{
    return is_passable(terrain) || (is_clear(terrain) && terrain->is_leapable);
}

bool line_is_clear(Ground ground, Square a, Square b)
{
    return line_is_open(ground, a, b, is_clear);
}

bool line_can_be_leapt(Ground ground, Square a, Square b)
{
    return line_is_open(ground, a, b, is_leapable);
}

bool line_can_be_walked(Ground ground, Square a, Square b)
{
    return line_is_open(ground, a, b, is_passable);
}

bool body_fits(Ground ground, Body body)
{
    if (!body_is_on_map(ground.map, body)) {
        return false;
    }
    FOR_EACH_SQUARE (square, body) {
        if (!is_passable(ground_terrain(ground, square))) {
            return false;
        }
    }
    return true;
}

bool body_can_step(Ground ground, Body body, Direction direction)
{
    const Square to = square_step(body.at, direction);
    return body_fits(ground, body_moved(body, to)) &&
           (!direction_is_diagonal(direction) ||
            body_fits(ground, body_moved(body, square_at(to.x, body.at.y))) ||
            body_fits(ground, body_moved(body, square_at(body.at.x, to.y))));
}
