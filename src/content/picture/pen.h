/* What an SVG's shape is drawn with, as far as that bears on the cost: the attributes, styles and
 * class rules that SDL2_image heeds, handed down from group to group. */
#ifndef CONTENT_PICTURE_PEN_H
#define CONTENT_PICTURE_PEN_H

#include "base/error.h"
#include "content/picture/markup.h"

enum {
    SVG_RULES_MAX = 4096
};

/* No number that is drawn with may be larger. The loader's squares of them must fit a float. */
#define SVG_NUMBER_MAX 1e12

typedef struct {
    double x;
    double y;
} Vector;

/* Where the axes and the origin go. */
typedef struct {
    Vector x;
    Vector y;
    Vector origin;
} Transform;

typedef enum {
    PAINT_NONE,
    PAINT_COLOUR,
    PAINT_GRADIENT,
} PaintKind;

typedef struct {
    PaintKind kind;
    uint64_t gradient; /* the hash of its id */
} Paint;

typedef struct {
    Transform transform;
    Paint fill;
    Paint stroke;
    double width;
    double dash_period; /* the sum of the dashes and gaps */
    int dash_count;     /* how many of them; 0 for a solid line */
    double font_size;
    bool has_round_joins;
    bool has_round_caps;
    bool is_hidden;
} Pen;

typedef struct {
    uint64_t class; /* the hash of its name */
    Excerpt declarations;
} ClassRule;

/* Starts zeroed. */
typedef struct {
    ClassRule rules[SVG_RULES_MAX];
    int rule_count;
    double diagonal;   /* what a length of 100% comes to */
    double bytes_read; /* by the loader, which goes over rules again at each use */
    unsigned undrawn;  /* a bit for each Undrawn that has been met */
} Styles;

extern const Pen PEN_AT_FIRST;

Vector transform_point(const Transform *transform, Vector point);
Transform transform_within(const Transform *outer, const Transform *inner);
double transform_scale(const Transform *transform);

/* Fails on a number past SVG_NUMBER_MAX. */
bool svg_number_check(double number, Error *error);

/* Applies a list such as "translate(1 2) scale(3)". */
bool transform_read(Transform *transform, Excerpt list, Error *error);

/* These fail on what the loader cannot safely be given. */
bool styles_add_sheet(Styles *styles, Excerpt sheet, Error *error);
bool pen_take_attributes(Pen *pen, const Tag *tag, Styles *styles, Error *error);

#endif
