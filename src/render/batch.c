#include "render/batch.h"

#include <stdlib.h>

enum {
    /* A full batch is drawn early, which is only slower. */
    BLITS_MAX = 8192,
    BAND_ROWS = 32,
    COVERS_MAX = 8,
    COVER_WIDTH_LEAST = 32,
};

typedef struct {
    Stamp *stamp; /* NULL for a fill */
    Warp warp;
    SDL_Color colour;
    bool is_opaque;
} Blit;

/* The part of a blit that shows in one band. */
typedef struct {
    int blit;
    SDL_Rect rect;
} Slice;

struct Batch {
    SDL_Surface *target;
    SDL_Rect clip;
    int count;
    SDL_Rect rects[BLITS_MAX]; /* apart from the rest, since every band reads them all */
    Blit blits[BLITS_MAX];
    Slice slices[BLITS_MAX];
};

/* Columns that are hidden from the top of a band to its bottom. */
typedef struct {
    int count;
    struct {
        int from;
        int to;
    } spans[COVERS_MAX];
} Covers;

Batch *batch_create(void)
{
    return calloc(1, sizeof(Batch));
}

static void release_stamps(Batch *batch)
{
    while (batch->count > 0) {
        stamp_release(batch->blits[--batch->count].stamp);
    }
}

void batch_destroy(Batch *batch)
{
    if (batch != NULL) {
        release_stamps(batch);
        free(batch);
    }
}

void batch_set_target(Batch *batch, SDL_Surface *target)
{
    batch->target = target;
    batch_clip(batch, NULL);
}

SDL_Rect batch_bounds(const Batch *batch)
{
    return (SDL_Rect){0, 0, batch->target->w, batch->target->h};
}

/* Its width or height is 0 or less where they do not meet. */
static SDL_Rect common_part(SDL_Rect a, SDL_Rect b)
{
    const int x = int_max(a.x, b.x);
    const int y = int_max(a.y, b.y);
    return (SDL_Rect){x, y, int_min(a.x + a.w, b.x + b.w) - x, int_min(a.y + a.h, b.y + b.h) - y};
}

void batch_clip(Batch *batch, const SDL_Rect *rect)
{
    batch->clip = rect != NULL ? common_part(*rect, batch_bounds(batch)) : batch_bounds(batch);
}

static void add(Batch *batch, SDL_Rect rect, Blit blit)
{
    rect = common_part(rect, batch->clip);
    if (rect.w <= 0 || rect.h <= 0 || blit.colour.a == SDL_ALPHA_TRANSPARENT) {
        return;
    }
    if (batch->count == BLITS_MAX) {
        batch_flush(batch);
    }
    stamp_hold(blit.stamp);
    batch->rects[batch->count] = rect;
    batch->blits[batch->count++] = blit;
}

void batch_fill(Batch *batch, SDL_Rect rect, SDL_Color colour)
{
    add(batch, rect, (Blit){.colour = colour, .is_opaque = colour.a == SDL_ALPHA_OPAQUE});
}

void batch_stamp(Batch *batch, Stamp *stamp, Warp warp, SDL_Color tint)
{
    add(batch, stamp_bounds(stamp, warp),
        (Blit){stamp, warp, tint, tint.a == SDL_ALPHA_OPAQUE && stamp_is_opaque(stamp, warp)});
}

/* Joins it with those that it touches. One for which there is no room is only a saving lost. */
static void add_cover(Covers *covers, int from, int to)
{
    for (int i = covers->count - 1; i >= 0; i--) {
        if (covers->spans[i].from <= to && covers->spans[i].to >= from) {
            from = int_min(from, covers->spans[i].from);
            to = int_max(to, covers->spans[i].to);
            covers->spans[i] = covers->spans[--covers->count];
        }
    }
    if (covers->count < COVERS_MAX) {
        covers->spans[covers->count].from = from;
        covers->spans[covers->count++].to = to;
    }
}

/* Trims the ends that are hidden. */
static SDL_Rect uncovered(const Covers *covers, SDL_Rect rect)
{
    int from = rect.x;
    int to = rect.x + rect.w;
    for (int i = 0; i < covers->count; i++) {
        if (covers->spans[i].from <= from && covers->spans[i].to > from) {
            from = covers->spans[i].to;
        } else if (covers->spans[i].from < to && covers->spans[i].to >= to) {
            to = covers->spans[i].from;
        }
    }
    return (SDL_Rect){from, rect.y, to - from, rect.h};
}

/* From the top down. Returns how many. */
static int slice_band(Batch *batch, SDL_Rect band)
{
    Covers covers = {0};
    int count = 0;
    for (int i = batch->count - 1; i >= 0; i--) {
        const SDL_Rect *whole = &batch->rects[i];
        if (whole->y >= band.y + band.h || whole->y + whole->h <= band.y) {
            continue;
        }
        const SDL_Rect rect = uncovered(&covers, common_part(*whole, band));
        if (rect.w > 0) {
            batch->slices[count++] = (Slice){i, rect};
        }
        if (rect.w >= COVER_WIDTH_LEAST && rect.h == band.h && batch->blits[i].is_opaque) {
            add_cover(&covers, rect.x, rect.x + rect.w);
        }
    }
    return count;
}

void batch_flush(Batch *batch)
{
    SDL_Surface *target = batch->target;
    for (int y = 0; batch->count > 0 && y < target->h; y += BAND_ROWS) {
        const SDL_Rect band = {0, y, target->w, int_min(BAND_ROWS, target->h - y)};
        for (int i = slice_band(batch, band) - 1; i >= 0; i--) {
            const Slice *slice = &batch->slices[i];
            const Blit *blit = &batch->blits[slice->blit];
            if (blit->stamp == NULL) {
                blit_fill(target, slice->rect, blit->colour);
            } else {
                blit_stamp(target, slice->rect, blit->stamp, blit->warp, blit->colour);
            }
        }
    }
    release_stamps(batch);
}
