/* Work on pixels, before they become a texture. Surfaces are ARGB8888. A function that returns a
 * surface frees the one that it was given, and passes NULL along, so that steps can be chained. */
#ifndef RENDER_RASTER_H
#define RENDER_RASTER_H

#include "ui/theme.h"

#include <SDL.h>

#define PIXEL_OPAQUE 0xff000000U

/* Transparent white, so that edges which blend into it do not darken. */
SDL_Surface *raster_create(int w, int h);

static inline uint32_t *raster_row(const SDL_Surface *surface, int y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / (int)sizeof(uint32_t));
}

/* A pixel of this colour at `coverage`, which is clamped to between 0 and 1. */
static inline uint32_t raster_pixel(Colour colour, float coverage)
{
    const float share = coverage < 0 ? 0 : coverage > 1 ? 1 : coverage;
    return (uint32_t)(share * SDL_ALPHA_OPAQUE) << 24U | (colour & ~PIXEL_OPAQUE);
}

bool raster_is_opaque(const SDL_Surface *surface);

/* A part of the surface, which may reach past its edges. */
SDL_Surface *raster_crop(SDL_Surface *surface, SDL_Rect part);

SDL_Surface *raster_stretch(SDL_Surface *surface, int w, int h);

/* Grows the picture's outline by `radius` pixels, in a colour that goes underneath it. */
SDL_Surface *raster_rim(SDL_Surface *surface, float radius, Colour colour);

SDL_Surface *raster_mirror(SDL_Surface *surface);

/* Turns every pixel to one colour, keeping its opacity. */
SDL_Surface *raster_flood(SDL_Surface *surface, Colour colour);

/* A mask of all that the picture does not cover, and `trace` of what it does. */
SDL_Surface *raster_invert(SDL_Surface *surface, float trace);

/* Keeps only what lies under the mask, which is of the same size, and frees the mask too. */
SDL_Surface *raster_mask(SDL_Surface *surface, SDL_Surface *mask);

#endif
