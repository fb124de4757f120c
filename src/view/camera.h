/* Which part of the field is on the screen: the one transform between squares and logical units,
 * for the pointer and for drawing alike. */
#ifndef VIEW_CAMERA_H
#define VIEW_CAMERA_H

#include "battle/geometry.h"
#include "ui/box.h"

enum {
    ZOOM_COUNT = 7,  /* the sizes that a player steps through */
    TILE_LEAST = 24, /* the smallest square on which a figure can be made out */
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

/* What the camera goes by. The last two are the player's doing. */
typedef enum {
    LEAD_FIGHT,  /* it holds the whole fight */
    LEAD_DEEDS,  /* that does not fit, so it follows what is done */
    LEAD_ZOOMED, /* it follows what is done, at the player's size */
    LEAD_PANNED, /* it stays where the player put it */
} Lead;

typedef struct {
    /* The screen sets these four, and the next tick allows for them. */
    int raised;  /* how much higher than usual the panels at the bottom reach */
    int lowered; /* how much lower than usual those at the top do */
    int indent;  /* how far a panel reaches in from the left */
    int outdent; /* and from the right */

    Box room;  /* the clear part when nothing is raised */
    Box clear; /* the part of the screen that no panel covers */
    Spot map_size;
    Lead lead;
    int tile;
    Spot centre;   /* what is in the middle of `clear` */
    Spot previous; /* a tick ago */
    Spot goal;
} Camera;

void camera_open(Camera *camera, const Map *map, Box screen);

/* Works out the clear part, and returns whether the room has changed. A panel that only rises or
 * sinks leaves the field where it is. */
bool camera_fit(Camera *camera, Box screen);

/* Glides towards the goal, at so many times its usual pace, and returns whether it moved. */
bool camera_glide(Camera *camera, float haste);

bool camera_is_players(const Camera *camera);

/* The largest square, up to the size for play, at which the subject is in the clear with the heads,
 * badges and bars of those on its edge. It may be less than TILE_LEAST. */
int camera_fitting_tile(const Camera *camera, Body subject);

/* Whether the subject is in the clear in that way, once the camera is at its goal. */
bool camera_sees(const Camera *camera, Body subject);

/* Makes the middle of the subject the goal. */
void camera_centre(Camera *camera, Body subject);

/* Cuts there, at that size or else the least. */
void camera_frame(Camera *camera, Body subject, int tile);

/* Sets the nearest goal that has as much of the subject in the clear as can be. */
void camera_uncover(Camera *camera, Body subject);

/* Unless it sees the subject, sets a goal that does, with `margin` squares more if there is room.
 */
void camera_reveal(Camera *camera, Body subject, float margin);

/* The same for a deed that is being played, but only while the camera follows deeds. */
void camera_show(Camera *camera, Body subject, float margin);

/* Goes to the goal at once. */
void camera_cut(Camera *camera);

/* This and the next are the player's. */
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

/* With the head, badges and bar of a creature that stands there. */
Box camera_figure_box(const Camera *camera, Body body);

#endif
