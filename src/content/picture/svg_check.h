/* Reads an SVG without drawing it, to learn whether SDL2_image can draw it safely and in a bounded
 * time, and what it would leave out. */
#ifndef CONTENT_PICTURE_SVG_CHECK_H
#define CONTENT_PICTURE_SVG_CHECK_H

#include "base/error.h"

enum {
    SVG_SECONDS_MAX = 10,
    SVG_EDGES_MAX = 2000000, /* in one shape, which bounds the memory */
    SVG_DEPTH_MAX = 126,     /* groups within groups; the loader loses count of more */
    SVG_STOPS_MAX = 1024,    /* in one gradient */

    /* The longer side at which a picture is judged: a 4K screen, or a large figure on one. */
    SVG_BACKDROP_PIXELS = 3840,
    SVG_FIGURE_PIXELS = 1024,
};

typedef enum {
    UNDRAWN_TEXT,
    UNDRAWN_CLONES,
    UNDRAWN_IMAGES,
    UNDRAWN_CLIP_PATHS,
    UNDRAWN_MASKS,
    UNDRAWN_FILTERS,
    UNDRAWN_PATTERNS,
    UNDRAWN_MARKERS,
    UNDRAWN_STYLE_SHEETS,
    UNDRAWN_BLENDING,
    UNDRAWN_VISIBILITY,
    UNDRAWN_LATE_GRADIENTS,
    UNDRAWN_SWATCHES,
    UNDRAWN_JOINED_FLAGS,
    UNDRAWN_INNER_PICTURES,
    UNDRAWN_COUNT
} Undrawn;

typedef struct {
    double width; /* as the loader takes them; both 0 if it has no size that can be drawn */
    double height;
    unsigned undrawn; /* a bit for each Undrawn */
} SvgFacts;

/* Judges it with a longer side of `pixels`. Fails, naming the cause, if it must not be drawn. */
bool svg_check(const char *svg, int pixels, SvgFacts *facts, Error *error);

/* "text, clip paths and masks" */
void svg_name_undrawn(unsigned undrawn, char *buffer, size_t size);

#endif
