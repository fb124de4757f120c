/* Sketches, which have chevrons and rings where an order has a line and squares. Lengths are in the
 * art's units. */
#include "render/field/motes.h"
#include "render/field/region.h"
#include "render/field/standee.h"

#include <math.h>

enum {
    CHEVRON_SPACING = 28,
    SIGHT_SPACING = 18,
    SIGHT_DOT = 12,
    INK = 2,
    RING = 5,
    BADGE = 34,
    BADGE_LEAST = 22,
    WARNING_SIZE = 30,
    COLOUR_ADVISED = 0xb4ffa0, /* paler than any grass */
    COLOUR_PLAYED = 0xf58fb4,
};

/* They differ in shape and size too, and so both show where they coincide. */
static const struct {
    Colour colour;
    const char *chevron;
    float chevron_size;
    float ring_inset;
    float dash;
    float badge_side; /* -1 for the left corner, 1 for the right */
    RegionStyle area;
} LOOKS[SKETCH_KIND_COUNT] = {
    [SKETCH_PLAYED] = {COLOUR_PLAYED,
                       "<path fill=\"#fff\" stroke-width=\"6\" d=\"M10 10L58 32L10 54Z\"/>",
                       23,
                       -10,
                       6,
                       -1,
                       {COLOUR_PLAYED, 0.12F, 2, .inset = 4, .is_dashed = true}},
    [SKETCH_ADVISED] =
        {COLOUR_ADVISED,
         "<path fill=\"#fff\" stroke-width=\"6\" d=\"M8 6H34L59 32L34 58H8L30 32Z\"/>",
         28,
         -3,
         0,
         1,
         {COLOUR_ADVISED, 0.2F, .line = 3}},
};

static Body body_on_trail(const Lens *lens, const Sketch *sketch, int index)
{
    return body_moved(lens->battle->creatures[sketch->who].body, sketch->trail.anchors[index]);
}

static PointF middle_of(const Lens *lens, Body body)
{
    return lens_point(lens, spot_of_body(body));
}

static PointF along(PointF from, PointF to, float share)
{
    return (PointF){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void paint_halo(const Lens *lens, SketchKind kind, Body body)
{
    const BoxF box = boxf_inset(lens_box(lens, body), LOOKS[kind].ring_inset * lens->unit);
    const float ink = fmaxf(1, INK * lens->unit);
    const float width = fmaxf(2, RING * lens->unit);
    paint_ring(lens->painter, boxf_inset(box, -ink), (Stroke){COLOUR_INK, width + 2 * ink, 0});
    paint_ring(lens->painter, box,
               (Stroke){LOOKS[kind].colour, width, LOOKS[kind].dash * lens->unit});
}

void paint_sketch_floors(const Lens *lens)
{
    for (SketchKind kind = 0; kind < SKETCH_KIND_COUNT; kind++) {
        const Sketch *sketch = &lens->view->sketches[kind];
        if (!sketch->is_drawn) {
            continue;
        }
        paint_region(lens, (Region){sketch->squares, 1, 0}, &LOOKS[kind].area);
        paint_halo(lens, kind, body_on_trail(lens, sketch, sketch->trail.length - 1));
    }
}

/* It keeps off the figure at its start and the ghost at its end. */
static void paint_trail(const Lens *lens, SketchKind kind, const Sketch *sketch)
{
    const int last = sketch->trail.length - 1;
    for (int i = 1; i <= last; i++) {
        const PointF from = middle_of(lens, body_on_trail(lens, sketch, i - 1));
        const PointF to = middle_of(lens, body_on_trail(lens, sketch, i));
        const float length = hypotf(to.x - from.x, to.y - from.y) / lens->unit;
        const int count = (int)lroundf(length / CHEVRON_SPACING);
        for (int j = i == 1; j < count - (i == last); j++) {
            paint_turned(
                lens, LOOKS[kind].chevron, along(from, to, ((float)j + 0.5F) / (float)count),
                LOOKS[kind].chevron_size, atan2f(to.y - from.y, to.x - from.x), LOOKS[kind].colour);
        }
    }
    for (int i = 0; i <= last; i++) {
        if (sketch->trail.is_hazard[i]) {
            const PointF at = along(middle_of(lens, body_on_trail(lens, sketch, i)),
                                    middle_of(lens, body_on_trail(lens, sketch, int_min(1, last))),
                                    i == 0 ? 0.5F : 0);
            paint_icon(lens->painter, lens_around(lens, at, WARNING_SIZE), "warning", COLOUR_WHITE);
        }
    }
}

static void paint_sight(const Lens *lens, SketchKind kind, Body end, Body mark)
{
    const PointF from = middle_of(lens, end);
    const PointF to = middle_of(lens, mark);
    const float length = hypotf(to.x - from.x, to.y - from.y) / lens->unit;
    for (int gone = 2 * SIGHT_SPACING; gone + 2 * SIGHT_SPACING <= (int)length;
         gone += SIGHT_SPACING) {
        const BoxF dot = lens_around(lens, along(from, to, (float)gone / length), SIGHT_DOT);
        paint_ellipse(lens->painter, dot, COLOUR_INK);
        paint_ellipse(lens->painter, boxf_inset(dot, INK * lens->unit), LOOKS[kind].colour);
    }
}

static void paint_deed(const Lens *lens, SketchKind kind, const char *icon, Body place)
{
    const BoxF under = lens_box(lens, place);
    const float size = fmaxf(BADGE_LEAST, roundf(BADGE * lens->unit));
    const PointF corner = {boxf_centre(under).x + LOOKS[kind].badge_side * (under.w - size / 3) / 2,
                           under.y + size / 6};
    const BoxF box = boxf_around(corner, size, size);
    paint_ellipse(lens->painter, boxf_inset(box, -1), COLOUR_INK);
    paint_ellipse(lens->painter, box, LOOKS[kind].colour);
    paint_ellipse(lens->painter, boxf_inset(box, 2), COLOUR_RAISED);
    paint_icon(lens->painter, boxf_inset(box, size / 7), icon, COLOUR_WHITE);
}

void paint_sketches(const Lens *lens)
{
    for (SketchKind kind = 0; kind < SKETCH_KIND_COUNT; kind++) {
        const Sketch *sketch = &lens->view->sketches[kind];
        if (!sketch->is_drawn) {
            continue;
        }
        const Body end = body_on_trail(lens, sketch, sketch->trail.length - 1);
        if (sketch->trail.length > 1) {
            paint_ghost(lens, sketch->who, end.at, end.at.x < sketch->trail.anchors[0].x,
                        kind == SKETCH_PLAYED);
        }
        for (int who = 0; who < lens->battle->creature_count; who++) {
            if (sketch->is_touched[who]) {
                paint_halo(lens, kind, lens->battle->creatures[who].body);
            }
        }
        paint_trail(lens, kind, sketch);
        if (sketch->is_aimed) {
            paint_sight(lens, kind, end, sketch->mark);
        }
        if (sketch->icon[0] != '\0') {
            paint_deed(lens, kind, sketch->icon, sketch->is_aimed ? sketch->mark : end);
        }
    }
}
