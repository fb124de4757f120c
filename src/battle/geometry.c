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

static ALWAYS_INLINE bool line_is_open(Ground ground, Square a, Square b,
                                       bool (*is_open)(Ground, Square))
{
    const int dx = abs(b.x - a.x);
    const int dy = abs(b.y - a.y);
    /* Positive when the line next crosses a column's edge, negative a row's, zero a corner. */
    int lead = dx - dy;
    for (Square at = a; !square_equal(at, b);) {
        const Square across = square_at(at.x + int_sign(b.x - a.x), at.y);
        const Square along = square_at(at.x, at.y + int_sign(b.y - a.y));
        if (lead == 0 && !is_open(ground, across) && !is_open(ground, along)) {
            return false;
        }
        at = square_at(lead >= 0 ? across.x : at.x, lead <= 0 ? along.y : at.y);
        lead += (lead <= 0 ? 2 * dx : 0) - (lead >= 0 ? 2 * dy : 0);
        if (!is_open(ground, at)) {
            return false;
        }
    }
    return true;
}

bool line_is_clear(Ground ground, Square a, Square b)
{
    return line_is_open(ground, a, b, ground_is_clear);
}

static bool is_leapable(Ground ground, Square square)
{
    return ground_is_passable(ground, square) ||
           (ground_is_clear(ground, square) && ground_terrain(ground, square)->is_leapable);
}

bool line_can_be_leapt(Ground ground, Square a, Square b)
{
    return line_is_open(ground, a, b, is_leapable);
}

bool line_can_be_walked(Ground ground, Square a, Square b)
{
    return line_is_open(ground, a, b, ground_is_passable);
}

bool body_fits(Ground ground, Body body)
{
    FOR_EACH_SQUARE (square, body) {
        if (!ground_is_passable(ground, square)) {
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
