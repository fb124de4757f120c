/* Reckons the work of rasterising, from how SDL2_image goes about it. For each fill and each stroke
 * it cuts the outline into straight edges, and then passes over every row of the whole picture,
 * keeping the edges that cross the row in a list that it bubble-sorts. A step is about a
 * nanosecond, but nothing here reads a clock, so a picture is judged alike on every machine. */
#ifndef CONTENT_PICTURE_EFFORT_H
#define CONTENT_PICTURE_EFFORT_H

#include "content/picture/outline.h"

enum {
    BAND_COUNT = 512
};

typedef enum {
    TOIL_SHAPES,
    TOIL_AREA,
    TOIL_OUTLINES,
    TOIL_CROSSINGS,
    TOIL_DASHES,
    TOIL_GRADIENTS,
    TOIL_STYLES,
    TOIL_COUNT
} Toil;

/* What one fill or stroke has in a few rows of pixels. */
typedef struct {
    double edges;
    double height; /* of all its edges together */
    double travel; /* their width */
    double left;
    double right;
} Band;

/* Starts zeroed, but for `size`. */
typedef struct {
    Vector size; /* of the picture, in pixels */
    double steps[TOIL_COUNT];

    /* Of the fill or stroke in hand, in pixels. */
    Pen pen;
    bool is_stroke;
    double edges;
    int first_band;
    int end_band;
    Band bands[BAND_COUNT];
} Effort;

/* `pen` is in pixels. Between these two calls come the curves of one fill or one stroke. */
void effort_begin(Effort *effort, const Pen *pen, bool is_stroke);
void effort_end(Effort *effort);

/* Both fail once the picture is past a limit, and name the chief cause. */
bool effort_add_curve(Effort *effort, const Curve *in_pixels, Error *error);
bool effort_check(const Effort *effort, Error *error);

#endif
