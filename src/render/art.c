#include "render/art.h"

#include "base/hash.h"
#include "base/platform.h"
#include "base/text.h"
#include "render/doll.h"
#include "render/raster.h"
#include "render/shapes.h"
#include "render/svg.h"

#include <math.h>
#include <stdlib.h>

/* In the art's own units. */
static const float INK_RIM = 0.8F;
static const float CREAM_RIM = 1.2F;

static const float OUTLINE_TRACE = 0.18F;

/* Portrait frames are drawn in a square of this size. */
static const float FRAME_VIEW = 48;
#define ROUND_FRAME "<circle cx=\"24\" cy=\"24\" r=\"21.5\" "
#define SPIKED_FRAME "<path d=\"M2 2Q24 7 46 2Q41 24 46 46Q24 41 2 46Q7 24 2 2Z\" "
#define FRAME_FILL "fill=\"#fff\"/>"
#define FRAME_LINE(width)                                                                          \
    "fill=\"none\" stroke=\"#fff\" stroke-linejoin=\"round\" stroke-width=\"" width "\"/>"

typedef struct {
    const char *fill;
    const char *ink;
    const char *line;
    Colour behind;
} Frame;

static const Frame FRIEND_FRAME = {ROUND_FRAME FRAME_FILL, ROUND_FRAME FRAME_LINE("4.4"),
                                   ROUND_FRAME FRAME_LINE("2"), 0x285a84};
static const Frame FOE_FRAME = {SPIKED_FRAME FRAME_FILL, SPIKED_FRAME FRAME_LINE("4"),
                                SPIKED_FRAME FRAME_LINE("2"), 0x6e2a24};

SDL_Surface *art_surface(const Painter *painter, const char *picture, const char *group,
                         int tile_pixels)
{
    char *svg = svg_read(painter->root, picture);
    if (svg != NULL && group != NULL) {
        const Markup part = svg_group(svg, group);
        char *whole = svg;
        svg = svg_join(svg_opening(whole), &part, 1);
        free(whole);
    }
    SDL_Surface *surface = svg_rasterise(svg, (float)tile_pixels / ART_TILE);
    free(svg);
    return surface;
}

static int rim_margin(Rim rim, float scale)
{
    return rim == RIM_NONE ? 0 : (int)ceilf((INK_RIM + CREAM_RIM) * scale) + 1;
}

static SDL_Surface *apply_finish(SDL_Surface *surface, float scale, Finish finish)
{
    const int margin = rim_margin(finish.rim, scale);
    if (surface != NULL && finish.rim != RIM_NONE) {
        const SDL_Rect padded = {-margin, -margin, surface->w + 2 * margin,
                                 surface->h + 2 * margin};
        surface = raster_rim(raster_crop(surface, padded), INK_RIM * scale, COLOUR_INK);
    }
    if (finish.rim == RIM_CREAM) {
        surface = raster_rim(surface, CREAM_RIM * scale, COLOUR_CREAM);
    } else if (finish.rim == RIM_OUTLINE && surface != NULL) {
        SDL_Surface *inside = raster_invert(SDL_DuplicateSurface(surface), OUTLINE_TRACE);
        surface = raster_mask(raster_rim(surface, CREAM_RIM * scale, COLOUR_CREAM), inside);
    }
    surface = finish.is_mirrored ? raster_mirror(surface) : surface;
    return finish.is_silhouette ? raster_flood(surface, COLOUR_WHITE) : surface;
}

static uint64_t finished_key(uint64_t key, int pixels, Finish finish)
{
    key = hash_number(hash_number(key, (uint64_t)pixels), finish.rim);
    return hash_number(hash_number(key, finish.is_mirrored), finish.is_silhouette);
}

static Sprite add_finished(const Painter *painter, uint64_t key, SDL_Surface *surface,
                           int tile_pixels, Finish finish)
{
    const float scale = (float)tile_pixels / ART_TILE;
    return cache_add(painter->cache, key, apply_finish(surface, scale, finish),
                     rim_margin(finish.rim, scale));
}

Sprite art_picture(const Painter *painter, const char *picture, int tile_pixels, Finish finish)
{
    const uint64_t key = finished_key(hash_text(HASH_START, picture), tile_pixels, finish);
    Sprite sprite;
    if (cache_find(painter->cache, key, &sprite)) {
        return sprite;
    }
    return add_finished(painter, key, art_surface(painter, picture, NULL, tile_pixels), tile_pixels,
                        finish);
}

static uint64_t figure_key(const char *use, const Figure *figure)
{
    const Look *look = &figure->look;
    const int choices[] = {figure->is_doll, figure->has_shield, look->head,   look->hair,
                           look->skin,      look->cloth,        look->accent, look->is_bareheaded};
    uint64_t key = hash_text(hash_text(HASH_START, use), figure->art);
    key = hash_text(hash_text(key, figure->armour), figure->weapon);
    for (int i = 0; i < COUNT_OF(choices); i++) {
        key = hash_number(key, (uint64_t)choices[i]);
    }
    return key;
}

static char *figure_svg(const char *root, const Figure *figure)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "monsters/%s", figure->art);
    char *svg = figure->is_doll ? doll_compose(root, figure) : svg_read(root, picture);
    return svg != NULL ? svg : svg_read(root, "monsters/unknown");
}

Sprite art_figure(const Painter *painter, const Figure *figure, int tile_pixels, Finish finish)
{
    const uint64_t key = finished_key(figure_key("figure", figure), tile_pixels, finish);
    Sprite sprite;
    if (cache_find(painter->cache, key, &sprite)) {
        return sprite;
    }
    char *svg = figure_svg(painter->root, figure);
    SDL_Surface *surface = svg_rasterise(svg, (float)tile_pixels / ART_TILE);
    free(svg);
    return add_finished(painter, key, surface, tile_pixels, finish);
}

void paint_sprite(const Painter *painter, Sprite sprite, PointF foot, Pose pose)
{
    const Colour tint = colour_fade(pose.tint != 0 ? pose.tint : COLOUR_WHITE, 1 - pose.fade);
    const int x = painter_pixels(painter, foot.x);
    const int y = painter_pixels(painter, foot.y);
    const int growth = (int)lroundf((float)sprite.h * pose.stretch);
    if (growth == 0 && pose.lean == 0) {
        painter_copy(painter, sprite, x - sprite.w / 2, y - sprite.h, tint);
        return;
    }
    const SDL_Point pivot = {sprite.margin + sprite.w / 2, sprite.margin + sprite.h + growth};
    painter_warp(painter, sprite,
                 (Warp){{x - pivot.x, y - pivot.y}, pivot.y + sprite.margin, pose.lean, pivot}, tint);
}

static void copy_centred(const Painter *painter, Sprite sprite, BoxF box, Colour tint)
{
    const SDL_Rect rect = painter_rect(painter, box);
    painter_copy(painter, sprite, rect.x + (rect.w - sprite.w) / 2,
                 rect.y + (rect.h - sprite.h) / 2, tint);
}

void paint_icon(const Painter *painter, BoxF box, const char *icon, Colour tint)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "icons/%s", icon);
    const int pixels = painter_pixels(painter, fminf(box.w, box.h));
    copy_centred(painter, art_picture(painter, picture, pixels, (Finish){0}), box, tint);
}

static float attribute_number(const char *svg, const char *name)
{
    const char *value = svg_attribute(svg, name);
    return value != NULL ? fmaxf(1, strtof(value, NULL)) : 1;
}

/* A pixel to spare on each side keeps the loader's soft edge out of the box. */
static SDL_Surface *draw_cover(const char *svg, int w, int h)
{
    const float scale = fmaxf((float)(w + 2) / attribute_number(svg, "width"),
                              (float)(h + 2) / attribute_number(svg, "height"));
    SDL_Surface *whole = svg_rasterise(svg, scale);
    if (whole == NULL) {
        return NULL;
    }
    return raster_crop(whole, (SDL_Rect){(whole->w - w) / 2, (whole->h - h) / 2, w, h});
}

void paint_cover(const Painter *painter, BoxF box, const char *picture)
{
    const SDL_Rect rect = painter_rect(painter, box);
    uint64_t key = hash_text(hash_text(HASH_START, "cover"), picture);
    key = hash_number(hash_number(key, (uint64_t)rect.w), (uint64_t)rect.h);
    Sprite sprite;
    if (!cache_find(painter->cache, key, &sprite)) {
        char *svg = svg_read(painter->root, picture);
        sprite = cache_add(painter->cache, key, svg ? draw_cover(svg, rect.w, rect.h) : NULL, 0);
        free(svg);
    }
    painter_copy(painter, sprite, rect.x, rect.y, COLOUR_WHITE);
}

static SDL_Surface *draw_face(const char *svg, int pixels, const Frame *frame, Finish finish)
{
    const char *crop = svg_attribute(svg, "data-portrait");
    char *next = NULL;
    const float x = strtof(crop != NULL ? crop : "33 20 36", &next);
    const float y = strtof(next, &next);
    const float scale = (float)pixels / fmaxf(1, strtof(next, NULL));

    SDL_Surface *face = raster_crop(
        svg_rasterise(svg, scale),
        (SDL_Rect){(int)(x * scale) - pixels / 2, (int)(y * scale) - pixels / 2, pixels, pixels});
    face = apply_finish(raster_rim(face, INK_RIM * scale, COLOUR_INK), scale, finish);
    return raster_mask(face, svg_draw(frame->fill, FRAME_VIEW, FRAME_VIEW, pixels, pixels));
}

/* Foes face left, towards the party. */
void paint_portrait(const Painter *painter, BoxF box, const Figure *figure, bool is_foe,
                    Colour edge, Colour tint)
{
    const Frame *frame = is_foe ? &FOE_FRAME : &FRIEND_FRAME;
    const Finish finish = {.is_mirrored = is_foe};
    const float side = fminf(box.w, box.h);
    box = boxf_around(boxf_centre(box), side, side);
    paint_markup(painter, box, FRAME_VIEW, FRAME_VIEW, frame->fill, frame->behind);

    const int pixels = painter_pixels(painter, side);
    const uint64_t key = finished_key(figure_key("portrait", figure), pixels, finish);
    Sprite sprite;
    if (!cache_find(painter->cache, key, &sprite)) {
        char *svg = figure_svg(painter->root, figure);
        sprite =
            cache_add(painter->cache, key, svg ? draw_face(svg, pixels, frame, finish) : NULL, 0);
        free(svg);
    }
    painter_copy(painter, sprite, painter_pixels(painter, box.x), painter_pixels(painter, box.y),
                 tint);
    paint_markup(painter, box, FRAME_VIEW, FRAME_VIEW, frame->ink, COLOUR_INK);
    paint_markup(painter, box, FRAME_VIEW, FRAME_VIEW, frame->line, edge);
}
