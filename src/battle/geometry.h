/* Squares, bodies, directions, distance and sight. */
#ifndef BATTLE_GEOMETRY_H
#define BATTLE_GEOMETRY_H

#include "content/ground.h"

#include <stdlib.h>

/* The squares that a creature fills. `at` is the top-left one, its anchor. */
typedef struct {
    Square at;
    int16_t width;
    int16_t height;
} Body;

/* Where a square lies from a side's start, as that side faces. */
typedef struct {
    int16_t back;
    int16_t right;
} Station;

#define FOR_EACH_SQUARE(square, body)                                                              \
    for (Square square = (body).at; (square).y < (body).at.y + (body).height;                      \
         (square) = body_square_after(body, square))

static inline Square square_at(int x, int y)
{
    return (Square){(int16_t)x, (int16_t)y};
}

static inline Station station_at(int back, int right)
{
    return (Station){(int16_t)back, (int16_t)right};
}

static inline bool square_equal(Square a, Square b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Square square_step(Square from, Direction direction)
{
    static const Square steps[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                   {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return square_at(from.x + steps[direction].x, from.y + steps[direction].y);
}

static inline bool direction_is_diagonal(Direction direction)
{
    return direction % 2 == 1;
}

/* Clockwise, in eighths of a turn from -8 to 8. */
static inline Direction direction_turn(Direction direction, int eighths)
{
    return (Direction)((unsigned)((int)direction + eighths) % DIRECTION_COUNT);
}

static inline Station station_of(Start start, Square square)
{
    const Square forward = square_step(square_at(0, 0), start.facing);
    const Square offset = square_at(square.x - start.at.x, square.y - start.at.y);
    return station_at(-offset.x * forward.x - offset.y * forward.y,
                      offset.y * forward.x - offset.x * forward.y);
}

static inline Square station_square(Start start, Station station)
{
    const Square forward = square_step(square_at(0, 0), start.facing);
    return square_at(start.at.x - station.back * forward.x - station.right * forward.y,
                     start.at.y - station.back * forward.y + station.right * forward.x);
}

/* Eighths of a turn between two directions: 0 to 4. */
static inline int direction_angle(Direction a, Direction b)
{
    const int turn = abs((int)a - (int)b);
    return int_min(turn, DIRECTION_COUNT - turn);
}

/* The larger offset and half the smaller. */
static inline int offset_distance(int dx, int dy)
{
    return int_max(dx, dy) + int_min(dx, dy) / 2;
}

static inline int square_distance(Square a, Square b)
{
    return offset_distance(abs(a.x - b.x), abs(a.y - b.y));
}

static inline Body body_of_square(Square square)
{
    return (Body){square, 1, 1};
}

static inline Body body_moved(Body body, Square to)
{
    body.at = to;
    return body;
}

/* With a margin of that many squares all round. */
static inline Body body_grown(Body body, int margin)
{
    return (Body){square_at(body.at.x - margin, body.at.y - margin),
                  (int16_t)(body.width + 2 * margin), (int16_t)(body.height + 2 * margin)};
}

/* The anchors at which `mover` would touch or overlap `other`. */
static inline Body body_anchors_round(Body mover, Body other)
{
    return (Body){square_at(other.at.x - mover.width, other.at.y - mover.height),
                  (int16_t)(other.width + mover.width + 1),
                  (int16_t)(other.height + mover.height + 1)};
}

/* Those at which it would overlap. */
static inline Body body_anchors_over(Body mover, Body other)
{
    return body_grown(body_anchors_round(mover, other), -1);
}

static inline Square body_square_after(Body body, Square square)
{
    return square.x + 1 < body.at.x + body.width ? square_at(square.x + 1, square.y)
                                                 : square_at(body.at.x, square.y + 1);
}

/* Between the nearest squares, whatever lies in the way. */
static inline int body_gap(Body a, Body b)
{
    const int dx = int_max(a.at.x - (b.at.x + b.width - 1), b.at.x - (a.at.x + a.width - 1));
    const int dy = int_max(a.at.y - (b.at.y + b.height - 1), b.at.y - (a.at.y + a.height - 1));
    return offset_distance(int_max(dx, 0), int_max(dy, 0));
}

/* Whether the gap is at most 1. */
static inline bool body_is_near(Body a, Body b)
{
    return (unsigned)(a.at.x - b.at.x + a.width) <= (unsigned)(a.width + b.width) &&
           (unsigned)(a.at.y - b.at.y + a.height) <= (unsigned)(a.height + b.height);
}

static inline bool bodies_overlap(Body a, Body b)
{
    return (unsigned)(a.at.x - b.at.x + a.width - 1) < (unsigned)(a.width + b.width - 1) &&
           (unsigned)(a.at.y - b.at.y + a.height - 1) < (unsigned)(a.height + b.height - 1);
}

static inline bool body_contains(Body body, Square square)
{
    return (unsigned)(square.x - body.at.x) < (unsigned)body.width &&
           (unsigned)(square.y - body.at.y) < (unsigned)body.height;
}

/* Whether any square of it is. */
static inline bool body_is_in_zone(Body body, Zone zone)
{
    return body.at.x < zone.at.x + zone.width && zone.at.x < body.at.x + body.width &&
           body.at.y < zone.at.y + zone.height && zone.at.y < body.at.y + body.height;
}

static inline bool body_is_on_map(const Map *map, Body body)
{
    return body.at.x >= 0 && body.at.y >= 0 && body.at.x + body.width <= map->width &&
           body.at.y + body.height <= map->height;
}

/* The body's square nearest to `square`. */
static inline Square body_nearest(Body body, Square square)
{
    return square_at(int_clamp(square.x, body.at.x, body.at.x + body.width - 1),
                     int_clamp(square.y, body.at.y, body.at.y + body.height - 1));
}

static inline bool body_touches_edge(const Map *map, Body body)
{
    return body.at.x == 0 || body.at.y == 0 || body.at.x + body.width == map->width ||
           body.at.y + body.height == map->height;
}

/* The nearest of the eight directions. */
Direction direction_between(Square from, Square to);

/* Whether the straight line between two squares' centres meets nothing that blocks sight. It is the
 * same both ways. A line may graze one corner, but not pass between two. */
bool line_is_clear(Ground ground, Square a, Square b);

/* The same for a leap, which clears passable ground and what is `leapable`. */
bool line_can_be_leapt(Ground ground, Square a, Square b);

/* The same for passable ground alone. */
bool line_can_be_walked(Ground ground, Square a, Square b);

/* Whether every square of the body is passable. */
bool body_fits(Ground ground, Body body);

/* Whether a body that fits here fits a step further, without squeezing between two walls. */
bool body_can_step(Ground ground, Body body, Direction direction);

#endif
