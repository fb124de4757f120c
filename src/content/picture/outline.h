/* Follows the outline of an SVG's shape, as cubic curves in the shape's own units. */
#ifndef CONTENT_PICTURE_OUTLINE_H
#define CONTENT_PICTURE_OUTLINE_H

#include "content/picture/pen.h"

typedef struct {
    Vector points[4];
    bool is_first;     /* of a run that is drawn without lifting the pen */
    bool is_fill_only; /* it closes a run that was left open */
} Curve;

typedef struct {
    bool (*take)(void *context, const Curve *curve); /* false ends the tracing */
    void *context;
    Vector view; /* what lengths of 100% come to */
    double font_size;
} Tracer;

bool outline_is_shape(const Tag *tag);

/* Returns whether it has arcs whose flags are run together, which the loader misreads. */
bool outline_trace(const Tag *shape, const Tracer *tracer);

#endif
