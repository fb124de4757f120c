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

static SDL_Surface *load(const Scenery *scenery, const char *name, const char *group, int pixels)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "terrain/%s", name);
    TextureCache *cache = scenery->painter->cache;
    uint64_t key = hash_text(hash_text(HASH_START, "material"), picture);
    key = hash_number(hash_text(key, group != NULL ? group : ""), (uint64_t)pixels);
    SDL_Surface *surface = cache_find_material(cache, key);
    if (surface != NULL || name[0] == '\0') {
        return surface;
    }
    return cache_add_material(cache, key, art_surface(scenery->painter, picture, group, pixels));
}

static SDL_Surface *load_tile(const Scenery *scenery, const char *name, const char *group)
{
    const int side = (int)ceilf(scenery->step);
    return raster_crop(load(scenery, name, group, side + 2 * BLEED),
                       (SDL_Rect){BLEED, BLEED, side, side});
}

static SDL_Surface *load_prop(const Scenery *scenery, const Terrain *terrain, float size)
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

/* Ground in sight cannot wait, but it uses up the allowance, so that no portrait adds to the delay.
 */
static bool may_make_chunk(const Painter *painter)
{
    return painter_may_make(painter) || !painter->is_rehearsal;
}

void paint_terrain(const Lens *lens)
{
    const Painter *painter = lens->painter;
    Scenery scenery = {
        .painter = painter, .map = &lens->battle->setup->map, .step = lens->tile * painter->scale};
    const uint64_t whole = map_key(scenery.map, lens->tile);
    const Body seen = lens->seen;
    for (int y = chunk_start(seen.at.y); y < seen.at.y + seen.height; y += CHUNK_SIDE) {
        for (int x = chunk_start(seen.at.x); x < seen.at.x + seen.width; x += CHUNK_SIDE) {
            const uint64_t key = hash_number(whole, square_hash(square_at(x, y)));
            Sprite sprite = {0};
            if (!cache_find(painter->cache, key, &sprite) && may_make_chunk(painter)) {
                sprite = cache_add(painter->cache, key, draw_chunk(&scenery, square_at(x, y)), 0);
            }
            painter_copy(painter, sprite,
                         painter_pixels(painter, lens->origin.x) + scenery_pixel(&scenery, x),
                         painter_pixels(painter, lens->origin.y) + scenery_pixel(&scenery, y),
                         COLOUR_WHITE);
        }
    }
    scenery_free(&scenery);
}
