/* SVG as text: reading it, taking it apart by group, and rasterising it. This is no XML parser; it
 * relies on the tidy form of the files in assets/art. */
#ifndef RENDER_SVG_H
#define RENDER_SVG_H

#include "render/painter.h"

/* A stretch of some SVG's text. It is empty, never NULL, when there is nothing. */
typedef struct {
    const char *text;
    int length;
} Markup;

/* Reads assets/art/`picture`.svg, for the caller to free. NULL if it cannot, or if the name would
 * lead out of that folder. */
char *svg_read(const char *root, const char *picture);

/* The same, but a mod's SVG of that name comes first. */
char *svg_read_latest(const Painter *painter, const char *picture);

/* The value of an attribute of the root element, up to the end of the file; NULL if it has none. */
const char *svg_attribute(const char *svg, const char *name);

/* Everything before the first group inside the outermost one, which carries the stroke. */
Markup svg_opening(const char *svg);

/* The whole <g> with this id. `svg` may be NULL. */
Markup svg_group(const char *svg, const char *id);

/* A new SVG, for the caller to free, of an opening and some groups. */
char *svg_join(Markup opening, const Markup *groups, int count);

/* An ARGB8888 surface at `scale` pixels a unit, for the caller to free; NULL if `svg` is. */
SDL_Surface *svg_rasterise(const char *svg, float scale);

/* Only a part of that, given in its pixels, which is quicker than cropping the whole. */
SDL_Surface *svg_rasterise_part(const char *svg, float scale, SDL_Rect part);

/* Rasterises elements, drawn in a `view_w` by `view_h` space, to exactly `w` by `h` pixels. */
SDL_Surface *svg_draw(const char *elements, float view_w, float view_h, int w, int h);

#endif
