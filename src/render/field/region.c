/* All of it is plain boxes, so nothing is rasterised however the region changes. */
#include "render/field/region.h"

#include "view/fixtures.h"

#include <math.h>

enum {
    OBSTACLE_SPAN = 2, /* squares */
    SIDE_OF_SQUARE_COUNT = 4,
    DASHES = 2, /* to a square */
};

static const float CASING = 1; /* a pale line needs dark ones beside it to show on snow */
static const float CASING_OPACITY = 0.62F;
static const float HEM = 0.1F; /* of a square: a stronger tint, that shows which side is in */
static const float HEM_OPACITY = 0.2F;
static const float DASH_SHARE = 0.62F;
static const float PIP = 3;
static const float PIP_OPACITY = 0.85F;

typedef struct {
    const Lens *lens;
    Region region;
    const RegionStyle *style;
} Tracing;

static uint8_t bits_at(const Tracing *tracing, Square square)
{
    const Map *map = &tracing->lens->battle->setup->map;
    return map_contains(map, square) ? tracing->region.squares[map_index(map, square)] : 0;
}

static bool is_member(const Tracing *tracing, Square square)
{
    const uint8_t bits = bits_at(tracing, square);
    return (bits & tracing->region.bits) != 0 && (bits & tracing->region.unless) == 0;
}

/* A chasm, bars and a shut door are not, since what matters is which side of them is in. */
static bool is_obstacle(const Battle *battle, Square square)
{
    const Ground ground = battle_ground(battle);
    if (ground_is_passable(ground, square)) {
        return battle_occupant(battle, square) != NONE;
    }
    const FixtureKind kind = fixture_at(ground, square);
    return !map_contains(ground.map, square) || (ground_terrain(ground, square)->prop[0] != '\0' &&
                                                 kind != FIXTURE_DOOR && kind != FIXTURE_BARS);
}

static bool resumes(const Tracing *tracing, Square square, Direction direction)
{
    for (int i = 0; i < OBSTACLE_SPAN && is_obstacle(tracing->lens->battle, square); i++) {
        square = square_step(square, direction);
        if (is_member(tracing, square)) {
            return true;
        }
    }
    return false;
}

static bool is_enclosed(const Tracing *tracing, Square square)
{
    return is_member(tracing, square) ||
           (tracing->style->spans_obstacles &&
            ((resumes(tracing, square, WEST) && resumes(tracing, square, EAST)) ||
             (resumes(tracing, square, NORTH) && resumes(tracing, square, SOUTH))));
}

/* A row's squares are washed together. */
static void paint_wash(const Tracing *tracing, Body seen)
{
    const Colour colour = colour_fade(tracing->style->colour, tracing->style->tint);
    for (int y = seen.at.y; y < seen.at.y + seen.height; y++) {
        int run = 0;
        for (int x = seen.at.x; x <= seen.at.x + seen.width; x++) {
            if (x < seen.at.x + seen.width && is_member(tracing, square_at(x, y))) {
                run++;
            } else if (run > 0) {
                const Body row = {square_at(x - run, y), (int16_t)run, 1};
                paint_box(tracing->lens->painter, lens_box(tracing->lens, row), colour);
                run = 0;
            }
        }
    }
}

/* One side of a square on the outline. Each end turns in (1), runs on (0) or turns out (-1). */
typedef struct {
    BoxF box;
    Square out;
    float turns[2];
} Edge;

static Edge edge_of(const Tracing *tracing, Square square, Direction direction)
{
    Edge edge = {lens_box(tracing->lens, body_of_square(square)),
                 square_step(square_at(0, 0), direction),
                 {0}};
    for (int end = 0; end < 2; end++) {
        const int along = 2 * end - 1;
        const Square next = edge.out.x == 0 ? square_at(square.x + along, square.y)
                                            : square_at(square.x, square.y + along);
        if (!is_enclosed(tracing, next)) {
            edge.turns[end] = 1;
        } else if (is_enclosed(tracing, square_step(next, direction))) {
            edge.turns[end] = -1;
        }
    }
    return edge;
}

/* The part of the square that is between two depths from the edge, and two lengths along it. */
static BoxF edge_strip(const Edge *edge, float depth, float width, float from, float to)
{
    const BoxF box = edge->box;
    const float across = edge->out.x + edge->out.y < 0 ? depth : box.w - depth - width;
    return edge->out.x == 0 ? (BoxF){box.x + from, box.y + across, to - from, width}
                            : (BoxF){box.x + across, box.y + from, width, to - from};
}

/* Corners belong to the level strips, so that none is painted twice. */
static void paint_band(const Lens *lens, const Edge *edge, float depth, float width, Colour colour)
{
    float cuts[2];
    for (int end = 0; end < 2; end++) {
        const bool is_deep = (edge->out.x == 0) == (edge->turns[end] < 0);
        cuts[end] = edge->turns[end] * (is_deep ? depth + width : depth);
    }
    paint_box(lens->painter, edge_strip(edge, depth, width, cuts[0], lens->tile - cuts[1]), colour);
}

static void paint_edge(const Tracing *tracing, const Edge *edge)
{
    const Lens *lens = tracing->lens;
    const RegionStyle *style = tracing->style;
    const Colour casing = colour_fade(COLOUR_INK, CASING_OPACITY);
    const float cased = style->line + 2 * CASING;
    paint_band(lens, edge, style->inset + cased - CASING, roundf(HEM * lens->tile),
               colour_fade(style->colour, HEM_OPACITY));
    paint_band(lens, edge, style->inset - CASING, cased, casing);
    if (!style->is_dashed) {
        paint_band(lens, edge, style->inset, style->line, style->colour);
        return;
    }
    const float pitch = lens->tile / DASHES;
    for (int i = 0; i < DASHES; i++) {
        const float from = pitch * ((float)i + (1 - DASH_SHARE) / 2);
        paint_box(lens->painter,
                  edge_strip(edge, style->inset, style->line, from, from + pitch * DASH_SHARE),
                  style->colour);
    }
}

static void paint_outline(const Tracing *tracing, Square square)
{
    const Ground ground = battle_ground(tracing->lens->battle);
    for (int side = 0; side < SIDE_OF_SQUARE_COUNT; side++) {
        const Direction direction = (Direction)(2 * side);
        const Square beside = square_step(square, direction);
        const bool is_skipped =
            tracing->style->skips_walls &&
            !(ground_is_passable(ground, beside) && ground_is_passable(ground, square));
        if (!is_skipped && !is_enclosed(tracing, beside) &&
            (bits_at(tracing, beside) & tracing->style->adjoins) == 0) {
            const Edge edge = edge_of(tracing, square, direction);
            paint_edge(tracing, &edge);
        }
    }
}

static void paint_pip(const Lens *lens, Square square, Colour colour)
{
    const BoxF pip = boxf_around(lens_point(lens, spot_of_square(square)), PIP, PIP);
    paint_box(lens->painter, boxf_inset(pip, -CASING), colour_fade(COLOUR_INK, CASING_OPACITY / 2));
    paint_box(lens->painter, pip, colour_fade(colour, PIP_OPACITY));
}

void paint_region(const Lens *lens, Region region, const RegionStyle *style)
{
    const Tracing tracing = {lens, region, style};
    const Map *map = &lens->battle->setup->map;
    const Body whole = {square_at(0, 0), map->width, map->height};
    const Square far =
        square_at(lens->seen.at.x + lens->seen.width - 1, lens->seen.at.y + lens->seen.height - 1);
    const Body seen = body_union(body_of_square(body_nearest(whole, lens->seen.at)),
                                 body_of_square(body_nearest(whole, far)));
    if (style->tint > 0) {
        paint_wash(&tracing, seen);
    }
    FOR_EACH_SQUARE (square, seen) {
        if (style->is_dotted && is_member(&tracing, square)) {
            paint_pip(lens, square, style->colour);
        }
        if (style->line > 0 && is_enclosed(&tracing, square)) {
            paint_outline(&tracing, square);
        }
    }
}
