/* The terrain is put together pixel by pixel, a block of squares at a time, and then cached. */
#ifndef RENDER_FIELD_CHUNK_H
#define RENDER_FIELD_CHUNK_H

#include "base/platform.h"
#include "render/field/lens.h"
#include "render/quad.h"
#include "render/raster.h"
#include "view/fixtures.h"

#include <math.h>

enum {
    CHUNK_SIDE = 4
};

/* The pictures of one terrain. Any may be NULL. */
typedef struct {
    bool is_loaded;
    SDL_Surface *floor;
    SDL_Surface *cliff; /* the floor of a pit, under its north edge */
    SDL_Surface *prop;
    SDL_Surface *side;     /* of bars that run north and south */
    SDL_Surface *mirrored; /* of a prop that can be walked over, for variety */
    SDL_Surface *join;     /* of the same, between two squares of it */
    SDL_Surface *cap;      /* of a wall */
    SDL_Surface *small;    /* of a 2x2 prop, for a square that is in no block of four */
} TerrainArt;

/* Lasts for one frame, and loads pictures only when a chunk needs them. */
typedef struct {
    const Painter *painter;
    Ground ground;
    float step;      /* pixels a square, not rounded */
    bool is_waiting; /* for a mod's picture */
    TerrainArt art[MAP_TERRAINS_MAX];
} Scenery;

typedef struct {
    Scenery *scenery;
    Body body;
    SDL_Surface *surface;
} Chunk;

/* Beyond its edges the map goes on as its own mirror image. */
Square scenery_fold(const Map *map, Square square);
int scenery_terrain_index(const Scenery *scenery, Square square);
const Terrain *scenery_terrain(const Scenery *scenery, Square square);

/* As the map was drawn. What is reckoned over many squares goes by this, so that a change of ground
 * shows only near by. */
int scenery_first_index(const Scenery *scenery, Square square);

/* How far the terrain's glow reaches in the chunks. That of flames is painted with them. */
int scenery_light(const Terrain *terrain);

const TerrainArt *scenery_art(Scenery *scenery, int terrain);
void scenery_free(Scenery *scenery);

/* The same for a square whenever it is asked. */
uint64_t square_hash(Square square);

/* Pixels from the map's corner to a line between squares. */
static inline int scenery_pixel(const Scenery *scenery, int squares)
{
    return (int)floorf((float)squares * scenery->step + 0.5F);
}

/* Gives the name of a terrain's picture, and returns a mod's picture of that name, or NULL. */
const ModPicture *scenery_picture(const Scenery *scenery, const char *name,
                                  char picture[static PATH_SIZE]);

/* Within the chunk's surface. */
SDL_Rect chunk_rect(const Chunk *chunk, Square square);

/* Whether a floor of that name lies far below the others. */
bool floor_is_pit(const char *art);

/* In this order. */
void chunk_lay_floor(const Chunk *chunk, Square square);
void chunk_light(const Chunk *chunk, Square square);
void chunk_join_props(const Chunk *chunk, Square square);
void chunk_stand_prop(const Chunk *chunk, Square square);
void chunk_shade(const Chunk *chunk, Square square);

/* A fraction in parts of SHARE_WHOLE. It is clamped to between 0 and 1. */
static inline uint32_t share_of_fraction(float fraction)
{
    return (uint32_t)int_clamp((int)(fraction * SHARE_WHOLE), 0, SHARE_WHOLE);
}

/* `share` of the way from one opaque pixel to another. */
static inline uint32_t pixel_mix(uint32_t from, uint32_t to, float share)
{
    const uint32_t part = share_of_fraction(share);
    const uint32_t red_blue = (from & 0xff00ffU) * (SHARE_WHOLE - part) + (to & 0xff00ffU) * part;
    const uint32_t green = (from & 0xff00U) * (SHARE_WHOLE - part) + (to & 0xff00U) * part;
    return PIXEL_OPAQUE | (red_blue >> 8U & 0xff00ffU) | (green >> 8U & 0xff00U);
}

#endif
