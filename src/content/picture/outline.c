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
} PathTrace;

static Vector between(Vector from, Vector to, double share)
{
    return (Vector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void pass_on(PathTrace *trace, Curve curve)
{
    curve.is_first = !trace->is_down;
    trace->is_stopped = trace->is_stopped || !trace->tracer->take(trace->tracer->context, &curve);
    trace->is_down = true;
    trace->handle = curve.points[2];
    trace->at = curve.points[3];
}

static void curve_to(PathTrace *trace, Vector first, Vector second, Vector end)
{
    pass_on(trace, (Curve){.points = {trace->at, first, second, end}});
}

static Curve line_between(Vector from, Vector to)
{
    return (Curve){.points = {from, between(from, to, 1.0 / 3), between(to, from, 1.0 / 3), to}};
}

static void line_to(PathTrace *trace, Vector end)
{
    pass_on(trace, line_between(trace->at, end));
    trace->handle = end;
}

static void quadratic_to(PathTrace *trace, Vector handle, Vector end)
{
    curve_to(trace, between(trace->at, handle, 2.0 / 3), between(end, handle, 2.0 / 3), end);
    trace->handle = handle;
}

static void move_to(PathTrace *trace, Vector start)
{
    if (trace->is_down && (trace->at.x != trace->start.x || trace->at.y != trace->start.y)) {
        Curve closing = line_between(trace->at, trace->start);
        closing.is_fill_only = true;
        pass_on(trace, closing);
    }
    trace->start = trace->at = trace->handle = start;
    trace->is_down = false;
}

static void close_run(PathTrace *trace)
{
    if (trace->is_down) {
        line_to(trace, trace->start);
    }
    move_to(trace, trace->start);
}

/* Along the unit circle under a transform, a quarter turn or less at a time. */
static void sweep(PathTrace *trace, const Transform *ellipse, double from, double turn)
{
    const int count = (int)fmin(4, fmax(1, ceil(fabs(turn) / M_PI_2)));
    const double reach = 4.0 / 3 * tan(turn / count / 4);
    for (int i = 0; i < count; i++) {
        const Vector a = {cos(from + turn * i / count), sin(from + turn * i / count)};
        const Vector b = {cos(from + turn * (i + 1) / count), sin(from + turn * (i + 1) / count)};
        curve_to(trace, transform_point(ellipse, (Vector){a.x - reach * a.y, a.y + reach * a.x}),
                 transform_point(ellipse, (Vector){b.x + reach * b.y, b.y - reach * b.x}),
                 transform_point(ellipse, b));
    }
}

/* In the space where its ellipse is the unit circle, the arc stands on a chord. */
static void arc_to(PathTrace *trace, const double given[static ARGUMENTS_MAX], Vector end)
{
    const Vector gap = {end.x - trace->at.x, end.y - trace->at.y};
    const Vector radii = {fabs(given[ARC_RADIUS_X]), fabs(given[ARC_RADIUS_Y])};
    if (fmin(hypot(gap.x, gap.y), fmin(radii.x, radii.y)) < NEGLIGIBLE) {
        line_to(trace, end);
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
        {axis.x * grown.x, axis.y * grown.x}, {-axis.y * grown.y, axis.x * grown.y}, trace->at};
    ellipse.origin = transform_point(&ellipse, (Vector){-cos(from), -sin(from)});
    sweep(trace, &ellipse, from, turn);
    trace->at = trace->handle = end;
}

static void obey(PathTrace *trace, char command, const double given[static ARGUMENTS_MAX])
{
    const Vector base = islower((unsigned char)command) ? trace->at : (Vector){0};
    const Vector first = {base.x + given[0], base.y + given[1]};
    const Vector second = {base.x + given[2], base.y + given[3]};
    const Vector mirrored = between(trace->handle, trace->at, 2);
    switch (toupper((unsigned char)command)) {
    case 'M':
        move_to(trace, first);
        break;
    case 'L':
        line_to(trace, first);
        break;
    case 'H':
        line_to(trace, (Vector){first.x, trace->at.y});
        break;
    case 'V':
        line_to(trace, (Vector){trace->at.x, base.y + given[0]});
        break;
    case 'C':
        curve_to(trace, first, second, (Vector){base.x + given[4], base.y + given[5]});
        break;
    case 'S':
        curve_to(trace, mirrored, first, second);
        break;
    case 'Q':
        quadratic_to(trace, first, second);
        break;
    case 'T':
        quadratic_to(trace, mirrored, first);
        break;
    case 'A':
        arc_to(trace, given, (Vector){base.x + given[ARC_X], base.y + given[ARC_Y]});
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
static void trace_path(PathTrace *trace, Excerpt path)
{
    double given[ARGUMENTS_MAX] = {0};
    char command = 'Z';
    int wanted = NONE;
    int count = 0;
    bool has_moved = false;
    while (!trace->is_stopped && excerpt_skip(&path, MARKUP_GAPS)) {
        const char *start = path.at;
        if (!markup_is_number(path)) {
            command = *path.at++;
            const char *known = strchr(has_moved ? COMMANDS : "M", toupper((unsigned char)command));
            wanted = known != NULL ? ARGUMENT_COUNTS[strchr(COMMANDS, *known) - COMMANDS] : NONE;
            if (known != NULL && (*known == 'M' || *known == 'Z')) {
                count = 0;
            }
            if (known != NULL && *known == 'Z') {
                close_run(trace);
            }
            continue;
        }
        wanted = is_argument(path) ? wanted : NONE;
        given[count] = markup_number(&path);
        trace->has_joined_flags |= wanted == ARGUMENTS_MAX && path.at > start + 1 &&
                                   (count == ARC_IS_LARGE || count == ARC_IS_CLOCKWISE);
        if (wanted != NONE && ++count >= wanted) {
            obey(trace, command, given);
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

static void trace_points(PathTrace *trace, Excerpt list)
{
    for (bool is_first = true; !trace->is_stopped && excerpt_skip(&list, MARKUP_GAPS);
         is_first = false) {
        const double x = take_coordinate(&list);
        (is_first ? move_to : line_to)(trace, (Vector){x, take_coordinate(&list)});
    }
}

static Vector pair(const Tag *shape, const Tracer *tracer, const char *x, const char *y)
{
    return (Vector){markup_length(markup_attribute(shape, x), tracer->view.x, tracer->font_size),
                    markup_length(markup_attribute(shape, y), tracer->view.y, tracer->font_size)};
}

static void trace_ellipse(PathTrace *trace, Vector centre, Vector radii)
{
    if (radii.x != 0 && radii.y != 0) {
        move_to(trace, (Vector){centre.x + radii.x, centre.y});
        sweep(trace, &(Transform){{radii.x, 0}, {0, radii.y}, centre}, 0, 2 * M_PI);
        trace->at = trace->start;
        close_run(trace);
    }
}

/* Round corners are left square, which is a little longer. */
static void trace_rectangle(PathTrace *trace, Vector corner, Vector size)
{
    if (size.x != 0 && size.y != 0) {
        move_to(trace, corner);
        line_to(trace, (Vector){corner.x + size.x, corner.y});
        line_to(trace, (Vector){corner.x + size.x, corner.y + size.y});
        line_to(trace, (Vector){corner.x, corner.y + size.y});
        close_run(trace);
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
    PathTrace trace = {.tracer = tracer};
    if (excerpt_is(shape->name, "path")) {
        trace_path(&trace, markup_attribute(shape, "d"));
    } else if (excerpt_is(shape->name, "rect")) {
        trace_rectangle(&trace, pair(shape, tracer, "x", "y"),
                        pair(shape, tracer, "width", "height"));
    } else if (excerpt_is(shape->name, "circle")) {
        trace_ellipse(&trace, pair(shape, tracer, "cx", "cy"), pair(shape, tracer, "r", "r"));
    } else if (excerpt_is(shape->name, "ellipse")) {
        trace_ellipse(&trace, pair(shape, tracer, "cx", "cy"), pair(shape, tracer, "rx", "ry"));
    } else if (excerpt_is(shape->name, "line")) {
        move_to(&trace, pair(shape, tracer, "x1", "y1"));
        line_to(&trace, pair(shape, tracer, "x2", "y2"));
    } else {
        trace_points(&trace, markup_attribute(shape, "points"));
    }
    if (excerpt_is(shape->name, "polygon")) {
        close_run(&trace);
    }
    move_to(&trace, trace.start);
    return trace.has_joined_flags;
}
