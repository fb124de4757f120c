#include "content/picture/outline.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum {
    ARC_RADIUS_X,
    ARC_RADIUS_Y,
    ARC_TURN,
    ARC_IS_LARGE,
    ARC_IS_CLOCKWISE,
    ARC_X,
    ARC_Y,
    ARGUMENTS_MAX
};

static const char COMMANDS[] = "MLHVCSQTAZ";
static const int ARGUMENT_COUNTS[] = {2, 2, 1, 1, 6, 4, 4, 2, ARGUMENTS_MAX, 0};
static const double NEGLIGIBLE = 1e-6;

typedef struct {
    const Tracer *tracer;
    Vector start;
    Vector at;
    Vector handle; /* the last curve's, for a smooth one to mirror */
    bool is_down;
    bool is_stopped;
    bool has_joined_flags;
} Walk;

static Vector between(Vector from, Vector to, double share)
{
    return (Vector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void pass_on(Walk *walk, Curve curve)
{
    curve.is_first = !walk->is_down;
    walk->is_stopped = walk->is_stopped || !walk->tracer->take(walk->tracer->context, &curve);
    walk->is_down = true;
    walk->handle = curve.points[2];
    walk->at = curve.points[3];
}

static void curve_to(Walk *walk, Vector first, Vector second, Vector end)
{
    pass_on(walk, (Curve){.points = {walk->at, first, second, end}});
}

static Curve line_between(Vector from, Vector to)
{
    return (Curve){.points = {from, between(from, to, 1.0 / 3), between(to, from, 1.0 / 3), to}};
}

static void line_to(Walk *walk, Vector end)
{
    pass_on(walk, line_between(walk->at, end));
    walk->handle = end;
}

static void quadratic_to(Walk *walk, Vector handle, Vector end)
{
    curve_to(walk, between(walk->at, handle, 2.0 / 3), between(end, handle, 2.0 / 3), end);
    walk->handle = handle;
}

static void move_to(Walk *walk, Vector start)
{
    if (walk->is_down && (walk->at.x != walk->start.x || walk->at.y != walk->start.y)) {
        Curve closing = line_between(walk->at, walk->start);
        closing.is_fill_only = true;
        pass_on(walk, closing);
    }
    walk->start = walk->at = walk->handle = start;
    walk->is_down = false;
}

static void close_run(Walk *walk)
{
    if (walk->is_down) {
        line_to(walk, walk->start);
    }
    move_to(walk, walk->start);
}

/* Along the unit circle under a transform, a quarter turn or less at a time. */
static void sweep(Walk *walk, const Transform *ellipse, double from, double turn)
{
    const int count = (int)fmin(4, fmax(1, ceil(fabs(turn) / M_PI_2)));
    const double reach = 4.0 / 3 * tan(turn / count / 4);
    for (int i = 0; i < count; i++) {
        const Vector a = {cos(from + turn * i / count), sin(from + turn * i / count)};
        const Vector b = {cos(from + turn * (i + 1) / count), sin(from + turn * (i + 1) / count)};
        curve_to(walk, transform_point(ellipse, (Vector){a.x - reach * a.y, a.y + reach * a.x}),
                 transform_point(ellipse, (Vector){b.x + reach * b.y, b.y - reach * b.x}),
                 transform_point(ellipse, b));
    }
}

/* In the space where its ellipse is the unit circle, the arc stands on a chord. */
static void arc_to(Walk *walk, const double given[static ARGUMENTS_MAX], Vector end)
{
    const Vector gap = {end.x - walk->at.x, end.y - walk->at.y};
    const Vector radii = {fabs(given[ARC_RADIUS_X]), fabs(given[ARC_RADIUS_Y])};
    if (fmin(hypot(gap.x, gap.y), fmin(radii.x, radii.y)) < NEGLIGIBLE) {
        line_to(walk, end);
        return;
    }
    const Vector axis = {cos(given[ARC_TURN] * M_PI / 180), sin(given[ARC_TURN] * M_PI / 180)};
    const Vector chord = {(axis.x * gap.x + axis.y * gap.y) / radii.x,
                          (axis.x * gap.y - axis.y * gap.x) / radii.y};
    const double half = hypot(chord.x, chord.y) / 2;
    const Vector grown = {radii.x * fmax(1, half), radii.y * fmax(1, half)};
    const double lesser = 2 * asin(fmin(1, half));
    const double sense = fabs(given[ARC_IS_CLOCKWISE]) > NEGLIGIBLE ? 1 : -1;
    const double turn =
        sense * (fabs(given[ARC_IS_LARGE]) > NEGLIGIBLE ? 2 * M_PI - lesser : lesser);
    const double from = atan2(chord.y, chord.x) - sense * M_PI_2 - turn / 2;
    Transform ellipse = {
        {axis.x * grown.x, axis.y * grown.x}, {-axis.y * grown.y, axis.x * grown.y}, walk->at};
    ellipse.origin = transform_point(&ellipse, (Vector){-cos(from), -sin(from)});
    sweep(walk, &ellipse, from, turn);
    walk->at = walk->handle = end;
}

static void obey(Walk *walk, char command, const double given[static ARGUMENTS_MAX])
{
    const Vector base = islower((unsigned char)command) ? walk->at : (Vector){0};
    const Vector first = {base.x + given[0], base.y + given[1]};
    const Vector second = {base.x + given[2], base.y + given[3]};
    const Vector mirrored = between(walk->handle, walk->at, 2);
    switch (toupper((unsigned char)command)) {
    case 'M':
        move_to(walk, first);
        break;
    case 'L':
        line_to(walk, first);
        break;
    case 'H':
        line_to(walk, (Vector){first.x, walk->at.y});
        break;
    case 'V':
        line_to(walk, (Vector){walk->at.x, base.y + given[0]});
        break;
    case 'C':
        curve_to(walk, first, second, (Vector){base.x + given[4], base.y + given[5]});
        break;
    case 'S':
        curve_to(walk, mirrored, first, second);
        break;
    case 'Q':
        quadratic_to(walk, first, second);
        break;
    case 'T':
        quadratic_to(walk, mirrored, first);
        break;
    case 'A':
        arc_to(walk, given, (Vector){base.x + given[ARC_X], base.y + given[ARC_Y]});
        break;
    default:
        break;
    }
}

/* A sign with no digits is, to the loader, a command that it does not know. */
static bool is_argument(Excerpt path)
{
    path.at += *path.at == '-' || *path.at == '+';
    return path.at < path.end && (*path.at == '.' || isdigit((unsigned char)*path.at));
}

/* Like the loader, it passes over the numbers of a command that is unknown or comes before the
 * first move, and carries those of an unfinished command into the next. */
static void trace_path(Walk *walk, Excerpt path)
{
    double given[ARGUMENTS_MAX] = {0};
    char command = 'Z';
    int wanted = NONE;
    int count = 0;
    bool has_moved = false;
    while (!walk->is_stopped && excerpt_skip(&path, MARKUP_GAPS)) {
        const char *start = path.at;
        if (!markup_is_number(path)) {
            command = *path.at++;
            const char *known = strchr(has_moved ? COMMANDS : "M", toupper((unsigned char)command));
            wanted = known != NULL ? ARGUMENT_COUNTS[strchr(COMMANDS, *known) - COMMANDS] : NONE;
            if (known != NULL && (*known == 'M' || *known == 'Z')) {
                count = 0;
            }
            if (known != NULL && *known == 'Z') {
                close_run(walk);
            }
            continue;
        }
        wanted = is_argument(path) ? wanted : NONE;
        given[count] = markup_number(&path);
        walk->has_joined_flags |= wanted == ARGUMENTS_MAX && path.at > start + 1 &&
                                  (count == ARC_IS_LARGE || count == ARC_IS_CLOCKWISE);
        if (wanted != NONE && ++count >= wanted) {
            obey(walk, command, given);
            command = (char)(command == 'M' ? 'L' : command == 'm' ? 'l' : command);
            has_moved = true;
            count = 0;
        }
    }
}

/* To the loader, a character that is no part of a number is a zero. */
static double take_coordinate(Excerpt *list)
{
    if (excerpt_skip(list, MARKUP_GAPS) && !markup_is_number(*list)) {
        list->at++;
        return 0;
    }
    return markup_number(list);
}

static void trace_points(Walk *walk, Excerpt list)
{
    for (bool is_first = true; !walk->is_stopped && excerpt_skip(&list, MARKUP_GAPS);
         is_first = false) {
        const double x = take_coordinate(&list);
        (is_first ? move_to : line_to)(walk, (Vector){x, take_coordinate(&list)});
    }
}

static Vector pair(const Tag *shape, const Tracer *tracer, const char *x, const char *y)
{
    return (Vector){markup_length(markup_attribute(shape, x), tracer->view.x, tracer->font_size),
                    markup_length(markup_attribute(shape, y), tracer->view.y, tracer->font_size)};
}

static void trace_ellipse(Walk *walk, Vector centre, Vector radii)
{
    if (radii.x != 0 && radii.y != 0) {
        move_to(walk, (Vector){centre.x + radii.x, centre.y});
        sweep(walk, &(Transform){{radii.x, 0}, {0, radii.y}, centre}, 0, 2 * M_PI);
        walk->at = walk->start;
        close_run(walk);
    }
}

/* Round corners are left square, which is a little longer. */
static void trace_rectangle(Walk *walk, Vector corner, Vector size)
{
    if (size.x != 0 && size.y != 0) {
        move_to(walk, corner);
        line_to(walk, (Vector){corner.x + size.x, corner.y});
        line_to(walk, (Vector){corner.x + size.x, corner.y + size.y});
        line_to(walk, (Vector){corner.x, corner.y + size.y});
        close_run(walk);
    }
}

bool outline_is_shape(const Tag *tag)
{
    static const char *const SHAPES[] = {"path", "rect",     "circle", "ellipse",
                                         "line", "polyline", "polygon"};
    bool is_shape = false;
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        is_shape |= excerpt_is(tag->name, SHAPES[i]);
    }
    return is_shape;
}

bool outline_trace(const Tag *shape, const Tracer *tracer)
{
    Walk walk = {.tracer = tracer};
    if (excerpt_is(shape->name, "path")) {
        trace_path(&walk, markup_attribute(shape, "d"));
    } else if (excerpt_is(shape->name, "rect")) {
        trace_rectangle(&walk, pair(shape, tracer, "x", "y"),
                        pair(shape, tracer, "width", "height"));
    } else if (excerpt_is(shape->name, "circle")) {
        trace_ellipse(&walk, pair(shape, tracer, "cx", "cy"), pair(shape, tracer, "r", "r"));
    } else if (excerpt_is(shape->name, "ellipse")) {
        trace_ellipse(&walk, pair(shape, tracer, "cx", "cy"), pair(shape, tracer, "rx", "ry"));
    } else if (excerpt_is(shape->name, "line")) {
        move_to(&walk, pair(shape, tracer, "x1", "y1"));
        line_to(&walk, pair(shape, tracer, "x2", "y2"));
    } else {
        trace_points(&walk, markup_attribute(shape, "points"));
    }
    if (excerpt_is(shape->name, "polygon")) {
        close_run(&walk);
    }
    move_to(&walk, walk.start);
    return walk.has_joined_flags;
}
