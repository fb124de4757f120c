/* What every drawing function needs: where to draw, the scale, the fonts and the texture cache.
 * Drawing is in logical units, and everything is rasterised at the output's own pixel size. Drawing
 * never fails: what cannot be made is left out. */
#ifndef RENDER_PAINTER_H
#define RENDER_PAINTER_H

#include "content/mods.h"
#include "render/batch.h"
#include "render/cache.h"
#include "render/fonts.h"
#include "ui/box.h"
#include "ui/theme.h"

typedef struct {
    float x;
    float y;
} PointF;

typedef struct {
    float x;
    float y;
    float w;
    float h;
} BoxF;

/* The time in which pictures that can wait may be begun. */
typedef struct {
    Uint64 ends;     /* an SDL tick */
    bool is_owed;    /* one may be begun however late it is, so that all arrive in the end */
    bool fell_short; /* some were left out */
    int patience_ms; /* what is left of the time for waiting on the darkroom */
    bool is_waiting; /* some are still there */
} Allowance;

typedef struct Darkroom Darkroom;

typedef struct {
    SDL_Renderer *renderer; /* Borrowed, like the fonts and the root. */
    Batch *batch;           /* In place of a renderer. */
    Fonts *fonts;
    const char *root;
    const Mods *mods; /* Their pictures come first. Set for each frame; may be NULL. */
    int reloads;      /* Of the game's data, when the cache was last emptied for one. */
    TextureCache *cache;
    Darkroom *darkroom;
    float scale;         /* Pixels a logical unit. */
    float between_ticks; /* From 0 to 1, for sampling an animation. */
    double seconds;      /* Game time, with `between_ticks` in it. */

    /* Another frame follows at once, so a large new picture may be coarse. */
    bool is_draft;
    /* For the pictures that can wait; NULL for no limit, and then none has a stand-in. */
    Allowance *allowance;
    /* Pictures are made but not drawn. */
    bool is_rehearsal;
} Painter;

static inline BoxF boxf_from(Box box)
{
    return (BoxF){(float)box.x, (float)box.y, (float)box.w, (float)box.h};
}

static inline BoxF boxf_inset(BoxF box, float by)
{
    return (BoxF){box.x + by, box.y + by, box.w - 2 * by, box.h - 2 * by};
}

static inline BoxF boxf_moved(BoxF box, float x, float y)
{
    return (BoxF){box.x + x, box.y + y, box.w, box.h};
}

static inline BoxF boxf_around(PointF centre, float w, float h)
{
    return (BoxF){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline PointF boxf_centre(BoxF box)
{
    return (PointF){box.x + box.w / 2, box.y + box.h / 2};
}

/* Asked just before making a picture that can wait. */
bool painter_may_make(const Painter *painter);

int painter_pixels(const Painter *painter, float units);

/* Rounds each edge, so that boxes which touch in units touch in pixels. */
SDL_Rect painter_rect(const Painter *painter, BoxF box);

/* Confines drawing to a box; NULL lifts the limit. */
void painter_clip(const Painter *painter, const BoxF *box);

/* Tells of a point with which much of the picture scrolls, which makes scrolling quicker. */
void painter_anchor(const Painter *painter, PointF anchor);

/* Copies a sprite unscaled, with the corner of its picture (inside any margin) at a pixel. `tint`
 * multiplies it: COLOUR_WHITE leaves it as it is. */
void painter_copy(const Painter *painter, Sprite sprite, int x, int y, Colour tint);

/* The warp's corner and height take in the sprite's margin. */
void painter_warp(const Painter *painter, Sprite sprite, Warp warp, Colour tint);

void painter_fill(const Painter *painter, SDL_Rect rect, Colour colour);

/* Until this is called, drawing may have been put off. */
void painter_flush(const Painter *painter);

/* Of the whole output, in pixels. */
SDL_Rect painter_bounds(const Painter *painter);

SDL_Color colour_to_sdl(Colour colour);

#endif
