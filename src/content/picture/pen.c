#include "content/picture/pen.h"

#include "content/picture/svg_check.h"

#include <math.h>

enum {
    DASHES_MAX = 8, /* the loader drops the rest */
    ARGUMENTS_MAX = 6,
    /* Finding a class costs the loader about a byte's reading for so many rules. */
    RULES_A_BYTE = 4,
    /* It measures the rest of a sheet for each rule, this many times faster than it reads. */
    MEASURING_SPEED = 500,
};

const Pen PEN_AT_FIRST = {
    .transform = {.x = {1, 0}, .y = {0, 1}}, .fill = {.kind = PAINT_COLOUR}, .width = 1};

static Vector turned(const Transform *transform, Vector vector)
{
    return (Vector){vector.x * transform->x.x + vector.y * transform->y.x,
                    vector.x * transform->x.y + vector.y * transform->y.y};
}

Vector transform_point(const Transform *transform, Vector point)
{
    const Vector offset = turned(transform, point);
    return (Vector){offset.x + transform->origin.x, offset.y + transform->origin.y};
}

Transform transform_within(const Transform *outer, const Transform *inner)
{
    return (Transform){turned(outer, inner->x), turned(outer, inner->y),
                       transform_point(outer, inner->origin)};
}

double transform_scale(const Transform *transform)
{
    return (hypot(transform->x.x, transform->y.x) + hypot(transform->x.y, transform->y.y)) / 2;
}

bool svg_number_check(double number, Error *error)
{
    return fabs(number) <= SVG_NUMBER_MAX ||
           error_set(error, "a size or position in it is past the limit of %g", SVG_NUMBER_MAX);
}

/* False if the count of arguments does not suit it, when the loader uses stray memory. */
static bool transform_of(Excerpt name, const double *given, int count, Transform *step)
{
    const double angle = given[0] * M_PI / 180;
    *step = PEN_AT_FIRST.transform;
    if (excerpt_has(name, "matrix")) {
        *step = (Transform){{given[0], given[1]}, {given[2], given[3]}, {given[4], given[5]}};
        return count == ARGUMENTS_MAX;
    }
    if (excerpt_has(name, "translate")) {
        step->origin = (Vector){given[0], given[1]};
    } else if (excerpt_has(name, "scale")) {
        step->x.x = given[0];
        step->y.y = given[count == 2];
    } else if (excerpt_has(name, "rotate")) {
        *step =
            (Transform){{cos(angle), sin(angle)}, {-sin(angle), cos(angle)}, {given[1], given[2]}};
        step->origin = transform_point(step, (Vector){-given[1], -given[2]});
        return count == 1 || count == 3;
    } else if (excerpt_has(name, "skewX")) {
        step->y.x = tan(angle);
    } else if (excerpt_has(name, "skewY")) {
        step->x.y = tan(angle);
    } else {
        return false;
    }
    return count == 1 || count == 2;
}

bool transform_read(Transform *transform, Excerpt list, Error *error)
{
    const size_t name_max = sizeof "translateX ";
    while (excerpt_skip(&list, MARKUP_GAPS ")")) {
        const Excerpt name = excerpt_cut(&list, "(");
        if (list.at == list.end && excerpt_length(name) <= name_max) {
            break; /* such as "none" */
        }
        Excerpt arguments = excerpt_cut(&list, ")");
        double given[ARGUMENTS_MAX + 1] = {0};
        int count = 0;
        while (arguments.at < arguments.end && count <= ARGUMENTS_MAX) {
            if (markup_is_number(arguments)) {
                given[count++] = markup_number(&arguments);
            } else {
                arguments.at++;
            }
        }
        Transform step;
        if (excerpt_length(name) > name_max || list.at == list.end ||
            !transform_of(name, given, count, &step)) {
            return error_set(error, "a transform in it cannot be read");
        }
        *transform = transform_within(transform, &step);
        if (!svg_number_check(transform_scale(transform) + hypot(step.origin.x, step.origin.y),
                              error)) {
            return false;
        }
    }
    return true;
}

static void note(Styles *styles, Undrawn what, bool is_met)
{
    styles->undrawn |= (unsigned)is_met << what;
}

/* The loader reads selectors up to the first that no comma follows, and keeps those of classes. */
bool styles_add_sheet(Styles *styles, Excerpt sheet, Error *error)
{
    while (excerpt_skip(&sheet, MARKUP_GAPS "{")) {
        const int first = styles->rule_count;
        do {
            excerpt_skip(&sheet, MARKUP_GAPS "{");
            Excerpt selector = excerpt_cut(&sheet, MARKUP_GAPS "{");
            if (!excerpt_begins(selector, ".")) {
                note(styles, UNDRAWN_STYLE_SHEETS, true);
            } else if (styles->rule_count == SVG_RULES_MAX) {
                return error_set(error, "its style sheet is past the limit of %d rules",
                                 SVG_RULES_MAX);
            } else {
                selector.at++;
                styles->rules[styles->rule_count++].class = excerpt_hash(selector);
            }
        } while (excerpt_begins(sheet, ","));
        Excerpt body = excerpt_cut(&sheet, "}");
        if (sheet.at == sheet.end) {
            return styles->rule_count == first ||
                   error_set(error, "a rule of its style sheet has no end");
        }
        sheet.at++;
        for (Excerpt rest = body; excerpt_cut(&rest, "{"), excerpt_skip(&rest, "{");) {
            body = rest;
        }
        for (int i = first; i < styles->rule_count; i++) {
            styles->rules[i].declarations = body;
            styles->bytes_read +=
                (double)excerpt_length(body) + (double)excerpt_length(sheet) / MEASURING_SPEED;
        }
    }
    return true;
}

static Paint paint_of(Excerpt value)
{
    if (!excerpt_begins(value, "url(")) {
        return (Paint){.kind = excerpt_is(value, "none") ? PAINT_NONE : PAINT_COLOUR};
    }
    value.at += sizeof "url(" - 1;
    excerpt_skip(&value, "#");
    return (Paint){PAINT_GRADIENT, excerpt_hash(excerpt_cut(&value, ")"))};
}

static void take_dashes(Pen *pen, Excerpt list, double diagonal)
{
    const double least = 0.9e-6; /* well below this, the loader draws a solid line */
    pen->dash_period = 0;
    pen->dash_count = 0;
    while (pen->dash_count < DASHES_MAX && !excerpt_begins(list, "none") &&
           excerpt_skip(&list, MARKUP_GAPS)) {
        pen->dash_period +=
            fabs(markup_length(excerpt_cut(&list, MARKUP_GAPS), diagonal, pen->font_size));
        pen->dash_count++;
    }
    pen->dash_count = pen->dash_period < least ? 0 : pen->dash_count;
}

static void note_undrawn(Styles *styles, Property property)
{
    const Excerpt name = property.name;
    const bool is_used = !excerpt_is(property.value, "none");
    note(styles, UNDRAWN_CLIP_PATHS, is_used && excerpt_is(name, "clip-path"));
    note(styles, UNDRAWN_MASKS, is_used && excerpt_is(name, "mask"));
    note(styles, UNDRAWN_FILTERS, is_used && excerpt_is(name, "filter"));
    note(styles, UNDRAWN_MARKERS,
         excerpt_begins(name, "marker") && excerpt_begins(property.value, "url("));
    note(styles, UNDRAWN_BLENDING,
         excerpt_is(name, "mix-blend-mode") && !excerpt_is(property.value, "normal"));
    note(styles, UNDRAWN_VISIBILITY,
         excerpt_is(name, "visibility") && excerpt_is(property.value, "hidden"));
}

static bool take_property(Pen *pen, Property property, Styles *styles, Error *error)
{
    const Excerpt name = property.name;
    const Excerpt value = property.value;
    if (excerpt_is(name, "transform")) {
        return transform_read(&pen->transform, value, error);
    }
    if (excerpt_is(name, "fill")) {
        pen->fill = paint_of(value);
    } else if (excerpt_is(name, "stroke")) {
        pen->stroke = paint_of(value);
    } else if (excerpt_is(name, "stroke-width")) {
        pen->width = markup_length(value, styles->diagonal, pen->font_size);
        return svg_number_check(pen->width, error);
    } else if (excerpt_is(name, "stroke-dasharray")) {
        take_dashes(pen, value, styles->diagonal);
        return svg_number_check(pen->dash_period, error);
    } else if (excerpt_is(name, "stroke-dashoffset") || excerpt_is(name, "offset")) {
        return svg_number_check(markup_length(value, styles->diagonal, pen->font_size), error);
    } else if (excerpt_is(name, "stroke-linejoin")) {
        pen->has_round_joins = excerpt_is(value, "round");
    } else if (excerpt_is(name, "stroke-linecap")) {
        pen->has_round_caps = excerpt_is(value, "round");
    } else if (excerpt_is(name, "font-size")) {
        pen->font_size = markup_length(value, styles->diagonal, pen->font_size);
    } else if (excerpt_is(name, "display")) {
        pen->is_hidden |= excerpt_is(value, "none");
    } else {
        note_undrawn(styles, property);
    }
    return true;
}

/* The loader would follow a style or a class from within a style, and perhaps for ever. */
static bool take_declarations(Pen *pen, Excerpt list, Styles *styles, Error *error)
{
    styles->bytes_read += (double)excerpt_length(list);
    for (Property property; markup_next_declaration(&list, &property);) {
        if (excerpt_is(property.name, "class") || excerpt_is(property.name, "style")) {
            return error_set(error, "a style in it sets a class or another style");
        }
        if (!take_property(pen, property, styles, error)) {
            return false;
        }
    }
    return true;
}

static bool take_class(Pen *pen, Excerpt name, Styles *styles, Error *error)
{
    const uint64_t class = excerpt_hash(name);
    note(styles, UNDRAWN_STYLE_SHEETS, styles->rule_count > 0 && excerpt_has(name, " "));
    styles->bytes_read += (double)styles->rule_count / RULES_A_BYTE;
    for (int i = styles->rule_count - 1; i >= 0; i--) {
        if (styles->rules[i].class == class &&
            !take_declarations(pen, styles->rules[i].declarations, styles, error)) {
            return false;
        }
    }
    return true;
}

bool pen_take_attributes(Pen *pen, const Tag *tag, Styles *styles, Error *error)
{
    Excerpt rest = tag->attributes;
    bool is_sound = true;
    for (Property attribute; is_sound && markup_next_attribute(&rest, &attribute);) {
        if (excerpt_is(attribute.name, "style")) {
            is_sound = take_declarations(pen, attribute.value, styles, error);
        } else if (excerpt_is(attribute.name, "class")) {
            is_sound = take_class(pen, attribute.value, styles, error);
        } else {
            is_sound = take_property(pen, attribute, styles, error);
        }
    }
    return is_sound;
}
