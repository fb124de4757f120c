#include "render/batch.h"

#include "base/hash.h"
#include "render/raster.h"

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
    WORD_BITS = 64,
    COVERS_MAX = 16,
    COVER_WIDTH_LEAST = 32,
};

typedef struct {
    SDL_Rect rect;
    Stamp *stamp; /* NULL for a fill */
    Warp warp;
    SDL_Color colour;
    bool is_opaque;
    uint64_t hash; /* of all but `rect`; set when the batch is flushed */
} Blit;

/* The part of a blit that shows in one band. */
typedef struct {
    const Blit *blit;
    SDL_Rect rect;
} Slice;

struct Batch {
    SDL_Surface *target;
    SDL_Rect clip;
    int count;
    Blit blits[BLITS_MAX];

    /* Bands and cells move with the anchor. A cell's recipe is a hash of the blits that touch it,
     * in their order, or 0 if what it shows is not known. */
    SDL_Point anchor;
    SDL_Point shown_anchor;
    uint64_t shown[CELLS_DOWN][CELLS_ACROSS];

    /* A bit for each blit that may touch a band. Any further bands share the last. */
    uint64_t members[CELLS_DOWN][BLITS_MAX / WORD_BITS];
    int piece_count;
    Slice pieces[BLITS_MAX]; /* of the band in hand, from the bottom up */
    int slice_count;
    Slice slices[BLITS_MAX * (COVERS_MAX + 1)]; /* what is not hidden of them, from the top down */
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

void batch_anchor(Batch *batch, SDL_Point anchor)
{
    batch->anchor = anchor;
}

static void add(Batch *batch, Blit blit)
{
    blit.rect = common_part(blit.rect, batch->clip);
    if (blit.rect.w <= 0 || blit.rect.h <= 0 || blit.colour.a == SDL_ALPHA_TRANSPARENT) {
        return;
    }
    if (batch->count == BLITS_MAX) {
        batch_flush(batch);
    }
    stamp_hold(blit.stamp);
    batch->blits[batch->count++] = blit;
}

void batch_fill(Batch *batch, SDL_Rect rect, SDL_Color colour)
{
    add(batch, (Blit){.rect = rect, .colour = colour, .is_opaque = colour.a == SDL_ALPHA_OPAQUE});
}

void batch_stamp(Batch *batch, Stamp *stamp, Warp warp, SDL_Color tint)
{
    add(batch, (Blit){.rect = stamp_bounds(stamp, warp),
                      .stamp = stamp,
                      .warp = warp,
                      .colour = tint,
                      .is_opaque = tint.a == SDL_ALPHA_OPAQUE && stamp_is_opaque(stamp, warp)});
}

static uint64_t hash_pair(uint64_t hash, int first, int second)
{
    return hash_number(hash, (uint64_t)(uint32_t)first << 32U | (uint32_t)second);
}

/* It stays the same when the blit moves with the anchor. */
static uint64_t hash_blit(const Blit *blit, SDL_Point anchor)
{
    const SDL_Color colour = blit->colour;
    uint64_t hash = hash_pair(HASH_START, colour.r * 256 + colour.g, colour.b * 256 + colour.a);
    if (blit->stamp == NULL) {
        return hash;
    }
    const Warp *warp = &blit->warp;
    int32_t angle;
    memcpy(&angle, &warp->degrees, sizeof angle);
    hash = hash_pair(hash_number(hash, stamp_serial(blit->stamp)), warp->height, angle);
    hash = hash_pair(hash, warp->corner.x - anchor.x, warp->corner.y - anchor.y);
    return hash_pair(hash, warp->pivot.x, warp->pivot.y);
}

/* The corner of the first cell, which is at or just outside the target's. */
static SDL_Point grid_corner(SDL_Point anchor)
{
    return (SDL_Point){(anchor.x % CELL_COLUMNS - CELL_COLUMNS) % CELL_COLUMNS,
                       (anchor.y % BAND_ROWS - BAND_ROWS) % BAND_ROWS};
}

/* How one flush lies on the target. */
typedef struct {
    SDL_Point corner;
    int band_count;
    bool starts_afresh;     /* leaving nothing of what was there; only then are recipes known */
    SDL_Point motion;       /* of the anchor since the last, in pixels */
    SDL_Point cells_passed; /* how much higher a cell's numbers are for it */
} Tiling;

static Tiling grid_of(const Batch *batch)
{
    const SDL_Surface *target = batch->target;
    const Blit *first = &batch->blits[0];
    const SDL_Point corner = grid_corner(batch->anchor);
    const SDL_Point before = grid_corner(batch->shown_anchor);
    const SDL_Point motion = {batch->anchor.x - batch->shown_anchor.x,
                              batch->anchor.y - batch->shown_anchor.y};
    return (Tiling){
        .corner = corner,
        /* Enough for any corner, so that no band keeps recipes from an earlier frame. */
        .band_count = target->h / BAND_ROWS + 2,
        .starts_afresh =
            first->is_opaque && first->rect.w == target->w && first->rect.h == target->h,
        .motion = motion,
        .cells_passed = {(before.x + motion.x - corner.x) / CELL_COLUMNS,
                         (before.y + motion.y - corner.y) / BAND_ROWS},
    };
}

static void sort_into_bands(Batch *batch, const Tiling *grid)
{
    memset(batch->members, 0,
           (size_t)int_min(grid->band_count, CELLS_DOWN) * sizeof *batch->members);
    for (int i = 0; i < batch->count; i++) {
        Blit *blit = &batch->blits[i];
        blit->hash = hash_blit(blit, batch->anchor);
        const int top = blit->rect.y - grid->corner.y;
        const int last = int_min((top + blit->rect.h - 1) / BAND_ROWS, CELLS_DOWN - 1);
        for (int band = int_min(top / BAND_ROWS, last); band <= last; band++) {
            batch->members[band][i / WORD_BITS] |= UINT64_C(1) << (unsigned)(i % WORD_BITS);
        }
    }
}

static void gather_pieces(Batch *batch, int band, SDL_Rect rows)
{
    const uint64_t *members = batch->members[int_min(band, CELLS_DOWN - 1)];
    batch->piece_count = 0;
    for (int first = 0; first < batch->count; first += WORD_BITS) {
        for (uint64_t bits = members[first / WORD_BITS]; bits != 0; bits &= bits - 1) {
            const Blit *blit = &batch->blits[first + __builtin_ctzll(bits)];
            const Slice piece = {blit, common_part(blit->rect, rows)};
            if (piece.rect.h > 0) {
                batch->pieces[batch->piece_count++] = piece;
            }
        }
    }
}

/* `corner` is that of the band's first cell. */
static void write_recipes(const Batch *batch, SDL_Point corner,
                          uint64_t recipes[static CELLS_ACROSS])
{
    for (const Slice *piece = batch->pieces; piece < batch->pieces + batch->piece_count; piece++) {
        const SDL_Rect rect = piece->rect;
        const uint64_t hash = hash_pair(piece->blit->hash, rect.y - corner.y, rect.h);
        const int left = rect.x - corner.x;
        const int last = int_min((left + rect.w - 1) / CELL_COLUMNS, CELLS_ACROSS - 1);
        for (int cell = left / CELL_COLUMNS; cell <= last; cell++) {
            const int from = left - cell * CELL_COLUMNS;
            recipes[cell] = hash_pair(recipes[cell] + hash, int_max(from, 0),
                                      int_min(from + rect.w, CELL_COLUMNS));
        }
    }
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
static void add_slices(Batch *batch, const Blit *blit, SDL_Rect rect, const Covers *covers)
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

static uint64_t recipe_shown(const Batch *batch, int band, int cell)
{
    const bool is_kept = band >= 0 && band < CELLS_DOWN && cell >= 0 && cell < CELLS_ACROSS;
    return is_kept ? batch->shown[band][cell] : 0;
}

/* Covers the cells that the last frame drew as they are wanted, and notes what the band is about to
 * show. */
static Covers take_recipes(Batch *batch, const Tiling *grid, int band)
{
    Covers covers = {0};
    if (band >= CELLS_DOWN) {
        return covers;
    }
    uint64_t wanted[CELLS_ACROSS] = {0};
    if (grid->starts_afresh) {
        write_recipes(batch, (SDL_Point){grid->corner.x, grid->corner.y + band * BAND_ROWS},
                      wanted);
    }
    const SDL_Point passed = grid->cells_passed;
    for (int cell = 0; cell < CELLS_ACROSS && wanted[cell] != 0; cell++) {
        if (wanted[cell] == recipe_shown(batch, band - passed.y, cell - passed.x)) {
            const int left = grid->corner.x + cell * CELL_COLUMNS;
            add_cover(&covers,
                      (Span){int_max(left, 0), int_min(left + CELL_COLUMNS, batch->target->w)});
        }
    }
    memcpy(batch->shown[band], wanted, sizeof wanted);
    return covers;
}

/* The `step`th of `count` places, in the order that overwrites none before it has been moved. */
static int against(int motion, int step, int count)
{
    return motion > 0 ? count - 1 - step : step;
}

/* Brings the covered cells from where the last frame drew them. */
static void move_cells(const SDL_Surface *target, SDL_Rect rows, const Covers *covers,
                       SDL_Point motion)
{
    for (int i = 0; (motion.x != 0 || motion.y != 0) && i < rows.h; i++) {
        const int y = rows.y + against(motion.y, i, rows.h);
        for (int j = 0; j < covers->count; j++) {
            const Span span = covers->spans[against(motion.x, j, covers->count)];
            memmove(raster_row(target, y) + span.from,
                    raster_row(target, y - motion.y) + (span.from - motion.x),
                    (size_t)(span.to - span.from) * sizeof(uint32_t));
        }
    }
}

static void slice_pieces(Batch *batch, SDL_Rect rows, Covers covers)
{
    batch->slice_count = 0;
    for (int i = batch->piece_count - 1; i >= 0; i--) {
        const Blit *blit = batch->pieces[i].blit;
        const SDL_Rect rect = batch->pieces[i].rect;
        add_slices(batch, blit, rect, &covers);
        if (rect.w >= COVER_WIDTH_LEAST && rect.h == rows.h && blit->is_opaque) {
            add_cover(&covers, (Span){rect.x, rect.x + rect.w});
        }
    }
}

static void draw_band(Batch *batch, const Tiling *grid, int band)
{
    SDL_Surface *target = batch->target;
    const SDL_Rect rows =
        common_part((SDL_Rect){0, grid->corner.y + band * BAND_ROWS, target->w, BAND_ROWS},
                    batch_bounds(batch));
    gather_pieces(batch, band, rows);
    const Covers kept = take_recipes(batch, grid, band);
    move_cells(target, rows, &kept, grid->motion);
    slice_pieces(batch, rows, kept);
    for (int i = batch->slice_count - 1; i >= 0; i--) {
        const Slice *slice = &batch->slices[i];
        const Blit *blit = slice->blit;
        if (blit->stamp == NULL) {
            blit_fill(target, slice->rect, blit->colour);
        } else {
            blit_stamp(target, slice->rect, blit->stamp, blit->warp, blit->colour);
        }
    }
}

void batch_flush(Batch *batch)
{
    if (batch->count == 0) {
        return;
    }
    const Tiling grid = grid_of(batch);
    sort_into_bands(batch, &grid);
    for (int i = 0; i < grid.band_count; i++) {
        draw_band(batch, &grid, against(grid.motion.y, i, grid.band_count));
    }
    batch->shown_anchor = batch->anchor;
    release_stamps(batch);
}
