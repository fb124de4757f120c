#include "view/camera.h"

#include <math.h>

static const int TILES[ZOOM_COUNT] = {24, 32, 40, 52, 64, 80, 96};

enum {
    FRAMING_ZOOM_MOST = 4,
    FRAMING_MARGIN = 2, /* squares, across */
};

static const float GLIDE = 0.16F;     /* of the way to the goal, each tick */
static const float ARRIVED = 0.02F;   /* squares */
static const float OVERSHOOT = 0.25F; /* squares that may show beyond the edge of the map */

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
    return TILES[camera->zoom];
}

/* Half of what the clear part of the screen holds, in squares. */
static Spot half_sight(const Camera *camera)
{
    const float tile = (float)camera_tile(camera);
    return (Spot){(float)camera->clear.w / tile / 2, (float)camera->clear.h / tile / 2};
}

/* The middle of the range, if it is the wrong way round. */
static float held_between(float value, float low, float high)
{
    return low > high ? (low + high) / 2 : fmaxf(low, fminf(value, high));
}

static Spot held_on_map(const Camera *camera, Spot centre)
{
    const Spot half = half_sight(camera);
    return (Spot){
        held_between(centre.x, half.x - OVERSHOOT, camera->map_size.x - half.x + OVERSHOOT),
        held_between(centre.y, half.y - OVERSHOOT, camera->map_size.y - half.y + OVERSHOOT),
    };
}

static Box clear_part(Box screen)
{
    box_cut_top(&screen, CAMERA_TOP_MARGIN, 0);
    box_cut_bottom(&screen, CAMERA_BOTTOM_MARGIN, 0);
    return screen;
}

void camera_cut(Camera *camera)
{
    camera->goal = held_on_map(camera, camera->goal);
    camera->centre = camera->previous = camera->goal;
}

void camera_open(Camera *camera, const Map *map, Box screen)
{
    *camera = (Camera){.clear = clear_part(screen), .map_size = {map->width, map->height}};
}

void camera_frame_close(Camera *camera, Body subject)
{
    const bool is_too_wide = subject.width * TILES[FRAMING_ZOOM_MOST] > camera->clear.w;
    camera->goal = spot_of_body(subject);
    camera->zoom = FRAMING_ZOOM_MOST - is_too_wide;
    camera_cut(camera);
}

void camera_frame(Camera *camera, Body subject)
{
    camera->goal = spot_of_body(subject);
    camera->zoom = FRAMING_ZOOM_MOST;
    while (camera->zoom > 0 &&
           ((subject.width + FRAMING_MARGIN) * camera_tile(camera) > camera->clear.w ||
            subject.height * camera_tile(camera) > camera->clear.h)) {
        camera->zoom--;
    }
    camera_cut(camera);
}

bool camera_tick(Camera *camera, Box screen, float haste)
{
    camera->clear = clear_part(screen);
    camera->clear.h -= camera->raised;
    camera->goal = held_on_map(camera, camera->goal);
    camera->previous = camera->centre;
    const float distance = spot_distance(camera->centre, camera->goal);
    camera->centre = distance < ARRIVED
                         ? camera->goal
                         : spot_between(camera->centre, camera->goal, 1 - powf(1 - GLIDE, haste));
    return distance > 0;
}

void camera_show(Camera *camera, Body subject, float margin)
{
    const Spot half = half_sight(camera);
    const Spot middle = spot_of_body(subject);
    const Spot slack = {half.x - (float)subject.width / 2 - margin,
                        half.y - (float)subject.height / 2 - margin};
    camera->goal.x = held_between(camera->goal.x, middle.x - slack.x, middle.x + slack.x);
    camera->goal.y = held_between(camera->goal.y, middle.y - slack.y, middle.y + slack.y);
}

void camera_pan(Camera *camera, Point delta)
{
    const float tile = (float)camera_tile(camera);
    camera->goal =
        (Spot){camera->centre.x - (float)delta.x / tile, camera->centre.y - (float)delta.y / tile};
    camera_cut(camera);
}

void camera_zoom(Camera *camera, int steps, Point pivot)
{
    const Spot held = camera_spot_at(camera, pivot);
    camera->zoom = int_clamp(camera->zoom + steps, 0, ZOOM_COUNT - 1);
    const Point moved = camera_point_of(camera, held);
    camera_pan(camera, (Point){pivot.x - moved.x, pivot.y - moved.y});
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
