#include "render/field/chunk.h"

#include "base/platform.h"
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

int scenery_terrain_index(const Scenery *scenery, Square square)
{
    const Map *map = scenery->map;
    const Square on_map =
        square_at(mirrored(square.x, map->width), mirrored(square.y, map->height));
    return map->tiles[map_index(map, on_map)];
}

const Terrain *scenery_terrain(const Scenery *scenery, Square square)
{
    return &scenery->map->terrains[scenery_terrain_index(scenery, square)];
}

uint64_t square_hash(Square square)
{
    return hash_number(hash_number(HASH_START, (uint64_t)square.x), (uint64_t)square.y);
}

static const ModPicture *name_picture(const Scenery *scenery, const char *name,
                                      char picture[static PATH_SIZE])
{
    text_format(picture, PATH_SIZE, "terrain/%s", name);
    return mods_picture(scenery->painter->mods, picture);
}

static SDL_Surface *load(Scenery *scenery, const char *name, const char *group, int pixels)
{
    char picture[PATH_SIZE];
    const bool is_from_mod = name_picture(scenery, name, picture) != NULL;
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
    const Terrain *row = &scenery->map->terrains[terrain];
    if (art->is_loaded) {
        return art;
    }
    art->is_loaded = true;
    art->floor = load_tile(scenery, row->floor, NULL);
    if (row->is_wall) {
        art->prop = load_tile(scenery, row->prop, NULL);
        art->cap = load_tile(scenery, row->prop, "cap");
        return art;
    }
    art->prop = load_prop(scenery, row, scenery->step);
    if (art->prop != NULL && row->cost > 0) {
        art->mirrored = raster_mirror(SDL_DuplicateSurface(art->prop));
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
        SDL_FreeSurface(art->prop);
        SDL_FreeSurface(art->mirrored);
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

static SDL_Surface *draw_chunk(Scenery *scenery, Square at)
{
    Chunk chunk = {scenery, {at, CHUNK_SIDE, CHUNK_SIDE}, NULL};
    const SDL_Rect beyond = chunk_rect(&chunk, square_at(at.x + CHUNK_SIDE, at.y + CHUNK_SIDE));
    chunk.surface = raster_create(beyond.x, beyond.y);
    if (chunk.surface == NULL) {
        return NULL;
    }
    FOR_EACH_SQUARE (square, chunk.body) {
        chunk_lay_floor(&chunk, square);
        chunk_light(&chunk, square);
    }
    /* Props reach into the chunk from the squares round it. */
    const Body around = {square_at(at.x - 2, at.y - 2), CHUNK_SIDE + 3, CHUNK_SIDE + 3};
    FOR_EACH_SQUARE (square, around) {
        chunk_stand_prop(&chunk, square);
    }
    FOR_EACH_SQUARE (square, chunk.body) {
        chunk_shade(&chunk, square);
    }
    return chunk.surface;
}

static uint64_t map_key(const Map *map, float tile)
{
    uint64_t key = hash_number(hash_text(HASH_START, "terrain"), (uint64_t)tile);
    key = hash_number(hash_number(key, (uint64_t)map->width), map->is_outdoors);
    for (int i = 0; i < map->terrain_count; i++) {
        key = hash_text(hash_text(key, map->terrains[i].floor), map->terrains[i].prop);
    }
    return cache_key_bytes(key, map->tiles,
                           (size_t)map->width * (size_t)map->height * sizeof *map->tiles);
}

static int chunk_start(int position)
{
    return position - (position % CHUNK_SIDE + CHUNK_SIDE) % CHUNK_SIDE;
}

/* Ground in sight cannot wait, but it uses up the allowance, so that no portrait adds to the
 * delay.
 */
static bool may_make_chunk(const Painter *painter)
{
    return painter_may_make(painter) || !painter->is_rehearsal;
}

/* Asks for all the mods' pictures that the map has. */
static bool is_ready(Scenery *scenery)
{
    for (int i = 0; i < scenery->map->terrain_count; i++) {
        const Terrain *row = &scenery->map->terrains[i];
        char picture[PATH_SIZE];
        if (name_picture(scenery, row->floor, picture) != NULL ||
            name_picture(scenery, row->prop, picture) != NULL) {
            scenery_art(scenery, i);
        }
    }
    return !scenery->is_waiting;
}

/* Until the mods' pictures have come, a chunk of the `plain` scenery stands in. */
static Sprite chunk_sprite(Scenery *scenery, Scenery *plain, uint64_t key, Square at)
{
    const Painter *painter = scenery->painter;
    Sprite sprite = {0};
    if (cache_find(painter->cache, key, &sprite)) {
        return sprite;
    }
    const uint64_t plain_key = hash_text(key, "stand-in");
    const bool has_stand_in = cache_find(painter->cache, plain_key, &sprite);
    if (!(has_stand_in ? painter_may_make(painter) : may_make_chunk(painter))) {
        return sprite;
    }
    if (is_ready(scenery)) {
        return cache_add(painter->cache, key, draw_chunk(scenery, at), 0);
    }
    /* Asking may have pushed it out of the cache. */
    return cache_find(painter->cache, plain_key, &sprite)
               ? sprite
               : cache_add(painter->cache, plain_key, draw_chunk(plain, at), 0);
}

void paint_terrain(const Lens *lens)
{
    const Painter *painter = lens->painter;
    Scenery scenery = {
        .painter = painter, .map = &lens->battle->setup->map, .step = lens->tile * painter->scale};
    Painter without_mods = *painter;
    without_mods.mods = NULL;
    Scenery plain = {.painter = &without_mods, .map = scenery.map, .step = scenery.step};
    const uint64_t whole = map_key(scenery.map, lens->tile);
    const Body seen = lens->seen;
    for (int y = chunk_start(seen.at.y); y < seen.at.y + seen.height; y += CHUNK_SIDE) {
        for (int x = chunk_start(seen.at.x); x < seen.at.x + seen.width; x += CHUNK_SIDE) {
            const uint64_t key = hash_number(whole, square_hash(square_at(x, y)));
            const Sprite sprite = chunk_sprite(&scenery, &plain, key, square_at(x, y));
            painter_copy(painter, sprite,
                         painter_pixels(painter, lens->origin.x) + scenery_pixel(&scenery, x),
                         painter_pixels(painter, lens->origin.y) + scenery_pixel(&scenery, y),
                         COLOUR_WHITE);
        }
    }
    scenery_free(&scenery);
    scenery_free(&plain);
}
