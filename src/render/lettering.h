/* Draws text, from cached textures. */
#ifndef RENDER_LETTERING_H
#define RENDER_LETTERING_H

#include "render/painter.h"

typedef struct {
    TextStyle style;
    Backing backing;
    bool wraps;   /* Many lines from the top; otherwise one, centred from top to bottom. */
    bool scrolls; /* Wrapped text is shown from `first_line`, and has no ellipsis. */
    int first_line;
    Colour colour; /* In place of every tone, unless it is 0. */
    float fade;    /* 1 is invisible. */
} Lettering;

/* Text with spans, cut with an ellipsis where it outgrows the box. */
void paint_text(const Painter *painter, BoxF box, Lettering lettering, const char *text);

/* Plain text centred on a point, with an ink outline so that it reads over any picture. */
void paint_outlined_text(const Painter *painter, PointF centre, TypeStyle type, Colour colour,
                         const char *text);

#endif
