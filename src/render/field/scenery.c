/* What the ground of a map is made of: each square's terrain, and each terrain's pictures. */
#include "render/field/chunk.h"

#include "render/raster.h"

enum {
    /* Pixels by which a picture that must meet its neighbours is drawn too large, and trimmed. */
    BLEED = 1,
    PROP_MARGIN = 3,
};

static const float INK_RIM = 0.8F; /* art units */

static int mirrored(int position, int size)
{
    const int folded = (position % (2 * size) + 2 * size) % (2 * size);
    return folded < size ? folded : 2 * size - 1 - folded;
}

Square scenery_fold(const Map *map, Square square)
{
    return square_at(mirrored(square.x, map->width), mirrored(square.y, map->height));
}

int scenery_terrain_index(const Scenery *scenery, Square square)
{
    return ground_tile(scenery->ground, scenery_fold(scenery->ground.map, square));
}

int scenery_first_index(const Scenery *scenery, Square square)
{
    const Map *map = scenery->ground.map;
    return ground_tile(map_ground(map), scenery_fold(map, square));
}

int scenery_light(const Terrain *terrain)
{
    return terrain->light > 0 && fixture_kind(terrain) != FIXTURE_FIRE ? terrain->light : 0;
}

const Terrain *scenery_terrain(const Scenery *scenery, Square square)
{
    return &scenery->ground.map->terrains[scenery_terrain_index(scenery, square)];
}

uint64_t square_hash(Square square)
{
    return hash_number(hash_number(HASH_START, (uint64_t)square.x), (uint64_t)square.y);
}

const ModPicture *scenery_picture(const Scenery *scenery, const char *name,
                                  char picture[static PATH_SIZE])
{
    text_format(picture, PATH_SIZE, "terrain/%s", name);
    return mods_picture(scenery->painter->mods, picture);
}

static SDL_Surface *load(Scenery *scenery, const char *name, const char *group, int pixels)
{
    char picture[PATH_SIZE];
    const bool is_from_mod = scenery_picture(scenery, name, picture) != NULL;
    TextureCache *cache = scenery->painter->cache;
    uint64_t key = hash_text(hash_text(hash_number(HASH_START, is_from_mod), "material"), picture);
    key = hash_number(hash_text(key, group != NULL ? group : ""), (uint64_t)pixels);
    if (name[0] == '\0' || cache_find(cache, key, &(Sprite){0})) {
        return cache_find_material(cache, key);
    }
    SDL_Surface *surface = NULL;
    if (!art_surface_in_time(scenery->painter, key, picture, group, pixels, &surface)) {
        scenery->is_waiting = true;
        return NULL;
    }
    return cache_add_material(cache, key, surface);
}

static SDL_Surface *load_tile(Scenery *scenery, const char *name, const char *group)
{
    const int side = (int)ceilf(scenery->step);
    return raster_crop(load(scenery, name, group, side + 2 * BLEED),
                       (SDL_Rect){BLEED, BLEED, side, side});
}

static SDL_Surface *load_variant(Scenery *scenery, const char *name, const char *variant)
{
    char whole[PATH_SIZE];
    text_format(whole, sizeof whole, "%s-%s", name, variant);
    return load_tile(scenery, whole, NULL);
}

static SDL_Surface *load_prop(Scenery *scenery, const Terrain *terrain, float size)
{
    SDL_Surface *prop = load(scenery, terrain->prop, NULL, (int)size);
    if (prop == NULL || terrain->cost > 0) {
        return prop;
    }
    const SDL_Rect padded = {-PROP_MARGIN, -PROP_MARGIN, prop->w + 2 * PROP_MARGIN,
                             prop->h + 2 * PROP_MARGIN};
    return raster_rim(raster_crop(prop, padded), INK_RIM * size / ART_TILE, COLOUR_INK);
}

const TerrainArt *scenery_art(Scenery *scenery, int terrain)
{
    TerrainArt *art = &scenery->art[terrain];
    const Terrain *row = &scenery->ground.map->terrains[terrain];
    if (art->is_loaded) {
        return art;
    }
    art->is_loaded = true;
    art->floor = load_tile(scenery, row->floor, NULL);
    art->cliff = floor_is_pit(row->floor) ? load_variant(scenery, row->floor, "edge") : NULL;
    if (fixture_moves(fixture_kind(row))) {
        return art;
    }
    if (fixture_kind(row) == FIXTURE_BARS) {
        art->prop = load_tile(scenery, row->prop, NULL);
        art->side = load_variant(scenery, row->prop, "side");
        return art;
    }
    if (row->is_wall) {
        art->prop = load_tile(scenery, row->prop, NULL);
        art->cap = load_tile(scenery, row->prop, "cap");
        return art;
    }
    art->prop = load_prop(scenery, row, scenery->step);
    if (art->prop != NULL && row->cost > 0) {
        art->mirrored = raster_mirror(SDL_DuplicateSurface(art->prop));
        art->join = load_variant(scenery, row->prop, "join");
    }
    if (art->prop != NULL && (float)art->prop->w > scenery->step * 1.5F) {
        art->small = load_prop(scenery, row, scenery->step / 2);
    }
    return art;
}

void scenery_free(Scenery *scenery)
{
    for (TerrainArt *art = scenery->art; art < scenery->art + MAP_TERRAINS_MAX; art++) {
        SDL_FreeSurface(art->floor);
        SDL_FreeSurface(art->cliff);
        SDL_FreeSurface(art->prop);
        SDL_FreeSurface(art->side);
        SDL_FreeSurface(art->mirrored);
        SDL_FreeSurface(art->join);
        SDL_FreeSurface(art->cap);
        SDL_FreeSurface(art->small);
    }
}

SDL_Rect chunk_rect(const Chunk *chunk, Square square)
{
    const Scenery *scenery = chunk->scenery;
    const int x = scenery_pixel(scenery, square.x);
    const int y = scenery_pixel(scenery, square.y);
    return (SDL_Rect){
        x - scenery_pixel(scenery, chunk->body.at.x), y - scenery_pixel(scenery, chunk->body.at.y),
        scenery_pixel(scenery, square.x + 1) - x, scenery_pixel(scenery, square.y + 1) - y};
}
