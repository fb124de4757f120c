/* One frame's view of the field, and the layers that are painted through it. */
#ifndef RENDER_FIELD_LENS_H
#define RENDER_FIELD_LENS_H

#include "render/art.h"
#include "render/shapes.h"
#include "view/view.h"

typedef struct {
    const Painter *painter;
    const View *view;
    const Battle *battle;
    PointF origin; /* the map's top left corner, on a whole pixel */
    float tile;    /* logical units a square */
    float unit;    /* logical units to one of the art's */
    int tile_pixels;
    Body seen; /* every square that is in the box, on the map or off it */
    float now; /* on the View's clock */
} Lens;

static inline PointF lens_point(const Lens *lens, Spot spot)
{
    return (PointF){lens->origin.x + spot.x * lens->tile, lens->origin.y + spot.y * lens->tile};
}

static inline BoxF lens_box(const Lens *lens, Body body)
{
    const PointF corner = lens_point(lens, (Spot){body.at.x, body.at.y});
    return (BoxF){corner.x, corner.y, (float)body.width * lens->tile,
                  (float)body.height * lens->tile};
}

/* A point moved by so many of the art's units. */
static inline PointF lens_offset(const Lens *lens, PointF point, float x, float y)
{
    return (PointF){point.x + x * lens->unit, point.y + y * lens->unit};
}

/* A square of so many of the art's units. */
static inline BoxF lens_around(const Lens *lens, PointF centre, float size)
{
    return boxf_around(centre, size * lens->unit, size * lens->unit);
}

/* From the bottom up. The first two need no battle in the lens, and with no view nothing moves. */
void paint_terrain(const Lens *lens, Ground ground);
void paint_fixtures(const Lens *lens, Ground ground);
void paint_clouds(const Lens *lens);
void paint_landmarks(const Lens *lens);
void paint_marked_squares(const Lens *lens);
void paint_perils(const Lens *lens);
void paint_held_doors(const Lens *lens);
void paint_sketch_floors(const Lens *lens);
void paint_creatures(const Lens *lens);
void paint_cloud_wisps(const Lens *lens);
void paint_cursor(const Lens *lens);
void paint_path(const Lens *lens);
void paint_sketches(const Lens *lens);
void paint_landings(const Lens *lens);
void paint_flares(const Lens *lens);
void paint_creature_marks(const Lens *lens);

/* Each as it looks when lit, when struck, and when it has turned round. */
void rehearse_figures(const Lens *lens);

#endif
