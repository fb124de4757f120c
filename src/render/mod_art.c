#include "render/mod_art.h"

#include "render/raster.h"

#include <SDL_image.h>
#include <math.h>

enum {
    CHANNEL_BITS = 8,
    CHANNEL_MAX = 0xFF,
    COLOUR_CHANNELS = 3,
    /* An SVG is first drawn this small, only to learn its shape. */
    TRIAL_SIDE = 256,
};

/* An SVG comes out as large as fits in a square of `side`; a PNG at its own size. */
static SDL_Surface *load(const ModPicture *picture, int side)
{
    SDL_RWops *stream = SDL_RWFromFile(picture->path, "rb");
    if (stream == NULL) {
        return NULL;
    }
    SDL_Surface *loaded =
        picture->is_png ? IMG_LoadPNG_RW(stream) : IMG_LoadSizedSVG_RW(stream, side, side);
    SDL_RWclose(stream);
    SDL_Surface *surface =
        loaded != NULL ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    return surface;
}

/* Colours count by their opacity, so that whatever a transparent pixel hides leaves no fringe. */
static uint32_t mean_pixel(const SDL_Surface *surface, SDL_Rect part)
{
    uint64_t sums[COLOUR_CHANNELS] = {0};
    uint64_t opacity = 0;
    for (int y = part.y; y < part.y + part.h; y++) {
        for (int x = part.x; x < part.x + part.w; x++) {
            const uint32_t pixel = raster_row(surface, y)[x];
            const uint64_t alpha = pixel >> (COLOUR_CHANNELS * CHANNEL_BITS);
            for (unsigned channel = 0; channel < COLOUR_CHANNELS; channel++) {
                sums[channel] += alpha * (pixel >> (channel * CHANNEL_BITS) & CHANNEL_MAX);
            }
            opacity += alpha;
        }
    }
    if (opacity == 0) {
        return raster_pixel(COLOUR_WHITE, 0);
    }
    uint64_t mean = opacity / (uint64_t)(part.w * part.h);
    for (int channel = COLOUR_CHANNELS - 1; channel >= 0; channel--) {
        mean = mean << CHANNEL_BITS | sums[channel] / opacity;
    }
    return (uint32_t)mean;
}

/* Averages on the way down and repeats pixels on the way up, which keeps pixel art crisp. */
static SDL_Surface *resample(SDL_Surface *surface, int w, int h)
{
    SDL_Surface *scaled = surface != NULL ? raster_create(w, h) : NULL;
    for (int y = 0; scaled != NULL && y < h; y++) {
        const int top = y * surface->h / h;
        const int rows = int_max(1, (y + 1) * surface->h / h - top);
        for (int x = 0; x < w; x++) {
            const int left = x * surface->w / w;
            const int columns = int_max(1, (x + 1) * surface->w / w - left);
            raster_row(scaled, y)[x] = mean_pixel(surface, (SDL_Rect){left, top, columns, rows});
        }
    }
    SDL_FreeSurface(surface);
    return scaled;
}

SDL_Surface *mod_art_draw(const ModPicture *picture, int w, int h, Fit fit)
{
    SDL_Surface *surface = load(picture, TRIAL_SIDE);
    if (surface == NULL) {
        return NULL;
    }
    const float across = (float)w / (float)surface->w;
    const float down = (float)h / (float)surface->h;
    const float scale = fit == FIT_COVERING ? fmaxf(across, down) : fminf(across, down);
    const int full_w = int_clamp((int)lroundf((float)surface->w * scale), 1, 2 * PICTURE_SIDE_MAX);
    const int full_h = int_clamp((int)lroundf((float)surface->h * scale), 1, 2 * PICTURE_SIDE_MAX);
    if (!picture->is_png) {
        SDL_FreeSurface(surface);
        surface = load(picture, int_max(full_w, full_h));
    }
    const int top = fit == FIT_COVERING ? (full_h - h) / 2 : full_h - h;
    return raster_crop(resample(surface, full_w, full_h), (SDL_Rect){(full_w - w) / 2, top, w, h});
}
