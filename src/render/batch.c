#include "render/batch.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A full batch is drawn early, which is only slower. */
    BLITS_MAX = 8192,
    BAND_ROWS = 32,
    /* Cells divide a band. Any part of a larger target than they cover is always drawn. */
    CELL_COLUMNS = 64,
    CELLS_ACROSS = 128,
    CELLS_DOWN = 160,
    COVERS_MAX = 16,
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

/* For each cell, a hash of the blits that touch it, in their order. */
typedef uint64_t Recipes[CELLS_DOWN][CELLS_ACROSS];

struct Batch {
    SDL_Surface *target;
    SDL_Rect clip;
    int count;
    SDL_Rect rects[BLITS_MAX]; /* apart from the rest, since every band reads them all */
    Blit blits[BLITS_MAX];
    Recipes shown;
    Recipes wanted;
    int slice_count;
    Slice slices[BLITS_MAX * (COVERS_MAX + 1)];
};

/* Columns that are hidden from the top of a band to its bottom, from left to right. */
typedef struct {
    int count;
    Span spans[COVERS_MAX];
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

void batch_forget(Batch *batch)
{
    memset(batch->shown, 0, sizeof batch->shown);
}

void batch_set_target(Batch *batch, SDL_Surface *target)
{
    /* A window's new surface may have the old one's address, but it has not been marked. */
    if (target != batch->target || target->userdata != batch) {
        batch_forget(batch);
    }
    target->userdata = batch;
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

static uint64_t hash_pair(uint64_t hash, int first, int second)
{
    return hash_number(hash, (uint64_t)(uint32_t)first << 32U | (uint32_t)second);
}

static uint64_t hash_blit(SDL_Rect rect, const Blit *blit)
{
    const SDL_Color colour = blit->colour;
    uint64_t hash = hash_pair(hash_pair(HASH_START, rect.x, rect.y), rect.w, rect.h);
    hash = hash_pair(hash, colour.r * 256 + colour.g, colour.b * 256 + colour.a);
    if (blit->stamp == NULL) {
        return hash;
    }
    const Warp *warp = &blit->warp;
    int32_t angle;
    memcpy(&angle, &warp->degrees, sizeof angle);
    hash = hash_pair(hash_number(hash, stamp_serial(blit->stamp)), warp->height, angle);
    return hash_pair(hash_pair(hash, warp->corner.x, warp->corner.y), warp->pivot.x, warp->pivot.y);
}

static void add_to_recipes(Batch *batch, SDL_Rect rect, uint64_t hash)
{
    const int bottom = int_min((rect.y + rect.h - 1) / BAND_ROWS, CELLS_DOWN - 1);
    const int right = int_min((rect.x + rect.w - 1) / CELL_COLUMNS, CELLS_ACROSS - 1);
    for (int y = rect.y / BAND_ROWS; y <= bottom; y++) {
        for (int x = rect.x / CELL_COLUMNS; x <= right; x++) {
            batch->wanted[y][x] = hash_number(batch->wanted[y][x], hash);
        }
    }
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
    add_to_recipes(batch, rect, hash_blit(rect, &blit));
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
static void add_cover(Covers *covers, Span span)
{
    Span *spans = covers->spans;
    int first = 0;
    while (first < covers->count && spans[first].to < span.from) {
        first++;
    }
    int end = first;
    for (; end < covers->count && spans[end].from <= span.to; end++) {
        span = (Span){int_min(span.from, spans[end].from), int_max(span.to, spans[end].to)};
    }
    if (end > first || covers->count < COVERS_MAX) {
        memmove(spans + first + 1, spans + end, (size_t)(covers->count - end) * sizeof *spans);
        spans[first] = span;
        covers->count += 1 - (end - first);
    }
}

/* One for each gap between the covers. */
static void add_slices(Batch *batch, int blit, SDL_Rect rect, const Covers *covers)
{
    const int right = rect.x + rect.w;
    for (int i = 0; rect.x < right; i++) {
        const Span cover = i < covers->count ? covers->spans[i] : (Span){right, right};
        rect.w = int_min(cover.from, right) - rect.x;
        if (rect.w > 0) {
            batch->slices[batch->slice_count++] = (Slice){blit, rect};
        }
        rect.x = int_max(rect.x, cover.to);
    }
}

/* Covers the cells that show already what is wanted, and notes what the band is about to show. That
 * is known only if the batch starts afresh, leaving nothing of what was there. */
static Covers take_recipes(Batch *batch, SDL_Rect band, bool starts_afresh)
{
    Covers covers = {0};
    const int y = band.y / BAND_ROWS;
    for (int x = 0; y < CELLS_DOWN && x < CELLS_ACROSS && x * CELL_COLUMNS < band.w; x++) {
        if (starts_afresh && batch->shown[y][x] == batch->wanted[y][x]) {
            add_cover(&covers, (Span){x * CELL_COLUMNS, (x + 1) * CELL_COLUMNS});
        }
        batch->shown[y][x] = starts_afresh ? batch->wanted[y][x] : 0;
        batch->wanted[y][x] = 0;
    }
    return covers;
}

/* From the top down. */
static void slice_band(Batch *batch, SDL_Rect band, Covers covers)
{
    batch->slice_count = 0;
    for (int i = batch->count - 1; i >= 0; i--) {
        const SDL_Rect *whole = &batch->rects[i];
        if (whole->y >= band.y + band.h || whole->y + whole->h <= band.y) {
            continue;
        }
        const SDL_Rect rect = common_part(*whole, band);
        add_slices(batch, i, rect, &covers);
        if (rect.w >= COVER_WIDTH_LEAST && rect.h == band.h && batch->blits[i].is_opaque) {
            add_cover(&covers, (Span){rect.x, rect.x + rect.w});
        }
    }
}

void batch_flush(Batch *batch)
{
    SDL_Surface *target = batch->target;
    const bool starts_afresh = batch->blits[0].is_opaque && batch->rects[0].w == target->w &&
                               batch->rects[0].h == target->h;
    for (int y = 0; batch->count > 0 && y < target->h; y += BAND_ROWS) {
        const SDL_Rect band = {0, y, target->w, int_min(BAND_ROWS, target->h - y)};
        slice_band(batch, band, take_recipes(batch, band, starts_afresh));
        for (int i = batch->slice_count - 1; i >= 0; i--) {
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
