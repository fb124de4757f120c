#include "render/blit.h"

#include "render/quad.h"
#include "render/raster.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* A warped row is worked out this many pixels at a time. */
    STRIP_PIXELS = 256,
    ROWS_FETCHED_EARLY = 2,
    CACHE_LINE_PIXELS = 16,
    /* Places within a warped picture are in fixed point. */
    FRACTION_BITS = 16,
    ONE = 1 << FRACTION_BITS,
};

static const float RADIANS_PER_DEGREE = (float)M_PI / 180;

/* Colours are multiplied by alpha. Clear pixels lie all round the picture, a quad of them between
 * rows, so that a quad or a pixel's neighbours can be read without a check. */
struct Stamp {
    int w;
    int h;
    uint64_t serial;
    int holders;
    bool is_opaque;
    Span *spans; /* outside which each row is clear; they lie after the pixels */
    uint32_t pixels[];
};

static ptrdiff_t offset_of(const Stamp *stamp, int x, int y)
{
    return QUAD_PIXELS + (ptrdiff_t)(y + 1) * (stamp->w + QUAD_PIXELS) + x;
}

static Span take_row(uint32_t *row, const uint32_t *source, int w, bool is_opaque)
{
    Span span = {0, w};
    while (span.to > 0 && source[span.to - 1] >> 24U == 0) {
        span.to--;
    }
    while (span.from < span.to && source[span.from] >> 24U == 0) {
        span.from++;
    }
    memcpy(row + span.from, source + span.from, (size_t)(span.to - span.from) * sizeof *row);
    for (int x = span.from; !is_opaque && x < span.to; x += QUAD_PIXELS) {
        quad_store(row + x, quad_premultiply(quad_load(row + x)));
    }
    return span;
}

Stamp *stamp_create(const SDL_Surface *surface, uint64_t serial)
{
    const Stamp header = {.w = surface->w,
                          .h = surface->h,
                          .serial = serial,
                          .holders = 1,
                          .is_opaque = raster_is_opaque(surface)};
    const size_t count = (size_t)offset_of(&header, 0, header.h + 1);
    Stamp *stamp =
        calloc(1, sizeof header + count * sizeof(uint32_t) + (size_t)header.h * sizeof(Span));
    if (stamp == NULL) {
        return NULL;
    }
    *stamp = header;
    stamp->spans = (Span *)(stamp->pixels + count);
    for (int y = 0; y < stamp->h; y++) {
        stamp->spans[y] = take_row(stamp->pixels + offset_of(stamp, 0, y), raster_row(surface, y),
                                   stamp->w, stamp->is_opaque);
    }
    return stamp;
}

uint64_t stamp_serial(const Stamp *stamp)
{
    return stamp->serial;
}

void stamp_hold(Stamp *stamp)
{
    if (stamp != NULL) {
        stamp->holders++;
    }
}

void stamp_release(Stamp *stamp)
{
    if (stamp != NULL && --stamp->holders == 0) {
        free(stamp);
    }
}

static bool is_unwarped(const Stamp *stamp, Warp warp)
{
    return warp.degrees == 0 && warp.height == stamp->h;
}

bool stamp_is_opaque(const Stamp *stamp, Warp warp)
{
    return stamp->is_opaque && is_unwarped(stamp, warp);
}

bool blit_suits(Uint32 pixel_format)
{
    return pixel_format == SDL_PIXELFORMAT_ARGB8888 || pixel_format == SDL_PIXELFORMAT_RGB888;
}

static Quad premultiplied(SDL_Color colour)
{
    return quad_premultiply(quad_of((uint32_t)colour.a << 24U | (uint32_t)colour.r << 16U |
                                    (uint32_t)colour.g << 8U | colour.b));
}

/* The last one to three pixels of a row. A lane with no pixel works on another's, and is stored
 * before the right one, so that there is no branch. */
static inline void blend_tail(uint32_t *row, Quad top, int count)
{
    const int second = count > 1;
    const Quad blended = quad_over(top, (Quad){row[0], row[second], row[count - 1], 0});
    row[count - 1] = blended[2];
    row[second] = blended[1];
    row[0] = blended[0];
}

void blit_fill(SDL_Surface *target, SDL_Rect rect, SDL_Color colour)
{
    const Quad top = premultiplied(colour);
    const int whole = rect.w - rect.w % QUAD_PIXELS;
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        uint32_t *row = raster_row(target, y) + rect.x;
        if (colour.a == SDL_ALPHA_OPAQUE) {
            for (int x = 0; x < whole; x += QUAD_PIXELS) {
                quad_store(row + x, top);
            }
        } else {
            for (int x = 0; x < whole; x += QUAD_PIXELS) {
                quad_store(row + x, quad_over(top, quad_load(row + x)));
            }
        }
        if (whole < rect.w) {
            blend_tail(row + whole, top, rect.w - whole);
        }
    }
}

typedef struct {
    bool is_plain;
    Lanes blue_red;
    Lanes green_alpha;
} Tint;

static Tint tint_of(SDL_Color colour)
{
    const Lanes lanes = (Lanes)premultiplied(colour);
    return (Tint){(colour.r & colour.g & colour.b & colour.a) == UINT8_MAX, (lanes & 0xff) + 1,
                  (lanes >> 8U) + 1};
}

/* `source` is read up to a whole quad. */
static void blend_row(uint32_t *row, const uint32_t *source, int count, const Tint *tint)
{
    const Lanes blue_red = tint->blue_red;
    const Lanes green_alpha = tint->green_alpha;
    const int whole = count - count % QUAD_PIXELS;
    if (tint->is_plain) {
        for (int x = 0; x < whole; x += QUAD_PIXELS) {
            quad_store(row + x, quad_over(quad_load(source + x), quad_load(row + x)));
        }
    } else {
        for (int x = 0; x < whole; x += QUAD_PIXELS) {
            const Quad top = quad_scale(quad_load(source + x), blue_red, green_alpha);
            quad_store(row + x, quad_over(top, quad_load(row + x)));
        }
    }
    if (whole < count) {
        blend_tail(row + whole, quad_scale(quad_load(source + whole), blue_red, green_alpha),
                   count - whole);
    }
}

/* What is left of a span of a picture at `left`, within a rectangle of the target. */
static Span span_within(Span span, int left, SDL_Rect rect)
{
    return (Span){int_max(span.from, rect.x - left), int_min(span.to, rect.x + rect.w - left)};
}

/* The ground and the screen are larger than the processor's cache, and waiting for them is most of
 * copying one to the other. */
static void fetch_early(const uint32_t *pixels, int count)
{
    for (int x = 0; x < count; x += CACHE_LINE_PIXELS) {
        __builtin_prefetch(pixels + x);
    }
}

static void copy(SDL_Surface *target, SDL_Rect rect, const Stamp *stamp, SDL_Point corner,
                 const Tint *tint)
{
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        const Span span = span_within(stamp->spans[y - corner.y], corner.x, rect);
        if (span.from >= span.to) {
            continue;
        }
        uint32_t *row = raster_row(target, y) + (corner.x + span.from);
        const uint32_t *source = stamp->pixels + offset_of(stamp, span.from, y - corner.y);
        if (stamp->is_opaque && tint->is_plain) {
            const int next = y + ROWS_FETCHED_EARLY;
            if (next < rect.y + rect.h) {
                fetch_early(stamp->pixels + offset_of(stamp, span.from, next - corner.y), rect.w);
                fetch_early(raster_row(target, next) + rect.x, rect.w);
            }
            memcpy(row, source, (size_t)(span.to - span.from) * sizeof *row);
        } else {
            blend_row(row, source, span.to - span.from, tint);
        }
    }
}

/* Places are counted from the clear pixel above and to the left, so that none is negative. */
static int place_of(float position)
{
    return (int)((position + 0.5F) * ONE);
}

static int pixel_at(int place)
{
    return place / ONE - 1;
}

static uint32_t share_at(int place)
{
    return (uint32_t)place % ONE / (ONE / SHARE_WHOLE);
}

static Span span_of_two(const Stamp *stamp, int y)
{
    const Span upper = stamp->spans[int_max(y, 0)];
    const Span lower = stamp->spans[int_min(y + 1, stamp->h - 1)];
    return (Span){int_min(upper.from, lower.from), int_max(upper.to, lower.to)};
}

/* Every figure that breathes comes this way, so it mixes whole rows. */
static void stretch(SDL_Surface *target, SDL_Rect rect, const Stamp *stamp, Warp warp,
                    const Tint *tint)
{
    const SDL_Point corner = warp.corner;
    uint32_t strip[STRIP_PIXELS];
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        const int place =
            place_of(((float)(y - corner.y) + 0.5F) * (float)stamp->h / (float)warp.height);
        const uint32_t *upper = stamp->pixels + offset_of(stamp, 0, pixel_at(place));
        const uint32_t *lower = stamp->pixels + offset_of(stamp, 0, pixel_at(place) + 1);
        const Quad shares = quad_of(share_at(place));
        const Span span = span_within(span_of_two(stamp, pixel_at(place)), corner.x, rect);
        for (int x = span.from; x < span.to; x += STRIP_PIXELS) {
            const int count = int_min(span.to - x, STRIP_PIXELS);
            for (int i = 0; i < count; i += QUAD_PIXELS) {
                quad_store(strip + i,
                           quad_mix(quad_load(upper + x + i), quad_load(lower + x + i), shares));
            }
            blend_row(raster_row(target, y) + (corner.x + x), strip, count, tint);
        }
    }
}

/* The pixel above and to the left of a place. Outside the picture it is a clear one, and the place
 * becomes its very corner. */
static inline const uint32_t *pixel_before(const Stamp *stamp, SDL_Point *place)
{
    if (place->x < 0 || place->y < 0 || pixel_at(place->x) >= stamp->w ||
        pixel_at(place->y) >= stamp->h) {
        *place = (SDL_Point){0, 0};
    }
    return stamp->pixels + offset_of(stamp, pixel_at(place->x), pixel_at(place->y));
}

static inline Quad gather(const uint32_t *const pixels[static QUAD_PIXELS], ptrdiff_t offset)
{
    return (Quad){pixels[0][offset], pixels[1][offset], pixels[2][offset], pixels[3][offset]};
}

/* The picture at four places, each a step from the last. */
static Quad sample(const Stamp *stamp, SDL_Point first, SDL_Point step)
{
    const uint32_t *pixels[QUAD_PIXELS];
    Quad across = {0};
    Quad down = {0};
    for (int i = 0; i < QUAD_PIXELS; i++) {
        SDL_Point place = {first.x + i * step.x, first.y + i * step.y};
        pixels[i] = pixel_before(stamp, &place);
        across[i] = share_at(place.x);
        down[i] = share_at(place.y);
    }
    const ptrdiff_t below = stamp->w + QUAD_PIXELS;
    return quad_mix(quad_mix(gather(pixels, 0), gather(pixels, below), down),
                    quad_mix(gather(pixels, 1), gather(pixels, below + 1), down), across);
}

SDL_Rect stamp_bounds(const Stamp *stamp, Warp warp)
{
    if (warp.degrees == 0 || warp.height <= 0) {
        return (SDL_Rect){warp.corner.x, warp.corner.y, stamp->w, warp.height};
    }
    const float cosine = cosf(warp.degrees * RADIANS_PER_DEGREE);
    const float sine = sinf(warp.degrees * RADIANS_PER_DEGREE);
    SDL_Point corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const float x = (float)((i % 2 == 0 ? -1 : stamp->w + 1) - warp.pivot.x);
        const float y = (float)((i < 2 ? -1 : warp.height + 1) - warp.pivot.y);
        corners[i] = (SDL_Point){warp.corner.x + warp.pivot.x + (int)(x * cosine - y * sine),
                                 warp.corner.y + warp.pivot.y + (int)(x * sine + y * cosine)};
    }
    SDL_Rect bounds = {0};
    SDL_EnclosePoints(corners, COUNT_OF(corners), NULL, &bounds);
    return bounds;
}

static void turn(SDL_Surface *target, SDL_Rect rect, const Stamp *stamp, Warp warp,
                 const Tint *tint)
{
    const float cosine = cosf(warp.degrees * RADIANS_PER_DEGREE);
    const float sine = sinf(warp.degrees * RADIANS_PER_DEGREE);
    const float squeeze = (float)stamp->h / (float)warp.height;
    const SDL_Point step = {(int)(cosine * ONE), (int)(-sine * squeeze * ONE)};
    const float across = 0.5F - (float)warp.pivot.x;
    /* Whole steps from the corner, so that rounding does not depend on where `rect` begins. */
    const int skipped = rect.x - warp.corner.x;
    uint32_t strip[STRIP_PIXELS] = {0};
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        const float down = (float)(y - warp.corner.y - warp.pivot.y) + 0.5F;
        SDL_Point place = {
            place_of((float)warp.pivot.x + across * cosine + down * sine) + skipped * step.x,
            place_of(((float)warp.pivot.y - across * sine + down * cosine) * squeeze) +
                skipped * step.y};
        for (int x = 0; x < rect.w; x += STRIP_PIXELS) {
            const int count = int_min(rect.w - x, STRIP_PIXELS);
            for (int i = 0; i < count; i += QUAD_PIXELS) {
                quad_store(strip + i, sample(stamp, place, step));
                place = (SDL_Point){place.x + QUAD_PIXELS * step.x, place.y + QUAD_PIXELS * step.y};
            }
            blend_row(raster_row(target, y) + (rect.x + x), strip, count, tint);
        }
    }
}

void blit_stamp(SDL_Surface *target, SDL_Rect rect, const Stamp *stamp, Warp warp, SDL_Color tint)
{
    const Tint shade = tint_of(tint);
    if (is_unwarped(stamp, warp)) {
        copy(target, rect, stamp, warp.corner, &shade);
    } else if (warp.degrees == 0) {
        stretch(target, rect, stamp, warp, &shade);
    } else {
        turn(target, rect, stamp, warp, &shade);
    }
}
