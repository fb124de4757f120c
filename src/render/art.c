#include "render/art.h"

#include "base/hash.h"
#include "base/platform.h"
#include "base/text.h"
#include "render/archer.h"
#include "render/darkroom.h"
#include "render/doll.h"
#include "render/mod_art.h"
#include "render/raster.h"
#include "render/shapes.h"
#include "render/svg.h"
#include "view/icons.h"

#include <math.h>
#include <stdlib.h>

enum {
    DRAFT_COARSENESS = 3
};

/* In the art's own units. */
static const float INK_RIM = 0.8F;
static const float CREAM_RIM = 1.2F;
static const float FACE_LEAST = 16;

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
} IconFrame;

static const IconFrame FRIEND_FRAME = {ROUND_FRAME FRAME_FILL, ROUND_FRAME FRAME_LINE("4.4"),
                                       ROUND_FRAME FRAME_LINE("2"), 0x285a84};
static const IconFrame FOE_FRAME = {SPIKED_FRAME FRAME_FILL, SPIKED_FRAME FRAME_LINE("4"),
                                    SPIKED_FRAME FRAME_LINE("2"), 0x6e2a24};

static float attribute_number(const char *svg, const char *name, float otherwise)
{
    const char *value = svg != NULL ? svg_attribute(svg, name) : NULL;
    return value != NULL ? fmaxf(1, strtof(value, NULL)) : otherwise;
}

/* A mod's picture takes the room of the one that it replaces, or else one tile. */
static SDL_Surface *draw_replacement(const ModPicture *own, const char *replaced, int tile_pixels)
{
    const float scale = (float)tile_pixels / ART_TILE;
    return mod_art_draw(own, (int)lroundf(attribute_number(replaced, "width", ART_TILE) * scale),
                        (int)lroundf(attribute_number(replaced, "height", ART_TILE) * scale),
                        FIT_STANDING);
}

SDL_Surface *art_surface(const Painter *painter, const char *picture, const char *group,
                         int tile_pixels)
{
    char *svg = svg_read(painter->root, picture);
    const ModPicture *own = mods_picture(painter->mods, picture);
    SDL_Surface *replacement = own != NULL ? draw_replacement(own, svg, tile_pixels) : NULL;
    if (replacement != NULL) {
        free(svg);
        return replacement;
    }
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

static Commission picture_commission(const Painter *painter, const char *picture, int w, int h)
{
    Commission commission = {.sources = {mods_picture(painter->mods, picture)}, .w = w, .h = h};
    text_copy(commission.picture, sizeof commission.picture, picture);
    return commission;
}

static SDL_Surface *draw_picture(const Painter *painter, const Commission *commission)
{
    return art_surface(painter, commission->picture,
                       commission->group[0] != '\0' ? commission->group : NULL, commission->w);
}

bool art_surface_in_time(const Painter *painter, uint64_t key, const char *picture,
                         const char *group, int tile_pixels, SDL_Surface **surface)
{
    Commission commission = picture_commission(painter, picture, tile_pixels, tile_pixels);
    commission.draw = draw_picture;
    text_copy(commission.group, sizeof commission.group, group != NULL ? group : "");
    return darkroom_draw(painter, key, &commission, surface);
}

static uint64_t stand_in_key(uint64_t key)
{
    return hash_text(key, "stand-in");
}

/* Keeps a picture at the size last drawn, to stand in for itself. */
static void keep_latest(const Painter *painter, uint64_t key, SDL_Surface *surface)
{
    SDL_Surface *earlier = NULL;
    cache_take_material(painter->cache, key, &earlier);
    SDL_FreeSurface(earlier);
    cache_add_material(painter->cache, key, surface);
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
    SDL_Surface *surface = NULL;
    if (art_surface_in_time(painter, key, picture, NULL, tile_pixels, &surface)) {
        return add_finished(painter, key, surface, tile_pixels, finish);
    }
    if (cache_find(painter->cache, stand_in_key(key), &sprite)) {
        return sprite;
    }
    surface = art_surface(&(Painter){.root = painter->root}, picture, NULL, tile_pixels);
    return add_finished(painter, stand_in_key(key), surface, tile_pixels, finish);
}

static uint64_t figure_key(const char *use, const Figure *figure)
{
    const Look *look = &figure->look;
    const int choices[] = {figure->is_doll, figure->has_shield,  look->head,
                           look->hair,      look->skin,          look->cloth,
                           look->accent,    look->is_bareheaded, (int)figure->footprint,
                           figure->is_face};
    const uint64_t key = cache_key_text(cache_key_text(HASH_START, use), figure->art);
    return cache_key_bytes(cache_key_text(cache_key_text(key, figure->armour), figure->weapon),
                           choices, sizeof choices);
}

/* What a figure is drawn from. */
typedef struct {
    char *svg;             /* Owned; NULL for a PNG. */
    const ModPicture *own; /* Drawn whole, in place of the SVG, unless it is NULL. */
    float w;               /* Of its footprint, in the art's units. */
    float h;
    bool lacks_weapon; /* It is a monster that shoots, and has no pose for that. */
} Model;

static void name_figure(const Figure *figure, char picture[static PATH_SIZE])
{
    const char *folder = figure->is_doll ? "doll/classes" : figure->is_face ? "faces" : "monsters";
    text_format(picture, PATH_SIZE, "%s/%s", folder, figure->art);
}

static Commission figure_commission(const Painter *painter, const Figure *figure, int pixels)
{
    char picture[PATH_SIZE];
    name_figure(figure, picture);
    Commission commission = picture_commission(painter, picture, pixels, pixels);
    commission.figure = *figure;
    if (figure->is_doll) {
        doll_sources(painter->mods, figure, commission.sources);
    } else if (figure->weapon[0] != '\0') {
        archer_sources(painter->mods, figure->weapon, &commission.sources[1]);
    }
    return commission;
}

static Model figure_model(const Painter *painter, const Figure *figure)
{
    Model model = {.w = (float)(footprint_width(figure->footprint) * ART_TILE),
                   .h = (float)(footprint_height(figure->footprint) * ART_TILE)};
    char picture[PATH_SIZE];
    name_figure(figure, picture);
    model.own = mods_picture(painter->mods, picture);
    model.lacks_weapon = !figure->is_doll && figure->weapon[0] != '\0';
    if (model.own != NULL && model.own->is_png) {
        return model;
    }
    model.svg = figure->is_doll ? doll_compose(painter, figure) : NULL;
    if (model.svg != NULL) {
        model.own = NULL;
        return model;
    }
    model.svg = svg_read_latest(painter, picture);
    if (model.svg == NULL) {
        model.svg = svg_read(painter->root, figure->is_face ? "faces/unknown" : "monsters/unknown");
    }
    model.lacks_weapon = model.lacks_weapon && !archer_is_drawn(model.svg, figure->weapon);
    char *posed = model.lacks_weapon ? archer_pose(painter, model.svg, figure->weapon) : NULL;
    if (posed != NULL) {
        free(model.svg);
        return (Model){.svg = posed, .w = model.w, .h = model.h};
    }
    return model;
}

/* How much a borrowed picture must grow or shrink to fit the footprint. */
static float model_growth(const Model *model)
{
    return model->own != NULL ? 1
                              : fminf(model->w / attribute_number(model->svg, "width", model->w),
                                      model->h / attribute_number(model->svg, "height", model->h));
}

static SDL_Surface *draw_model(const Painter *painter, const Model *model, float scale)
{
    if (model->own == NULL) {
        return svg_rasterise(model->svg, scale);
    }
    SDL_Surface *surface = mod_art_draw(model->own, (int)lroundf(model->w * scale),
                                        (int)lroundf(model->h * scale), FIT_STANDING);
    return surface != NULL
               ? surface
               : art_surface(painter, "monsters/unknown", NULL, (int)lroundf(ART_TILE * scale));
}

static SDL_Surface *draw_figure(const Painter *painter, const Commission *commission)
{
    const Model model = figure_model(painter, &commission->figure);
    SDL_Surface *surface =
        draw_model(painter, &model, model_growth(&model) * (float)commission->w / ART_TILE);
    free(model.svg);
    return model.lacks_weapon ? archer_arm(painter, surface, commission->figure.weapon) : surface;
}

/* Gives the caller its own copy. The cache keeps another, since a figure in a battle has many
 * finishes. False while it is in the darkroom. */
static bool unfinished_figure(const Painter *painter, const Figure *figure, int tile_pixels,
                              SDL_Surface **copy)
{
    const uint64_t key = hash_number(figure_key("unfinished", figure), (uint64_t)tile_pixels);
    SDL_Surface *surface = cache_find_material(painter->cache, key);
    if (surface == NULL) {
        Commission commission = figure_commission(painter, figure, tile_pixels);
        commission.draw = draw_figure;
        if (!darkroom_draw(painter, key, &commission, &surface)) {
            return false;
        }
        cache_add_material(painter->cache, key, surface);
        if (darkroom_is_needed(painter, &commission)) {
            keep_latest(painter, figure_key("latest", figure), surface);
        }
    }
    *copy = surface != NULL ? raster_crop(surface, (SDL_Rect){0, 0, surface->w, surface->h}) : NULL;
    return true;
}

static SDL_Surface *figure_stand_in(const Painter *painter, const Figure *figure, int tile_pixels)
{
    SDL_Surface *latest = cache_find_material(painter->cache, figure_key("latest", figure));
    if (latest != NULL) {
        return raster_stretch(latest, footprint_width(figure->footprint) * tile_pixels,
                              footprint_height(figure->footprint) * tile_pixels);
    }
    return draw_figure(&(Painter){.root = painter->root},
                       &(Commission){.figure = *figure, .w = tile_pixels});
}

static Sprite figure_sprite(const Painter *painter, const Figure *figure, int tile_pixels,
                            Finish finish, bool can_wait)
{
    const uint64_t key = finished_key(figure_key("figure", figure), tile_pixels, finish);
    Sprite sprite = {0};
    if (cache_find(painter->cache, key, &sprite) || (can_wait && !painter_may_make(painter))) {
        return sprite;
    }
    SDL_Surface *surface = NULL;
    if (unfinished_figure(painter, figure, tile_pixels, &surface)) {
        return add_finished(painter, key, surface, tile_pixels, finish);
    }
    if (can_wait || cache_find(painter->cache, stand_in_key(key), &sprite)) {
        return sprite;
    }
    return add_finished(painter, stand_in_key(key), figure_stand_in(painter, figure, tile_pixels),
                        tile_pixels, finish);
}

Sprite art_figure(const Painter *painter, const Figure *figure, int tile_pixels, Finish finish)
{
    return figure_sprite(painter, figure, tile_pixels, finish, false);
}

Sprite art_figure_in_time(const Painter *painter, const Figure *figure, int tile_pixels,
                          Finish finish)
{
    return figure_sprite(painter, figure, tile_pixels, finish, true);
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
                 (Warp){{x - pivot.x, y - pivot.y}, pivot.y + sprite.margin, pose.lean, pivot},
                 tint);
}

static void copy_centred(const Painter *painter, Sprite sprite, BoxF box, Colour tint)
{
    const SDL_Rect rect = painter_rect(painter, box);
    painter_copy(painter, sprite, rect.x + (rect.w - sprite.w) / 2,
                 rect.y + (rect.h - sprite.h) / 2, tint);
}

/* False if there is no such file. */
static bool paint_plain_icon(const Painter *painter, BoxF box, const char *icon, Colour tint)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "icons/%s", icon);
    const int pixels = painter_pixels(painter, fminf(box.w, box.h));
    const Sprite sprite = art_picture(painter, picture, pixels, (Finish){0});
    copy_centred(painter, sprite, box, tint);
    return sprite.texture != NULL || sprite.stamp != NULL;
}

void paint_icon(const Painter *painter, BoxF box, const char *icon, Colour tint)
{
    const float emblem_share = 0.86F;
    const float badge_share = 0.6F;
    if (paint_plain_icon(painter, box, icon, tint)) {
        return;
    }
    const IconParts parts = icon_parts(icon);
    const float side = fminf(box.w, box.h);
    const BoxF square = boxf_around(boxf_centre(box), side, side);
    const float emblem = side * emblem_share;
    const float badge = side * badge_share;
    paint_plain_icon(painter, (BoxF){square.x, square.y, emblem, emblem}, parts.emblem, tint);
    paint_plain_icon(painter,
                     (BoxF){square.x + side - badge, square.y + side - badge, badge, badge},
                     parts.badge, tint);
}

/* A pixel to spare on each side keeps the loader's soft edge out of the box. */
static SDL_Surface *draw_cover(const char *svg, int w, int h)
{
    const float scale = fmaxf((float)(w + 2) / attribute_number(svg, "width", 1),
                              (float)(h + 2) / attribute_number(svg, "height", 1));
    SDL_Surface *whole = svg_rasterise(svg, scale);
    if (whole == NULL) {
        return NULL;
    }
    return raster_crop(whole, (SDL_Rect){(whole->w - w) / 2, (whole->h - h) / 2, w, h});
}

static SDL_Surface *draw_backdrop(const Painter *painter, const Commission *commission)
{
    const char *picture = commission->picture;
    const int w = commission->w;
    const int h = commission->h;
    const ModPicture *own = mods_picture(painter->mods, picture);
    SDL_Surface *surface = own != NULL ? mod_art_draw(own, w, h, FIT_COVERING) : NULL;
    if (surface == NULL) {
        char *svg = svg_read(painter->root, picture);
        surface = svg != NULL ? draw_cover(svg, w, h) : NULL;
        free(svg);
    }
    return surface;
}

static SDL_Surface *draw_draft(const Painter *painter, Commission commission, SDL_Rect rect)
{
    commission.w = rect.w / DRAFT_COARSENESS + 1;
    commission.h = rect.h / DRAFT_COARSENESS + 1;
    return raster_stretch(draw_backdrop(painter, &commission), rect.w, rect.h);
}

static Sprite make_cover(const Painter *painter, uint64_t key, const char *picture, SDL_Rect rect)
{
    Commission commission = picture_commission(painter, picture, rect.w, rect.h);
    commission.draw = draw_backdrop;
    if (!darkroom_is_needed(painter, &commission)) {
        return painter->is_draft
                   ? cache_add(painter->cache, hash_text(key, "draft"),
                               draw_draft(painter, commission, rect), 0)
                   : cache_add(painter->cache, key, draw_backdrop(painter, &commission), 0);
    }
    const uint64_t latest = hash_text(hash_text(HASH_START, "latest"), picture);
    SDL_Surface *surface = NULL;
    if (!painter->is_draft && darkroom_draw(painter, key, &commission, &surface)) {
        keep_latest(painter, latest, surface);
        return cache_add(painter->cache, key, surface, 0);
    }
    Sprite sprite;
    if (cache_find(painter->cache, stand_in_key(key), &sprite)) {
        return sprite;
    }
    surface = raster_stretch(cache_find_material(painter->cache, latest), rect.w, rect.h);
    return cache_add(painter->cache, stand_in_key(key), surface, 0);
}

bool paint_cover(const Painter *painter, BoxF box, const char *picture)
{
    const SDL_Rect rect = painter_rect(painter, box);
    uint64_t key = hash_text(hash_text(HASH_START, "cover"), picture);
    key = hash_number(hash_number(key, (uint64_t)rect.w), (uint64_t)rect.h);
    Sprite sprite;
    if (!cache_find(painter->cache, key, &sprite)) {
        sprite = make_cover(painter, key, picture, rect);
    }
    painter_copy(painter, sprite, rect.x, rect.y, COLOUR_WHITE);
    return sprite.texture != NULL || sprite.stamp != NULL ||
           mods_picture(painter->mods, picture) != NULL;
}

/* The square round the face. A mod's picture that does not mark one is shown whole. */
static BoxF face_box(const Model *model)
{
    const char *crop = model->svg != NULL ? svg_attribute(model->svg, "data-portrait") : NULL;
    const float whole = fmaxf(model->w, model->h);
    if (crop == NULL && model->own != NULL) {
        return boxf_around((PointF){model->w / 2, model->h / 2}, whole, whole);
    }
    char *next = NULL;
    const float x = fminf(fmaxf(0, strtof(crop != NULL ? crop : "33 20 36", &next)), 2 * ART_TILE);
    const float y = fminf(fmaxf(0, strtof(next, &next)), 2 * ART_TILE);
    const float side = fminf(fmaxf(FACE_LEAST, strtof(next, NULL)), 2 * ART_TILE);
    return boxf_around((PointF){x, y}, side, side);
}

static SDL_Surface *frame_mask(const Painter *painter, const IconFrame *frame, int pixels)
{
    const uint64_t key = cache_key_text(hash_number(HASH_START, (uint64_t)pixels), frame->fill);
    SDL_Surface *mask = cache_find_material(painter->cache, key);
    return mask != NULL
               ? mask
               : cache_add_material(painter->cache, key,
                                    svg_draw(frame->fill, FRAME_VIEW, FRAME_VIEW, pixels, pixels));
}

static SDL_Surface *draw_face(const Painter *painter, const Commission *commission)
{
    const Model model = figure_model(painter, &commission->figure);
    const int pixels = commission->w;
    const BoxF crop = face_box(&model);
    const float x = boxf_centre(crop).x;
    const float y = boxf_centre(crop).y;
    const float scale = (float)pixels / crop.w;
    const SDL_Rect part = {(int)(x * scale) - pixels / 2, (int)(y * scale) - pixels / 2, pixels,
                           pixels};

    SDL_Surface *face = model.own == NULL ? svg_rasterise_part(model.svg, scale, part)
                                          : raster_crop(draw_model(painter, &model, scale), part);
    free(model.svg);
    return apply_finish(raster_rim(face, INK_RIM * scale, COLOUR_INK), scale,
                        (Finish){.is_mirrored = commission->is_foe});
}

/* Foes face left, towards the party. */
void paint_portrait(const Painter *painter, BoxF box, const Figure *figure, bool is_foe,
                    Colour edge, Colour tint)
{
    const IconFrame *frame = is_foe ? &FOE_FRAME : &FRIEND_FRAME;
    const Finish finish = {.is_mirrored = is_foe};
    const float side = fminf(box.w, box.h);
    box = boxf_around(boxf_centre(box), side, side);
    paint_markup(painter, box, FRAME_VIEW, FRAME_VIEW, frame->fill, frame->behind);

    const int pixels = painter_pixels(painter, side);
    const uint64_t key = finished_key(figure_key("portrait", figure), pixels, finish);
    Sprite sprite = {0};
    if (!cache_find(painter->cache, key, &sprite) && painter_may_make(painter)) {
        Commission commission = figure_commission(painter, figure, pixels);
        commission.draw = draw_face;
        commission.is_foe = is_foe;
        SDL_Surface *face = NULL;
        if (darkroom_draw(painter, key, &commission, &face)) {
            sprite = cache_add(painter->cache, key,
                               raster_mask(face, frame_mask(painter, frame, pixels)), 0);
        }
    }
    painter_copy(painter, sprite, painter_pixels(painter, box.x), painter_pixels(painter, box.y),
                 tint);
    paint_markup(painter, box, FRAME_VIEW, FRAME_VIEW, frame->ink, COLOUR_INK);
    paint_markup(painter, box, FRAME_VIEW, FRAME_VIEW, frame->line, edge);
}
