/* Where figures stand to be looked at: before a backdrop, or in the hall. */
#include "render/widgets.h"

#include "render/art.h"
#include "render/shapes.h"

#include <math.h>

enum {
    BRICK = 56,
    JOINT = 2,
    INK_EDGE = 2,

    /* Of hall.svg, in the art's units. */
    HALL_WIDTH = 320,
    HALL_HEIGHT = 192,
    HALL_WINDOW = 200, /* from its left edge to the middle of the window */
    HALL_LEAST = 150,  /* on a lower wall it is only clutter */

    COLOUR_WALL = 0x353353,
    COLOUR_WALL_JOINT = 0x282540,
    COLOUR_FLOOR = 0x5c5260,
    COLOUR_FLOOR_JOINT = 0x4c4354,
};

/* Repeated along the wall, with a window in the middle. */
static void paint_hall(const Painter *painter, BoxF wall)
{
    const int tile = painter_pixels(painter, wall.h * ART_TILE / HALL_HEIGHT);
    const Sprite hall = art_picture(painter, "hall", tile, (Finish){0});
    const float unit = (float)tile / ART_TILE / painter->scale;
    const float width = HALL_WIDTH * unit;
    const float middle = boxf_centre(wall).x + width / 2 - HALL_WINDOW * unit;
    const int each_way = (int)ceilf(wall.w / 2 / width);
    for (int i = -each_way; i <= each_way; i++) {
        paint_sprite(painter, hall, (PointF){middle + (float)i * width, wall.y + wall.h},
                     (Pose){0});
    }
}

/* Flagstones, which grow as they come nearer. */
static void paint_floor(const Painter *painter, Box floor)
{
    static const int PERCENTS[] = {22, 33, 45};
    const int width_per_depth = 4;
    const int middle = box_centre(floor).x;
    paint_box(painter, boxf_from(floor), COLOUR_FLOOR);
    int y = floor.y;
    for (int course = 0; course < COUNT_OF(PERCENTS); course++) {
        const int depth = floor.h * PERCENTS[course] / 100 + 1;
        const int width = int_max(BRICK / 2, depth * width_per_depth);
        paint_box(painter, boxf_from((Box){floor.x, y, floor.w, JOINT}),
                  course == 0 ? COLOUR_WALL_JOINT : COLOUR_FLOOR_JOINT);
        const int first = floor.x + (middle - floor.x + course % 2 * width / 2) % width;
        for (int x = first; x < floor.x + floor.w; x += width) {
            paint_box(painter, boxf_from((Box){x, y + JOINT, JOINT, depth}), COLOUR_FLOOR_JOINT);
        }
        y += depth;
    }
}

/* A low, wide stage shows the picture's lower part, where its ground is. */
static bool paint_scenery(const Painter *painter, BoxF box, const char *picture)
{
    const float share_above = 0.8F;
    const float height = fmaxf(box.h, box.w * LAYOUT_HEIGHT / LAYOUT_WIDTH);
    return paint_cover(
        painter, (BoxF){box.x, box.y - (height - box.h) * share_above, box.w, height}, picture);
}

static void paint_room(const Painter *painter, const WidgetView *view)
{
    const float light = 0.26F;
    Box wall = box_inset(view->widget->box, 1, 1);
    const Box floor = box_cut_bottom(&wall, wall.h / 4, 0);
    paint_bricks(painter, wall, BRICK, COLOUR_WALL, COLOUR_WALL_JOINT);
    if (wall.h >= HALL_LEAST) {
        paint_hall(painter, boxf_from(wall));
    }
    paint_floor(painter, floor);
    paint_glow(painter, boxf_inset(view->box, -view->box.w / 10), colour_fade(COLOUR_PARTY, light));
}

void paint_stage(const Painter *painter, const WidgetView *view)
{
    const char *picture = view->widget->picture;
    painter_clip(painter, &view->box);
    if (picture == NULL || !paint_scenery(painter, view->box, picture)) {
        paint_room(painter, view);
    }
    painter_clip(painter, NULL);
    paint_frame(painter, view->box, 0, (Stroke){COLOUR_INK, INK_EDGE, 0});
}
