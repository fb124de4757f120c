#include "content/picture/svg_check.h"

#include "base/text.h"
#include "content/picture/effort.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ID_BUCKETS = 1 << 14,
    /* Steps of effort. A gradient is looked for, perhaps through others, and its stops copied. */
    STYLE_BYTE_STEPS = 100,
    GRADIENT_SEARCH_STEPS = 20,
    STOP_STEPS = 400,
};

static const char *const UNDRAWN_NAMES[UNDRAWN_COUNT] = {
    [UNDRAWN_TEXT] = "text",
    [UNDRAWN_CLONES] = "clones",
    [UNDRAWN_IMAGES] = "embedded images",
    [UNDRAWN_CLIP_PATHS] = "clip paths",
    [UNDRAWN_MASKS] = "masks",
    [UNDRAWN_FILTERS] = "filters",
    [UNDRAWN_PATTERNS] = "patterns",
    [UNDRAWN_MARKERS] = "markers",
    [UNDRAWN_STYLE_SHEETS] = "style sheets beyond plain rules for one class",
    [UNDRAWN_BLENDING] = "blend modes",
    [UNDRAWN_VISIBILITY] = "the visibility of hidden shapes",
    [UNDRAWN_LATE_GRADIENTS] = "gradients that are not defined before their use",
    [UNDRAWN_SWATCHES] = "gradients of one stop",
    [UNDRAWN_JOINED_FLAGS] = "arcs with no space after a flag",
    [UNDRAWN_INNER_PICTURES] = "an <svg> within another",
};

static const struct {
    const char *name;
    Undrawn what;
} UNDRAWN_TAGS[] = {
    {"text", UNDRAWN_TEXT},  {"flowRoot", UNDRAWN_TEXT}, {"foreignObject", UNDRAWN_TEXT},
    {"use", UNDRAWN_CLONES}, {"image", UNDRAWN_IMAGES},  {"?xml-stylesheet", UNDRAWN_STYLE_SHEETS},
};

/* Along one axis. */
typedef struct {
    double size;
    double view_start;
    double view_size;
    double alignment; /* from 0 to 1 */
    double least;     /* of all points, when the picture states no size */
    double most;
} Axis;

typedef enum {
    FIT_STRETCHED,
    FIT_WITHIN,
    FIT_BEYOND,
} ViewFit;

/* The text is read twice, since its size may be stated anywhere in it, or nowhere. */
typedef struct {
    const Transform *to_pixels; /* NULL on the first reading */
    Error *error;
    bool has_failed;
    Axis x;
    Axis y;
    ViewFit fit;
    int roots;
    bool is_in_definitions;
    bool is_in_sheet;
    int depth;
    Pen pens[SVG_DEPTH_MAX + 1];
    Transform placing; /* of the shape in hand */
    int gradients;
    int stops; /* of the last gradient */
    int stops_most;
    bool is_gradient[ID_BUCKETS]; /* by the hash of an id; a clash costs only a warning */
    bool is_pattern[ID_BUCKETS];
    Styles styles;
    Effort effort;
} SvgReading;

static void note(SvgReading *reading, Undrawn what, bool is_met)
{
    reading->styles.undrawn |= (unsigned)is_met << what;
}

static void read_fit(SvgReading *reading, Excerpt words)
{
    reading->fit = excerpt_has(words, "none")    ? FIT_STRETCHED
                   : excerpt_has(words, "slice") ? FIT_BEYOND
                                                 : FIT_WITHIN;
    reading->x.alignment = excerpt_has(words, "xMax") ? 1 : excerpt_has(words, "xMid") ? 0.5 : 0;
    reading->y.alignment = excerpt_has(words, "YMax") ? 1 : excerpt_has(words, "YMid") ? 0.5 : 0;
}

static void read_root(SvgReading *reading, const Tag *tag)
{
    const double font_size = reading->pens[reading->depth].font_size;
    double *const view[] = {&reading->x.view_start, &reading->y.view_start, &reading->x.view_size,
                            &reading->y.view_size};
    Excerpt rest = tag->attributes;
    for (Property attribute; markup_next_attribute(&rest, &attribute);) {
        Excerpt value = attribute.value;
        if (excerpt_is(attribute.name, "width")) {
            reading->x.size = markup_length(value, 0, font_size);
        } else if (excerpt_is(attribute.name, "height")) {
            reading->y.size = markup_length(value, 0, font_size);
        } else if (excerpt_is(attribute.name, "preserveAspectRatio")) {
            read_fit(reading, value);
        } else if (excerpt_is(attribute.name, "viewBox")) {
            for (int i = 0; i < COUNT_OF(view) && value.at < value.end; i++) {
                *view[i] = markup_number(&value);
                excerpt_skip(&value, MARKUP_GAPS "%");
            }
        }
    }
    reading->styles.diagonal = hypot(reading->x.view_size, reading->y.view_size) / M_SQRT2;
    note(reading, UNDRAWN_INNER_PICTURES, ++reading->roots > 1);
}

/* The loader indexes a table of colours with whatever a gradient's numbers come to. */
static bool read_gradient(SvgReading *reading, const Tag *tag)
{
    static const char *const PLACES[] = {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"};
    reading->gradients++;
    reading->stops = 0;
    reading->is_gradient[excerpt_hash(markup_attribute(tag, "id")) % ID_BUCKETS] = true;
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        if (!svg_number_check(markup_length(markup_attribute(tag, PLACES[i]), 1, 1),
                              reading->error)) {
            return false;
        }
    }
    Transform transform = PEN_AT_FIRST.transform;
    return transform_read(&transform, markup_attribute(tag, "gradientTransform"), reading->error);
}

static bool take_curve(void *context, const Curve *curve)
{
    SvgReading *reading = context;
    Curve placed = *curve;
    for (int i = 0; i < COUNT_OF(placed.points) && !reading->has_failed; i++) {
        const Vector own = curve->points[i];
        const Vector point = placed.points[i] = transform_point(&reading->placing, own);
        reading->has_failed = !svg_number_check(
            fabs(own.x) + fabs(own.y) + fabs(point.x) + fabs(point.y), reading->error);
        reading->x.least = fmin(reading->x.least, point.x);
        reading->x.most = fmax(reading->x.most, point.x);
        reading->y.least = fmin(reading->y.least, point.y);
        reading->y.most = fmax(reading->y.most, point.y);
    }
    if (!reading->has_failed && reading->to_pixels != NULL) {
        reading->has_failed = !effort_add_curve(&reading->effort, &placed, reading->error);
    }
    return !reading->has_failed;
}

static void trace(SvgReading *reading, const Tag *shape, const Pen *pen)
{
    const Tracer tracer = {
        take_curve, reading, {reading->x.view_size, reading->y.view_size}, pen->font_size};
    note(reading, UNDRAWN_JOINED_FLAGS, outline_trace(shape, &tracer));
}

static void weigh_paint(SvgReading *reading, const Tag *shape, const Pen *pen, bool is_stroke)
{
    const Paint paint = is_stroke ? pen->stroke : pen->fill;
    if (paint.kind == PAINT_GRADIENT) {
        const size_t bucket = paint.gradient % ID_BUCKETS;
        note(reading, reading->is_pattern[bucket] ? UNDRAWN_PATTERNS : UNDRAWN_LATE_GRADIENTS,
             !reading->is_gradient[bucket]);
        reading->effort.steps[TOIL_GRADIENTS] +=
            reading->gradients * GRADIENT_SEARCH_STEPS + reading->stops_most * STOP_STEPS;
    }
    if (paint.kind != PAINT_NONE && !pen->is_hidden && (!is_stroke || pen->width > 0)) {
        effort_begin(&reading->effort, pen, is_stroke);
        trace(reading, shape, pen);
        effort_end(&reading->effort);
    }
}

static bool read_shape(SvgReading *reading, const Tag *shape)
{
    Pen pen = reading->pens[reading->depth];
    if (!pen_take_attributes(&pen, shape, &reading->styles, reading->error)) {
        return false;
    }
    if (reading->to_pixels == NULL) {
        reading->placing = pen.transform;
        if ((reading->x.size <= 0 && reading->x.view_size == 0) ||
            (reading->y.size <= 0 && reading->y.view_size == 0)) {
            trace(reading, shape, &pen);
        }
        return !reading->has_failed;
    }
    const double scale = transform_scale(&pen.transform) * transform_scale(reading->to_pixels);
    pen.width *= scale;
    pen.dash_period *= scale;
    reading->placing = transform_within(reading->to_pixels, &pen.transform);
    weigh_paint(reading, shape, &pen, false);
    weigh_paint(reading, shape, &pen, true);
    return !reading->has_failed;
}

/* A root, a gradient or a stop has no pen of its own, and changes that of the group round it. */
static bool open_tag(SvgReading *reading, const Tag *tag)
{
    const Excerpt name = tag->name;
    for (int i = 0; i < COUNT_OF(UNDRAWN_TAGS); i++) {
        note(reading, UNDRAWN_TAGS[i].what, excerpt_is(name, UNDRAWN_TAGS[i].name));
    }
    note(reading, UNDRAWN_STYLE_SHEETS, reading->is_in_sheet && excerpt_begins(name, "![CDATA["));
    if (excerpt_is(name, "pattern")) {
        reading->is_pattern[excerpt_hash(markup_attribute(tag, "id")) % ID_BUCKETS] = true;
    }
    reading->is_in_sheet |= excerpt_is(name, "style");
    reading->is_in_definitions |= excerpt_is(name, "defs");
    if (excerpt_is(name, "linearGradient") || excerpt_is(name, "radialGradient")) {
        if (!read_gradient(reading, tag)) {
            return false;
        }
    } else if (excerpt_is(name, "stop")) {
        reading->stops_most = int_max(reading->stops_most, ++reading->stops);
        if (reading->stops > SVG_STOPS_MAX) {
            return error_set(reading->error, "a gradient is past the limit of %d stops",
                             SVG_STOPS_MAX);
        }
    } else if (!reading->is_in_definitions && excerpt_is(name, "svg")) {
        read_root(reading, tag);
    } else if (!reading->is_in_definitions && excerpt_is(name, "g")) {
        if (reading->depth == SVG_DEPTH_MAX) {
            return error_set(reading->error,
                             "its groups are past the limit of %d within each other",
                             SVG_DEPTH_MAX);
        }
        reading->depth++;
        reading->pens[reading->depth] = reading->pens[reading->depth - 1];
    } else {
        return reading->is_in_definitions || !outline_is_shape(tag) || read_shape(reading, tag);
    }
    return pen_take_attributes(&reading->pens[reading->depth], tag, &reading->styles,
                               reading->error);
}

static void close_tag(SvgReading *reading, Excerpt name)
{
    reading->depth -= excerpt_is(name, "g") && reading->depth > 0;
    reading->is_in_definitions &= !excerpt_is(name, "defs");
    reading->is_in_sheet &= !excerpt_is(name, "style");
    note(reading, UNDRAWN_SWATCHES, reading->stops == 1 && excerpt_has(name, "Gradient"));
}

static bool read_all(SvgReading *reading, const char *svg)
{
    reading->pens[0] = PEN_AT_FIRST;
    reading->x.least = reading->y.least = INFINITY;
    reading->x.most = reading->y.most = -INFINITY;
    Excerpt rest = {svg, svg + strlen(svg)};
    for (Tag tag; markup_next_tag(&rest, &tag);) {
        if ((reading->is_in_sheet &&
             !styles_add_sheet(&reading->styles, tag.before, reading->error)) ||
            (tag.opens && !open_tag(reading, &tag))) {
            return false;
        }
        if (tag.closes) {
            close_tag(reading, tag.name);
        }
        reading->effort.steps[TOIL_STYLES] = reading->styles.bytes_read * STYLE_BYTE_STEPS;
        if (!effort_check(&reading->effort, reading->error)) {
            return false;
        }
    }
    return true;
}

/* What is not stated follows from what is, or else from the shapes. */
static Axis settled(Axis axis)
{
    if (axis.view_size == 0) {
        axis.view_start = axis.size > 0 ? axis.view_start : axis.least;
        axis.view_size = axis.size > 0 ? axis.size : axis.most - axis.least;
    }
    axis.size = axis.size == 0 ? axis.view_size : axis.size;
    return axis;
}

static bool has_size(Axis axis)
{
    return fmin(axis.size, axis.view_size) >= 1 / SVG_NUMBER_MAX &&
           axis.size + axis.view_size + fabs(axis.view_start) <= SVG_NUMBER_MAX;
}

static double origin_of(Axis axis, double scale)
{
    return (axis.size - axis.view_size * scale) * axis.alignment - axis.view_start * scale;
}

static Transform view_of(Axis x, Axis y, ViewFit fit, double zoom)
{
    Vector scale = {x.size / x.view_size, y.size / y.view_size};
    if (fit != FIT_STRETCHED) {
        scale.x = scale.y = (fit == FIT_WITHIN ? fmin : fmax)(scale.x, scale.y);
    }
    return (Transform){{scale.x * zoom, 0},
                       {0, scale.y * zoom},
                       {origin_of(x, scale.x) * zoom, origin_of(y, scale.y) * zoom}};
}

static bool read_twice(SvgReading *reading, const char *svg, int pixels, SvgFacts *facts)
{
    Error *error = reading->error;
    if (!read_all(reading, svg)) {
        return false;
    }
    const Axis x = settled(reading->x);
    const Axis y = settled(reading->y);
    if (!has_size(x) || !has_size(y)) {
        return true;
    }
    const double zoom = pixels / fmax(x.size, y.size);
    const Transform to_pixels = view_of(x, y, reading->fit, zoom);
    memset(reading, 0, sizeof *reading);
    reading->error = error;
    reading->to_pixels = &to_pixels;
    reading->effort.size = (Vector){fmax(1, x.size * zoom), fmax(1, y.size * zoom)};
    const bool is_sound = read_all(reading, svg);
    reading->to_pixels = NULL;
    *facts = (SvgFacts){x.size, y.size, reading->styles.undrawn};
    return is_sound;
}

bool svg_check(const char *svg, int pixels, SvgFacts *facts, Error *error)
{
    *facts = (SvgFacts){0};
    if (strstr(svg, "<svg") == NULL || strstr(svg, "</svg") == NULL) {
        return error_set(error, "this is not a whole SVG picture in UTF-8");
    }
    SvgReading *reading = calloc(1, sizeof *reading);
    if (reading == NULL) {
        return error_set(error, "out of memory");
    }
    reading->error = error;
    const bool is_sound = read_twice(reading, svg, pixels, facts);
    free(reading);
    return is_sound;
}

void svg_name_undrawn(unsigned undrawn, char *buffer, size_t size)
{
    buffer[0] = '\0';
    for (unsigned what = 0; what < UNDRAWN_COUNT; what++) {
        if ((undrawn >> what & 1U) != 0) {
            text_join(buffer, size, undrawn >> what == 1 ? " and " : ", ", UNDRAWN_NAMES[what]);
        }
    }
}
