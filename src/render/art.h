/* Pictures and figures from the mods and assets/art, rasterised when first drawn at each size. A
 * figure that has no picture is drawn as monsters/unknown; any other missing picture is left out.
 * While a mod's picture is in the darkroom, it is stood in for by itself at another size, or by the
 * game's own. */
#ifndef RENDER_ART_H
#define RENDER_ART_H

#include "content/figure.h"
#include "render/painter.h"

/* Art is drawn at this many of its own units to a tile. */
enum {
    ART_TILE = 64
};

typedef enum {
    RIM_NONE,
    RIM_INK,
    RIM_CREAM,   /* Ink, and cream outside it: the active or targeted figure. */
    RIM_OUTLINE, /* The cream alone, round a trace of the figure: an invisible one. */
} Rim;

typedef struct {
    Rim rim;
    bool is_mirrored;
    bool is_silhouette; /* White, to be tinted. */
} Finish;

/* `picture` is a path in assets/art without ".svg". With `group`, only the <g> of that id is drawn.
 * The surface is ARGB8888, for the caller to free, or NULL: for building larger textures. */
SDL_Surface *art_surface(const Painter *painter, const char *picture, const char *group,
                         int tile_pixels);

/* The same, but false while it is in the darkroom. `key` tells it from all other pictures. */
bool art_surface_in_time(const Painter *painter, uint64_t key, const char *picture,
                         const char *group, int tile_pixels, SDL_Surface **surface);

Sprite art_picture(const Painter *painter, const char *picture, int tile_pixels, Finish finish);
Sprite art_figure(const Painter *painter, const Figure *figure, int tile_pixels, Finish finish);

/* The same, but empty if it has yet to be made and the painter's allowance is spent. */
Sprite art_figure_in_time(const Painter *painter, const Figure *figure, int tile_pixels,
                          Finish finish);

/* The zeroed pose is upright, opaque and at its natural size, which is also the quickest. */
typedef struct {
    float lean;    /* Degrees clockwise, about the middle of the bottom edge. */
    float stretch; /* Added height: 0.025 is 102.5 %. */
    float fade;    /* 1 is invisible. */
    Colour tint;   /* Multiplies the sprite, unless it is 0. */
} Pose;

/* Stands a sprite with the middle of its picture's bottom edge on `foot`. */
void paint_sprite(const Painter *painter, Sprite sprite, PointF foot, Pose pose);

/* `icon` is a file in assets/art/icons without ".svg", or two, as view/icons.h tells. */
void paint_icon(const Painter *painter, BoxF box, const char *icon, Colour tint);

/* Scales a picture to cover the box. False if there is no such picture. */
bool paint_cover(const Painter *painter, BoxF box, const char *picture);

/* The face in a round frame, or a spiked one for a foe, edged in `edge`. The frame is
 * empty until the painter's allowance has had room for the face. */
void paint_portrait(const Painter *painter, BoxF box, const Figure *figure, bool is_foe,
                    Colour edge, Colour tint);

#endif
