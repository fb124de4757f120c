/* The Overlay: tinted squares, the cursor, and the path with its warnings. */
#include "render/field/lens.h"

#include <math.h>

enum {
    PATH_WIDTH = 4,
    PATH_INK = 8,
    DASH = 7,
    DOT = 13,
    WARNING_SIZE = 34,
    SHOT_DOT = 8,
    SHOT_SPACING = 20,
    COLOUR_REACH = 0x6cc8ff,
    COLOUR_RANGE = 0xb884ff,
    COLOUR_COVERED = 0xff9a3c,
};

static const float OUTLINE = 2;
/* The lines between tinted squares carry the colour, since a strong blue wash turns wood grey. */
static const float SEAM = 0.6F;
static const float SHADE = 0.6F;

typedef struct {
    uint8_t bit;
    uint8_t unless;
    Colour colour;
    float tint;
    float outline;
} SquareStyle;

static const SquareStyle STYLES[] = {
    {SQUARE_RISKY, 0, COLOUR_WARNING, 0.2F, 0},
    {SQUARE_IN_REACH, SQUARE_RISKY, COLOUR_REACH, 0.15F, 0},
    {SQUARE_IN_REACH, 0, COLOUR_PARTY_BASE, 0, 0.85F},
    {SQUARE_IN_RANGE, SQUARE_COVERED, COLOUR_RANGE, 0.22F, 0},
    {SQUARE_IN_RANGE, 0, COLOUR_RANGE, 0, 0.9F},
    {SQUARE_COVERED, 0, COLOUR_COVERED, 0.4F, 1},
    {SQUARE_IN_ZONE, 0, COLOUR_PARTY, 0.24F, 1},
};

static bool is_marked(const Lens *lens, Square square, const SquareStyle *style)
{
    const Map *map = &lens->battle->setup->map;
    const uint8_t bits =
        map_contains(map, square) ? lens->view->overlay.squares[map_index(map, square)] : 0;
    return (bits & style->bit) != 0 && (bits & style->unless) == 0;
}

/* A wall or a creature is an edge in itself, and needs no line round it. */
static bool is_open(const Lens *lens, Square square)
{
    return map_is_passable(&lens->battle->setup->map, square) &&
           battle_occupant(lens->battle, square) == NONE;
}

static void paint_marked_square(const Lens *lens, Square square, const SquareStyle *style)
{
    const BoxF box = lens_box(lens, body_of_square(square));
    if (style->tint > 0) {
        const Colour seam = colour_fade(style->colour, SEAM);
        paint_box(lens->painter, box, colour_fade(style->colour, style->tint));
        paint_box(lens->painter, (BoxF){box.x, box.y, box.w, 1}, seam);
        paint_box(lens->painter, (BoxF){box.x, box.y + 1, 1, box.h - 1}, seam);
    }
    const BoxF edges[] = {
        {box.x, box.y, box.w, OUTLINE},
        {box.x + box.w - OUTLINE, box.y, OUTLINE, box.h},
        {box.x, box.y + box.h - OUTLINE, box.w, OUTLINE},
        {box.x, box.y, OUTLINE, box.h},
    };
    for (int i = 0; i < COUNT_OF(edges) && style->outline > 0; i++) {
        const Square beside = square_step(square, (Direction)(2 * i));
        if (!is_marked(lens, beside, style) &&
            (style->bit == SQUARE_COVERED || is_open(lens, beside))) {
            /* A pale line needs a dark one beside it to show on snow. */
            const Square out = square_step(square_at(0, 0), (Direction)(2 * i));
            const BoxF shade = {edges[i].x + (float)out.x, edges[i].y + (float)out.y, edges[i].w,
                                edges[i].h};
            paint_box(lens->painter, shade, colour_fade(COLOUR_INK, SHADE));
            paint_box(lens->painter, edges[i], colour_fade(style->colour, style->outline));
        }
    }
}

void paint_cursor(const Lens *lens)
{
    const Cursor *cursor = &lens->view->cursor;
    const Square square = spot_square(cursor->spot);
    const BoxF box = lens_box(lens, body_of_square(square));
    if (cursor->kind == CURSOR_KEYBOARD) {
        paint_frame(lens->painter, boxf_inset(box, -2), 6, (Stroke){COLOUR_INK, 5, 0});
        paint_frame(lens->painter, boxf_inset(box, -1), 5, (Stroke){COLOUR_GOLD, 3, 0});
    } else if (cursor->kind == CURSOR_POINTER && map_contains(&lens->battle->setup->map, square)) {
        paint_frame(lens->painter, box, 4, (Stroke){colour_fade(COLOUR_CREAM, 0.7F), OUTLINE, 0});
    }
}

void paint_marked_squares(const Lens *lens)
{
    for (const SquareStyle *style = STYLES; style < STYLES + COUNT_OF(STYLES); style++) {
        FOR_EACH_SQUARE (square, lens->seen) {
            if (is_marked(lens, square, style)) {
                paint_marked_square(lens, square, style);
            }
        }
    }
}

static PointF path_point(const Lens *lens, int index)
{
    const Body body = lens->battle->creatures[lens->battle->active].body;
    return lens_point(lens, spot_of_body(body_moved(body, lens->view->overlay.path[index])));
}

static PointF point_between(PointF from, PointF to, float share)
{
    return (PointF){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void paint_dot(const Lens *lens, PointF centre, float size, Colour colour)
{
    paint_ellipse(lens->painter, lens_around(lens, centre, size), COLOUR_INK);
    paint_ellipse(lens->painter, lens_around(lens, centre, size - PATH_WIDTH), colour);
}

/* It starts at the edge of the figure, and stops short of its ghost. */
static void paint_legs(const Lens *lens, bool is_ink)
{
    const Overlay *overlay = &lens->view->overlay;
    bool is_risky = false;
    for (int i = 1; i < overlay->path_length; i++) {
        is_risky |= overlay->is_hazard[i - 1];
        const PointF from = path_point(lens, i - 1);
        const PointF to = path_point(lens, i);
        const Stroke ink = {COLOUR_INK, PATH_INK * lens->unit, 0};
        const Stroke line = {is_risky ? COLOUR_WARNING : COLOUR_CREAM, PATH_WIDTH * lens->unit,
                             is_risky ? DASH * lens->unit : 0};
        paint_line(lens->painter, point_between(from, to, i == 1 ? 0.45F : 0),
                   point_between(from, to, i + 1 == overlay->path_length ? 0.7F : 1),
                   is_ink ? ink : line);
    }
}

static void paint_shot(const Lens *lens)
{
    const Overlay *overlay = &lens->view->overlay;
    const PointF from = path_point(lens, overlay->path_length - 1);
    const PointF to = lens_point(lens, overlay->shot_at);
    const float length = hypotf(to.x - from.x, to.y - from.y) / lens->unit;
    for (int along = 2 * SHOT_SPACING; along + SHOT_SPACING < (int)length; along += SHOT_SPACING) {
        paint_dot(lens, point_between(from, to, (float)along / length), SHOT_DOT, COLOUR_GOLD);
    }
}

void paint_path(const Lens *lens)
{
    const Overlay *overlay = &lens->view->overlay;
    if (overlay->path_length == 0 || lens->battle->active == NONE) {
        return;
    }
    paint_legs(lens, true);
    paint_legs(lens, false);
    for (int i = 0; i < overlay->path_length; i++) {
        if (overlay->is_hazard[i]) {
            const int next = int_min(i + 1, overlay->path_length - 1);
            const PointF at =
                point_between(path_point(lens, i), path_point(lens, next), i == 0 ? 0.5F : 0);
            paint_icon(lens->painter, lens_around(lens, at, WARNING_SIZE), "warning", COLOUR_WHITE);
        } else if (i > 0 && i + 1 < overlay->path_length) {
            paint_dot(lens, path_point(lens, i), DOT, COLOUR_CREAM);
        }
    }
    if (overlay->has_shot) {
        paint_shot(lens);
    }
}
