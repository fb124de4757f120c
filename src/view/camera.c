#include "view/camera.h"

#include <math.h>

static const int TILES[ZOOM_COUNT] = {TILE_LEAST, 32, 40, 52, 64, 80, 96};

enum {
    TILE_FOR_PLAY = 64,
    TILE_GRAIN = 2, /* whole pixels at one and a half to the unit, too */
};

static const float GLIDE = 0.16F; /* of the way to the goal, each tick */

/* Squares. */
static const float ARRIVED = 0.02F;
static const float OVERSHOOT = 0.5F; /* what may show beyond the edge of the map */
static const float HEADROOM = 0.5F;  /* what is drawn above a creature's squares */
static const float FRINGE = 0.15F;   /* and beside and below them */

/* The goals along one axis that have something in the clear. It is the wrong way round if there are
 * none. */
typedef struct {
    float low;
    float high;
} Span;

float spot_distance(Spot a, Spot b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

Square spot_square(Spot spot)
{
    return square_at((int)floorf(spot.x), (int)floorf(spot.y));
}

Body body_union(Body a, Body b)
{
    const Square low = square_at(int_min(a.at.x, b.at.x), int_min(a.at.y, b.at.y));
    const int right = int_max(a.at.x + a.width, b.at.x + b.width);
    const int bottom = int_max(a.at.y + a.height, b.at.y + b.height);
    return (Body){low, (int16_t)(right - low.x), (int16_t)(bottom - low.y)};
}

int camera_tile(const Camera *camera)
{
    return camera->tile;
}

/* Half of what the clear part of the screen holds, in squares. */
static Spot half_sight(const Camera *camera)
{
    const float tile = (float)camera_tile(camera);
    return (Spot){(float)camera->clear.w / tile / 2, (float)camera->clear.h / tile / 2};
}

/* The middle of the span, if it is the wrong way round. */
static float held_in(float value, Span span)
{
    return span.low > span.high ? (span.low + span.high) / 2
                                : fmaxf(span.low, fminf(value, span.high));
}

static void aim_at(Camera *camera, Spot goal)
{
    const Spot half = half_sight(camera);
    const Spot size = camera->map_size;
    camera->goal = (Spot){
        held_in(goal.x, (Span){half.x - OVERSHOOT, size.x - half.x + OVERSHOOT}),
        held_in(goal.y, (Span){half.y - OVERSHOOT, size.y - half.y + OVERSHOOT}),
    };
}

static Span span_across(const Camera *camera, Body subject, float margin)
{
    const float reach = half_sight(camera).x - FRINGE - margin;
    return (Span){(float)(subject.at.x + subject.width) - reach, (float)subject.at.x + reach};
}

static Span span_down(const Camera *camera, Body subject, float margin)
{
    const float reach = half_sight(camera).y - margin;
    return (Span){(float)(subject.at.y + subject.height) + FRINGE - reach,
                  (float)subject.at.y - HEADROOM + reach};
}

void camera_cut(Camera *camera)
{
    camera->centre = camera->previous = camera->goal;
}

void camera_open(Camera *camera, const Map *map, Box screen)
{
    *camera = (Camera){.map_size = {map->width, map->height}, .tile = TILE_FOR_PLAY};
    camera_fit(camera, screen);
}

bool camera_fit(Camera *camera, Box screen)
{
    box_cut_top(&screen, CAMERA_TOP_MARGIN + camera->lowered, 0);
    box_cut_bottom(&screen, CAMERA_BOTTOM_MARGIN, 0);
    box_cut_left(&screen, camera->indent, 0);
    box_cut_right(&screen, camera->outdent, 0);
    const bool is_resized =
        !box_encloses(screen, camera->room) || !box_encloses(camera->room, screen);
    const int middle = box_centre(camera->clear).y;
    camera->room = camera->clear = screen;
    camera->clear.h -= camera->raised;
    if (is_resized) {
        aim_at(camera, camera->goal);
        camera_cut(camera);
    } else {
        const float shift = (float)(box_centre(camera->clear).y - middle) / (float)camera->tile;
        camera->centre.y += shift;
        camera->previous.y += shift;
        camera->goal.y += shift;
    }
    return is_resized;
}

bool camera_glide(Camera *camera, float haste)
{
    camera->previous = camera->centre;
    const float distance = spot_distance(camera->centre, camera->goal);
    camera->centre = distance < ARRIVED
                         ? camera->goal
                         : spot_between(camera->centre, camera->goal, 1 - powf(1 - GLIDE, haste));
    return distance > 0;
}

bool camera_is_players(const Camera *camera)
{
    return camera->lead >= LEAD_ZOOMED;
}

int camera_fitting_tile(const Camera *camera, Body subject)
{
    const float across = (float)camera->clear.w / ((float)subject.width + 2 * FRINGE);
    const float down = (float)camera->clear.h / ((float)subject.height + HEADROOM + FRINGE);
    return int_min(TILE_FOR_PLAY, (int)fminf(across, down) / TILE_GRAIN * TILE_GRAIN);
}

static bool span_has(Span span, float value)
{
    return value >= span.low - ARRIVED && value <= span.high + ARRIVED;
}

bool camera_sees(const Camera *camera, Body subject)
{
    return span_has(span_across(camera, subject, 0), camera->goal.x) &&
           span_has(span_down(camera, subject, 0), camera->goal.y);
}

void camera_centre(Camera *camera, Body subject)
{
    const Spot middle = spot_of_body(subject);
    aim_at(camera, (Spot){middle.x, middle.y - (HEADROOM - FRINGE) / 2});
}

void camera_frame(Camera *camera, Body subject, int tile)
{
    camera->tile = int_max(TILE_LEAST, tile);
    camera_centre(camera, subject);
    camera_cut(camera);
}

void camera_uncover(Camera *camera, Body subject)
{
    const Span down = span_down(camera, subject, 0);
    camera->goal.y =
        held_in(camera->goal.y, (Span){fminf(down.low, down.high), fmaxf(down.low, down.high)});
}

void camera_reveal(Camera *camera, Body subject, float margin)
{
    if (!camera_sees(camera, subject)) {
        aim_at(camera, (Spot){held_in(camera->goal.x, span_across(camera, subject, margin)),
                              held_in(camera->goal.y, span_down(camera, subject, margin))});
    }
}

void camera_show(Camera *camera, Body subject, float margin)
{
    if (camera->lead == LEAD_DEEDS || camera->lead == LEAD_ZOOMED) {
        camera_reveal(camera, subject, margin);
    }
}

static void shift_by(Camera *camera, Point delta)
{
    const float tile = (float)camera->tile;
    aim_at(camera, (Spot){camera->centre.x - (float)delta.x / tile,
                          camera->centre.y - (float)delta.y / tile});
    camera_cut(camera);
}

void camera_pan(Camera *camera, Point delta)
{
    camera->lead = LEAD_PANNED;
    shift_by(camera, delta);
}

/* The camera's own size may lie between two of the player's. */
static int stepped_tile(int tile, int steps)
{
    int smaller = 0;
    while (smaller < ZOOM_COUNT && TILES[smaller] < tile) {
        smaller++;
    }
    const bool is_between = TILES[int_min(smaller, ZOOM_COUNT - 1)] != tile;
    return TILES[int_clamp(smaller + steps - (is_between && steps > 0), 0, ZOOM_COUNT - 1)];
}

void camera_zoom(Camera *camera, int steps, Point pivot)
{
    const Spot held = camera_spot_at(camera, pivot);
    camera->lead = camera->lead == LEAD_PANNED ? LEAD_PANNED : LEAD_ZOOMED;
    camera->tile = stepped_tile(camera->tile, steps);
    const Point moved = camera_point_of(camera, held);
    shift_by(camera, (Point){pivot.x - moved.x, pivot.y - moved.y});
}

Spot camera_origin(const Camera *camera, float between)
{
    const Spot centre = spot_between(camera->previous, camera->centre, between);
    const Point middle = box_centre(camera->clear);
    const float tile = (float)camera_tile(camera);
    return (Spot){roundf((float)middle.x - centre.x * tile),
                  roundf((float)middle.y - centre.y * tile)};
}

Spot camera_spot_at(const Camera *camera, Point point)
{
    const Spot origin = camera_origin(camera, 1);
    const float tile = (float)camera_tile(camera);
    return (Spot){((float)point.x - origin.x) / tile, ((float)point.y - origin.y) / tile};
}

Point camera_point_of(const Camera *camera, Spot spot)
{
    const Spot origin = camera_origin(camera, 1);
    const float tile = (float)camera_tile(camera);
    return (Point){(int)lroundf(origin.x + spot.x * tile), (int)lroundf(origin.y + spot.y * tile)};
}

Box camera_box_of(const Camera *camera, Body body)
{
    const Point corner = camera_point_of(camera, (Spot){body.at.x, body.at.y});
    const int tile = camera_tile(camera);
    return (Box){corner.x, corner.y, body.width * tile, body.height * tile};
}

Box camera_figure_box(const Camera *camera, Body body)
{
    const int fringe = (int)(FRINGE * (float)camera->tile);
    const int head = (int)(HEADROOM * (float)camera->tile);
    const Box box = camera_box_of(camera, body);
    return (Box){box.x - fringe, box.y - head, box.w + 2 * fringe, box.h + head + fringe};
}
