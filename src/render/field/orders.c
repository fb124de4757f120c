/* The Overlay: marked squares, the cursor, and the path with its warnings. */
#include "render/field/region.h"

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
    COLOUR_RANGE = 0xc79cff,
    COLOUR_COVERED = 0xff9a3c,
};

static const float OUTLINE = 2;

/* From the bottom up. */
static const struct {
    uint8_t bits;
    uint8_t unless;
    RegionStyle style;
} MARKINGS[] = {
    {SQUARE_RISKY,
     0,
     {COLOUR_WARNING, 0.05F, 2, .is_dashed = true, .is_dotted = true, .spans_obstacles = true,
      .adjoins = SQUARE_IN_REACH}},
    {SQUARE_IN_REACH,
     SQUARE_RISKY,
     {COLOUR_REACH, 0.06F, 2, .is_dotted = true, .spans_obstacles = true}},
    {SQUARE_IN_RANGE, 0, {COLOUR_RANGE, 0.04F, 2, .is_dotted = true, .spans_obstacles = true}},
    {SQUARE_COVERED, 0, {COLOUR_COVERED, 0.2F, .line = 3}},
    {SQUARE_KINDLED, SQUARE_COVERED, {COLOUR_COVERED, 0.14F, 2, .is_dashed = true}},
    {SQUARE_USABLE, SQUARE_USED, {COLOUR_GOLD, .line = 2, .inset = 2, .is_dashed = true}},
    {SQUARE_USED, 0, {COLOUR_GOLD, 0.12F, .line = 3}},
    {SQUARE_IN_ZONE, 0, {COLOUR_PARTY, 0.12F, 2, .is_dotted = true, .spans_obstacles = true}},
};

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
    for (int i = 0; i < COUNT_OF(MARKINGS); i++) {
        const Region region = {lens->view->overlay.squares, MARKINGS[i].bits, MARKINGS[i].unless};
        paint_region(lens, region, &MARKINGS[i].style);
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
