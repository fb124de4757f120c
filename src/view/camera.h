/* Which part of the field is on the screen: the one transform between squares and logical units,
 * for the pointer and for drawing alike. */
#ifndef VIEW_CAMERA_H
#define VIEW_CAMERA_H

#include "battle/geometry.h"
#include "ui/box.h"

enum {
    ZOOM_COUNT = 7,
    /* The panels along the top and the bottom of the screen reach this far into it. */
    CAMERA_TOP_MARGIN = 84,
    CAMERA_BOTTOM_MARGIN = 150,
};

/* A place on the field, in squares: (0.5, 0.5) is the middle of the top left one. */
typedef struct {
    float x;
    float y;
} Spot;

static inline Spot spot_of_body(Body body)
{
    return (Spot){(float)body.at.x + (float)body.width / 2,
                  (float)body.at.y + (float)body.height / 2};
}

static inline Spot spot_of_square(Square square)
{
    return spot_of_body(body_of_square(square));
}

static inline Spot spot_between(Spot from, Spot to, float share)
{
    return (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

float spot_distance(Spot a, Spot b);
Square spot_square(Spot spot);

/* The smallest block of squares that holds both. */
Body body_union(Body a, Body b);

typedef struct {
    Box clear;  /* the part of the screen that no panel covers */
    int raised; /* how much higher than usual the panels at the bottom reach */
    Spot map_size;
    int zoom;
    Spot centre;   /* what is in the middle of `clear` */
    Spot previous; /* a tick ago */
    Spot goal;
} Camera;

void camera_open(Camera *camera, const Map *map, Box screen);

/* Cuts to the middle of `subject`, drawing back to take it all in. */
void camera_frame(Camera *camera, Body subject);

/* The same at the size for play. It draws back one step at most, and only for width, along which
 * the sides usually face each other. */
void camera_frame_close(Camera *camera, Body subject);

/* Glides towards the goal, at so many times its usual pace, and returns whether it moved. */
bool camera_tick(Camera *camera, Box screen, float haste);

/* Sets a goal that has the squares in the clear, with `margin` more round them if there is room. */
void camera_show(Camera *camera, Body subject, float margin);

/* Goes to the goal at once. */
void camera_cut(Camera *camera);

void camera_pan(Camera *camera, Point delta);

/* What is at `pivot` stays there, as far as the edges of the map allow. */
void camera_zoom(Camera *camera, int steps, Point pivot);

/* The side of a square, in logical units. */
int camera_tile(const Camera *camera);

/* Where the map's top left corner is, in logical units, `between` the last tick and this. */
Spot camera_origin(const Camera *camera, float between);

Spot camera_spot_at(const Camera *camera, Point point);
Point camera_point_of(const Camera *camera, Spot spot);
Box camera_box_of(const Camera *camera, Body body);

#endif
