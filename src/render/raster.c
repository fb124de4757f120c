#include "render/raster.h"

#include <math.h>

#define RGB_MASK 0x00FFFFFFU

enum {
    ALPHA_SHIFT = 24,
    /* Fainter pixels, such as a glow, get no rim. */
    SOLID_ALPHA = 100,
};

static uint32_t alpha_of(uint32_t pixel)
{
    return pixel >> ALPHA_SHIFT;
}

/* Not SDL_FillRect, which writes past the processor's cache pixels that are about to be used. */
static void clear(const SDL_Surface *surface, uint32_t pixel)
{
    for (uint32_t *at = raster_row(surface, 0), *end = raster_row(surface, surface->h); at < end;
         at++) {
        *at = pixel;
    }
}

SDL_Surface *raster_create(int w, int h)
{
    SDL_Surface *surface =
        w > 0 && h > 0 ? SDL_CreateRGBSurfaceWithFormat(0, w, h, 0, SDL_PIXELFORMAT_ARGB8888)
                       : NULL;
    if (surface != NULL) {
        clear(surface, COLOUR_WHITE);
    }
    return surface;
}

bool raster_is_opaque(const SDL_Surface *surface)
{
    if (surface->format->format != SDL_PIXELFORMAT_ARGB8888) {
        return surface->format->Amask == 0;
    }
    for (int y = 0; y < surface->h; y++) {
        const uint32_t *row = raster_row(surface, y);
        uint32_t common = PIXEL_OPAQUE;
        for (int x = 0; x < surface->w; x++) {
            common &= row[x];
        }
        if (common != PIXEL_OPAQUE) {
            return false;
        }
    }
    return true;
}

SDL_Surface *raster_crop(SDL_Surface *surface, SDL_Rect part)
{
    SDL_Surface *cropped = surface != NULL ? raster_create(part.w, part.h) : NULL;
    if (cropped != NULL) {
        SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(surface, NULL, cropped, &(SDL_Rect){-part.x, -part.y, 0, 0});
    }
    SDL_FreeSurface(surface);
    return cropped;
}

SDL_Surface *raster_stretch(SDL_Surface *surface, int w, int h)
{
    SDL_Surface *stretched = surface != NULL ? raster_create(w, h) : NULL;
    if (stretched != NULL) {
        SDL_SoftStretchLinear(surface, NULL, stretched, NULL);
    }
    SDL_FreeSurface(surface);
    return stretched;
}

static bool is_solid(const SDL_Surface *surface, int x, int y)
{
    return x >= 0 && y >= 0 && x < surface->w && y < surface->h &&
           alpha_of(raster_row(surface, y)[x]) >= SOLID_ALPHA;
}

static void stamp_disc(SDL_Surface *rim, int centre_x, int centre_y, float radius, Colour colour)
{
    const int reach = (int)radius;
    for (int y = int_max(0, centre_y - reach); y <= int_min(rim->h - 1, centre_y + reach); y++) {
        uint32_t *row = raster_row(rim, y);
        for (int x = int_max(0, centre_x - reach); x <= int_min(rim->w - 1, centre_x + reach);
             x++) {
            if (alpha_of(row[x]) == SDL_ALPHA_OPAQUE) {
                continue;
            }
            const int squared = (x - centre_x) * (x - centre_x) + (y - centre_y) * (y - centre_y);
            const uint32_t pixel = raster_pixel(colour, radius - sqrtf((float)squared));
            row[x] = pixel > row[x] ? pixel : row[x];
        }
    }
}

/* Only pixels on the outline can reach beyond it, so only they stamp a disc. How much of such a
 * pixel is covered says how far out the true edge lies, which keeps the rim smooth. */
static void draw_rim(const SDL_Surface *surface, SDL_Surface *rim, float radius, Colour colour)
{
    clear(rim, colour & RGB_MASK);
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (!is_solid(surface, x, y)) {
                continue;
            }
            const bool is_inside = is_solid(surface, x - 1, y) && is_solid(surface, x + 1, y) &&
                                   is_solid(surface, x, y - 1) && is_solid(surface, x, y + 1);
            const float covered = (float)alpha_of(raster_row(surface, y)[x]) / SDL_ALPHA_OPAQUE;
            raster_row(rim, y)[x] = raster_pixel(colour, 1);
            if (!is_inside) {
                stamp_disc(rim, x, y, radius + covered, colour);
            }
        }
    }
}

static uint32_t over(uint32_t top, uint32_t bottom)
{
    if (alpha_of(top) == 0 || alpha_of(top) == SDL_ALPHA_OPAQUE) {
        return alpha_of(top) == 0 ? bottom : top;
    }
    const float upper = (float)alpha_of(top) / SDL_ALPHA_OPAQUE;
    const float both = upper + (1 - upper) * (float)alpha_of(bottom) / SDL_ALPHA_OPAQUE;
    return raster_pixel(colour_mix(bottom, top, upper / both), both);
}

SDL_Surface *raster_rim(SDL_Surface *surface, float radius, Colour colour)
{
    SDL_Surface *rim = surface != NULL ? raster_create(surface->w, surface->h) : NULL;
    if (rim != NULL) {
        draw_rim(surface, rim, radius, colour);
        for (int y = 0; y < rim->h; y++) {
            for (int x = 0; x < rim->w; x++) {
                raster_row(rim, y)[x] = over(raster_row(surface, y)[x], raster_row(rim, y)[x]);
            }
        }
    }
    SDL_FreeSurface(surface);
    return rim;
}

SDL_Surface *raster_mirror(SDL_Surface *surface)
{
    for (int y = 0; surface != NULL && y < surface->h; y++) {
        uint32_t *row = raster_row(surface, y);
        for (int left = 0, right = surface->w - 1; left < right; left++, right--) {
            const uint32_t pixel = row[left];
            row[left] = row[right];
            row[right] = pixel;
        }
    }
    return surface;
}

SDL_Surface *raster_flood(SDL_Surface *surface, Colour colour)
{
    for (int y = 0; surface != NULL && y < surface->h; y++) {
        uint32_t *row = raster_row(surface, y);
        for (uint32_t *pixel = row, *end = row + surface->w; pixel < end; pixel++) {
            *pixel = (*pixel & ~RGB_MASK) | (colour & RGB_MASK);
        }
    }
    return surface;
}

SDL_Surface *raster_invert(SDL_Surface *surface, float trace)
{
    for (int y = 0; surface != NULL && y < surface->h; y++) {
        uint32_t *row = raster_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            const float cover = (float)alpha_of(row[x]) / SDL_ALPHA_OPAQUE;
            row[x] = raster_pixel(COLOUR_WHITE, 1 - cover * (1 - trace));
        }
    }
    return surface;
}

SDL_Surface *raster_mask(SDL_Surface *surface, SDL_Surface *mask)
{
    for (int y = 0; surface != NULL && mask != NULL && y < int_min(surface->h, mask->h); y++) {
        uint32_t *row = raster_row(surface, y);
        for (int x = 0; x < int_min(surface->w, mask->w); x++) {
            const uint32_t alpha =
                alpha_of(row[x]) * alpha_of(raster_row(mask, y)[x]) / SDL_ALPHA_OPAQUE;
            row[x] = alpha << ALPHA_SHIFT | (row[x] & RGB_MASK);
        }
    }
    SDL_FreeSurface(mask);
    return surface;
}
