/* Any set of squares, as an outline with a light tint: reach, range, areas, clouds and danger. */
#ifndef RENDER_FIELD_REGION_H
#define RENDER_FIELD_REGION_H

#include "render/field/lens.h"

/* The squares that have any of `bits` and none of `unless`. */
typedef struct {
    const uint8_t *squares; /* by map_index */
    uint8_t bits;
    uint8_t unless;
} Region;

typedef struct {
    Colour colour;
    float tint;  /* the opacity of the wash; more than 0.15 over many squares hides the floor */
    float line;  /* its width in logical units, or 0 for none */
    float inset; /* of the line, so that two which share an edge both show */
    bool is_dashed;
    bool is_dotted;       /* a pip in each square */
    bool spans_obstacles; /* no line goes round a prop or a creature in its midst */
    bool skips_walls;     /* nor along a wall or the edge of the map */
    uint8_t adjoins;      /* nor along squares with these bits, which have a line of their own */
} RegionStyle;

void paint_region(const Lens *lens, Region region, const RegionStyle *style);

#endif
