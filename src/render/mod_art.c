#include "render/mod_art.h"

#include "content/picture/png_check.h"
#include "content/picture/svg_check.h"
#include "render/raster.h"

#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>

enum {
    CHANNEL_BITS = 8,
    CHANNEL_MAX = 0xFF,
    COLOUR_CHANNELS = 3,
    SVG_SIDE_MAX = 2 * PICTURE_SIDE_MAX,
};

static double scale_to_fit(double own_w, double own_h, int w, int h, Fit fit)
{
    return (fit == FIT_COVERING ? fmax : fmin)(w / own_w, h / own_h);
}

/* An SVG comes out at about the size that is wanted, and a PNG at its own. Either is checked again,
 * since the file may have changed since the mod was read. */
static SDL_Surface *decode(char *bytes, size_t length, bool is_png, int w, int h, Fit fit)
{
    SvgFacts svg = {0};
    const int judged_at = fit == FIT_COVERING ? SVG_BACKDROP_PIXELS : SVG_FIGURE_PIXELS;
    if (is_png ? !png_check(bytes, length, NULL)
               : !svg_check(bytes, judged_at, &svg, NULL) || svg.width == 0) {
        return NULL;
    }
    SDL_RWops *stream =
        SDL_RWFromConstMem(bytes, (int)(is_png ? png_strip(bytes, length) : length));
    if (stream == NULL) {
        return NULL;
    }
    SDL_Surface *surface = NULL;
    if (is_png) {
        surface = IMG_LoadPNG_RW(stream);
    } else {
        const double longer =
            fmax(svg.width, svg.height) * scale_to_fit(svg.width, svg.height, w, h, fit);
        const int side = (int)lround(fmin(fmax(1, longer), SVG_SIDE_MAX));
        surface = IMG_LoadSizedSVG_RW(stream, side, side);
    }
    SDL_RWclose(stream);
    return surface;
}

static SDL_Surface *load(const ModPicture *picture, int w, int h, Fit fit)
{
    size_t length = 0;
    char *bytes = file_read(picture->path, PICTURE_BYTES_MAX, &length, NULL);
    SDL_Surface *loaded = bytes != NULL ? decode(bytes, length, picture->is_png, w, h, fit) : NULL;
    free(bytes);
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

/* Averages on the way down and repeats pixels on the way up, which keeps pixel art crisp. `whole`
 * is where all of the picture would lie, and may reach far past the edges. */
static void resample(const SDL_Surface *source, SDL_Surface *target, SDL_Rect whole)
{
    const int64_t source_w = source->w;
    const int64_t source_h = source->h;
    for (int y = int_max(0, whole.y); y < int_min(target->h, whole.y + whole.h); y++) {
        const int top = (int)((y - whole.y) * source_h / whole.h);
        const int rows = int_max(1, (int)((y - whole.y + 1) * source_h / whole.h) - top);
        const int first = int_max(0, whole.x);
        int left = (int)((first - whole.x) * source_w / whole.w);
        for (int x = first; x < int_min(target->w, whole.x + whole.w); x++) {
            const int right = (int)((x - whole.x + 1) * source_w / whole.w);
            const uint32_t corner = raster_row(source, top)[left];
            raster_row(target, y)[x] =
                rows == 1 && right - left <= 1 && corner >= PIXEL_OPAQUE
                    ? corner
                    : mean_pixel(source, (SDL_Rect){left, top, int_max(1, right - left), rows});
            left = right;
        }
    }
}

SDL_Surface *mod_art_draw(const ModPicture *picture, int w, int h, Fit fit)
{
    SDL_Surface *source = load(picture, w, h, fit);
    SDL_Surface *target =
        source != NULL && source->w > 0 && source->h > 0 ? raster_create(w, h) : NULL;
    if (target != NULL) {
        const double scale = scale_to_fit(source->w, source->h, w, h, fit);
        const int full_w = int_max(1, (int)lround(source->w * scale));
        const int full_h = int_max(1, (int)lround(source->h * scale));
        const int top = fit == FIT_COVERING ? (h - full_h) / 2 : h - full_h;
        resample(source, target, (SDL_Rect){(w - full_w) / 2, top, full_w, full_h});
    }
    SDL_FreeSurface(source);
    return target;
}
