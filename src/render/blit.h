/* Draws straight into a surface of 32-bit pixels, for a machine with no graphics processor. SDL's
 * software renderer takes a slow general path for whatever is tinted, translucent or stretched,
 * which is most of a battle. */
#ifndef RENDER_BLIT_H
#define RENDER_BLIT_H

#include "base/core.h"

#include <SDL.h>

/* A picture made ready for blitting. */
typedef struct Stamp Stamp;

/* Columns, up to but not including `to`. */
typedef struct {
    int from;
    int to;
} Span;

/* Where a picture goes: it is stretched to the height, and then turned. */
typedef struct {
    SDL_Point corner;
    int height;
    float degrees;   /* clockwise */
    SDL_Point pivot; /* from the corner */
} Warp;

/* Copies an ARGB8888 surface, and has the caller as its holder. NULL when memory runs out.
 * No other stamp that goes to the same batch may ever have had this serial number. */
Stamp *stamp_create(const SDL_Surface *surface, uint64_t serial);
uint64_t stamp_serial(const Stamp *stamp);

/* It is freed when its last holder releases it. Both accept NULL. */
void stamp_hold(Stamp *stamp);
void stamp_release(Stamp *stamp);

/* The pixels that it may touch, and whether it hides them all. */
SDL_Rect stamp_bounds(const Stamp *stamp, Warp warp);
bool stamp_is_opaque(const Stamp *stamp, Warp warp);

bool blit_suits(Uint32 pixel_format);

/* `rect` must lie within the target. */
void blit_fill(SDL_Surface *target, SDL_Rect rect, SDL_Color colour);

/* Draws the part of a stamp that is in `rect`, which must lie within the target and the stamp's
 * bounds. `tint` multiplies the picture, and its opacity. */
void blit_stamp(SDL_Surface *target, SDL_Rect rect, const Stamp *stamp, Warp warp, SDL_Color tint);

#endif
