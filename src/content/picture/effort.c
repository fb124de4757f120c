#include "content/picture/effort.h"

#include "content/picture/svg_check.h"

#include <math.h>

/* Steps, for each of these. */
static const double ROW_STEPS = 30;
static const double CLEARED_PIXEL_STEPS = 0.02;
static const double COLOUR_PIXEL_STEPS = 9;
static const double GRADIENT_PIXEL_STEPS = 15;
static const double EDGE_STEPS = 400;
static const double EDGE_ROW_STEPS = 40;
static const double EDGE_PAIR_STEPS = 2;
/* One walk along the list sorts many edges at once. */
static const double PASSING_SHARE = 0.2;
static const double DASH_STEPS = 100;
/* A curve that ends where it begins is halved as often as the loader allows. */
static const double LOOP_STEPS = 20000;

enum {
    SCANS_A_ROW = 5,
    EDGES_A_CURVE_MAX = 1024,
    /* A curve's place in the bands is judged from at most so many straight pieces. */
    PIECES_MAX = 8,
    /* In pixels. The loader's count of the edges of a round join overflows at a few million. */
    STROKE_WIDTH_MAX = 1000000,
};

/* Of its distance from the picture's far corner. A shorter dash may be lost in a float's rounding,
 * and the loader then never reaches the end of the line. */
static const double DASH_SHARE_LEAST = 2e-6;

static const char *const CAUSES[TOIL_COUNT] = {
    [TOIL_SHAPES] = "it has too many shapes",
    [TOIL_AREA] = "too many large shapes lie over one another",
    [TOIL_OUTLINES] = "its paths are too long, or their strokes too wide",
    [TOIL_CROSSINGS] = "a path has too many lines side by side or across one another",
    [TOIL_DASHES] = "its dashes are too fine",
    [TOIL_GRADIENTS] = "it has too many gradients",
    [TOIL_STYLES] = "its style sheet is too long",
};

static double band_height(const Effort *effort)
{
    return fmax(1, effort->size.y / BAND_COUNT);
}

static bool is_dashed(const Effort *effort)
{
    return effort->is_stroke && effort->pen.dash_count > 0;
}

/* Dashes take the blame for all the edges that they make. */
static double *steps_for(Effort *effort, Toil toil)
{
    return &effort->steps[is_dashed(effort) ? TOIL_DASHES : toil];
}

void effort_begin(Effort *effort, const Pen *pen, bool is_stroke)
{
    effort->pen = *pen;
    effort->is_stroke = is_stroke;
    effort->edges = 0;
    effort->first_band = BAND_COUNT;
    effort->end_band = 0;
    effort->steps[TOIL_SHAPES] +=
        effort->size.y * (ROW_STEPS + effort->size.x * CLEARED_PIXEL_STEPS);
}

/* Spreads edges evenly along a line, and `margin` to each side of it. */
static void spread(Effort *effort, Vector from, Vector to, double margin, Band all)
{
    const double top = fmin(from.y, to.y) - margin;
    const double bottom = fmax(from.y, to.y) + margin;
    effort->edges += all.edges;
    *steps_for(effort, TOIL_OUTLINES) += all.edges * EDGE_STEPS;
    if (bottom < 0 || top >= effort->size.y) {
        return;
    }
    const double height = band_height(effort);
    const int first = (int)fmin(fmax(0, top) / height, BAND_COUNT - 1);
    const int end = (int)fmin(fmin(bottom, effort->size.y) / height, BAND_COUNT - 1) + 1;
    const double share = 1 / fmax(end - first, (bottom - top) / height);
    /* However flat they are, edges may all meet one scan. */
    const double heights = fmax(all.height, all.edges) * share;
    const double slope = fabs(to.y - from.y) > height ? (to.x - from.x) / (to.y - from.y) : 0;
    const double reach = margin + (slope != 0 ? fabs(slope) * (height / 2 + margin) : INFINITY);
    const double left = fmin(from.x, to.x) - margin;
    const double right = fmax(from.x, to.x) + margin;
    for (int i = first; i < end; i++) {
        Band *band = &effort->bands[i];
        const double x = from.x + slope * ((i + 0.5) * height - from.y);
        const bool is_new = band->edges == 0;
        band->left = fmin(is_new ? INFINITY : band->left, fmax(left, x - reach));
        band->right = fmax(is_new ? -INFINITY : band->right, fmin(right, x + reach));
        band->edges += all.edges * share;
        band->height += heights;
        band->travel += all.travel * share;
    }
    *steps_for(effort, TOIL_OUTLINES) += fmax(heights, height) * (end - first) * EDGE_ROW_STEPS;
    effort->first_band = int_min(effort->first_band, first);
    effort->end_band = int_max(effort->end_band, end);
}

/* Joins or caps, along a line or at a point. */
static void add_corners(Effort *effort, Vector from, Vector to, double count, bool is_round)
{
    const double width = effort->pen.width;
    const double edges = 2 + (is_round ? M_PI * sqrt(width) : 0);
    spread(effort, from, to, width / 2,
           (Band){.edges = count * edges, .height = count * width, .travel = count * width});
}

static bool add_piece(Effort *effort, Vector from, Vector to, double edges, Error *error)
{
    const Pen *pen = &effort->pen;
    const double sides = effort->is_stroke ? 2 : 1;
    const Vector extent = {fabs(to.x - from.x), fabs(to.y - from.y)};
    spread(effort, from, to, effort->is_stroke ? pen->width / 2 : 0,
           (Band){.edges = sides * edges, .height = sides * extent.y, .travel = sides * extent.x});
    if (!is_dashed(effort) || extent.x + extent.y == 0) {
        return true;
    }
    const double dash = pen->dash_period / pen->dash_count;
    if (dash <= DASH_SHARE_LEAST * (effort->size.x + effort->size.y +
                                    fmax(hypot(from.x, from.y), hypot(to.x, to.y)))) {
        return error_set(error, "%s to be drawn at all; lengthen them", CAUSES[TOIL_DASHES]);
    }
    const double ends = hypot(extent.x, extent.y) / dash;
    effort->steps[TOIL_DASHES] += ends * DASH_STEPS;
    add_corners(effort, from, to, ends, pen->has_round_caps);
    return true;
}

static Vector point_on(const Curve *curve, double share)
{
    const double rest = 1 - share;
    const double weights[] = {rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share,
                              share * share * share};
    Vector point = {0};
    for (int i = 0; i < COUNT_OF(weights); i++) {
        point.x += weights[i] * curve->points[i].x;
        point.y += weights[i] * curve->points[i].y;
    }
    return point;
}

/* How far, in pixels, it is from being a straight line at an even pace. */
static double bend_of(const Curve *curve)
{
    const Vector *points = curve->points;
    double bend = 0;
    for (int i = 0; i < 2; i++) {
        bend += hypot(points[i].x - 2 * points[i + 1].x + points[i + 2].x,
                      points[i].y - 2 * points[i + 1].y + points[i + 2].y);
    }
    return bend;
}

bool effort_add_curve(Effort *effort, const Curve *in_pixels, Error *error)
{
    const Vector start = in_pixels->points[0];
    const Vector end = in_pixels->points[3];
    if (effort->is_stroke && in_pixels->is_fill_only) {
        return true;
    }
    if (effort->is_stroke && effort->pen.width > STROKE_WIDTH_MAX) {
        return error_set(error, "a stroke in it is hundreds of times as wide as the picture");
    }
    const double bend = bend_of(in_pixels);
    if (bend + hypot(end.x - start.x, end.y - start.y) <= hypot(start.x, start.y) * 1e-7) {
        effort->steps[TOIL_OUTLINES] += LOOP_STEPS;
    }
    const double edges = fmin(1 + 2 * sqrt(bend), EDGES_A_CURVE_MAX);
    const int pieces = (int)fmin(1 + edges / 4, PIECES_MAX);
    for (int i = 0; i < pieces; i++) {
        if (!add_piece(effort, point_on(in_pixels, (double)i / pieces),
                       point_on(in_pixels, (i + 1.0) / pieces), edges / pieces, error)) {
            return false;
        }
    }
    if (effort->is_stroke) {
        add_corners(effort, start, start, in_pixels->is_first ? 2 : 1,
                    in_pixels->is_first ? effort->pen.has_round_caps : effort->pen.has_round_joins);
    }
    if (effort->edges > SVG_EDGES_MAX) {
        return error_set(error, "%s: one shape comes to more than %d million straight edges",
                         CAUSES[is_dashed(effort) ? TOIL_DASHES : TOIL_OUTLINES],
                         SVG_EDGES_MAX / 1000000);
    }
    return effort_check(effort, error);
}

void effort_end(Effort *effort)
{
    const double height = band_height(effort);
    const Paint paint = effort->is_stroke ? effort->pen.stroke : effort->pen.fill;
    for (int i = effort->first_band; i < effort->end_band; i++) {
        const Band band = effort->bands[i];
        effort->bands[i] = (Band){0};
        const double seen = fmax(0, fmin(band.right, effort->size.x) - fmax(band.left, 0));
        effort->steps[TOIL_AREA] +=
            seen * height *
            (paint.kind == PAINT_COLOUR ? COLOUR_PIXEL_STEPS : GRADIENT_PIXEL_STEPS);
        /* A new edge is walked to its place in the list, and one that crosses the band from side
         * to side passes every other, at the cost of a walk for each. */
        const double listed = band.height / height;
        const double crossings =
            fmin(band.travel / fmax(1, band.right - band.left), height * SCANS_A_ROW);
        *steps_for(effort, TOIL_CROSSINGS) +=
            (band.edges + crossings * listed * PASSING_SHARE) * listed * EDGE_PAIR_STEPS;
    }
}

bool effort_check(const Effort *effort, Error *error)
{
    double total = 0;
    int chief = 0;
    for (int toil = 0; toil < TOIL_COUNT; toil++) {
        total += effort->steps[toil];
        chief = effort->steps[toil] > effort->steps[chief] ? toil : chief;
    }
    return total <= SVG_SECONDS_MAX * 1e9 ||
           error_set(error,
                     "%s: at %.0f x %.0f pixels it is past the limit of about %d seconds' drawing; "
                     "simplify it, or export a PNG",
                     CAUSES[chief], effort->size.x, effort->size.y, SVG_SECONDS_MAX);
}
