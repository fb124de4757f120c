/* Anti-aliased shapes in one colour. Each distinct size and outline is rasterised once and cached,
 * whatever its place and colour, so animate those two freely and the rest sparingly. */
#ifndef RENDER_SHAPES_H
#define RENDER_SHAPES_H

#include "render/painter.h"

typedef struct {
    Colour colour;
    float width;
    float dash; /* The length of each dash and gap; 0 for a solid line. */
} Stroke;

void paint_box(const Painter *painter, BoxF box, Colour colour);

/* A box with its corners cut off by `cut`, and a line just inside the edge of one. */
void paint_plate(const Painter *painter, BoxF box, float cut, Colour colour);
void paint_frame(const Painter *painter, BoxF box, float cut, Stroke stroke);

void paint_rounded(const Painter *painter, BoxF box, float radius, Colour colour);
void paint_ellipse(const Painter *painter, BoxF box, Colour colour);

/* A line just inside the edge of an ellipse. */
void paint_ring(const Painter *painter, BoxF box, Stroke stroke);

/* An ellipse that fades from `colour` at its centre to nothing. */
void paint_glow(const Painter *painter, BoxF box, Colour colour);

/* At most 64 points. Lines have round ends and joins. */
void paint_polygon(const Painter *painter, const PointF *points, int count, Colour colour);
void paint_polyline(const Painter *painter, const PointF *points, int count, Stroke stroke);
void paint_line(const Painter *painter, PointF from, PointF to, Stroke stroke);

/* SVG elements in their own colours, drawn in a `view_w` by `view_h` space that is stretched over
 * the box. `tint` multiplies them. */
void paint_markup(const Painter *painter, BoxF box, float view_w, float view_h, const char *markup,
                  Colour tint);

#endif
