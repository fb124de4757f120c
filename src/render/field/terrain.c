#include "render/field/chunk.h"

#include "render/raster.h"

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
        if (scenery_picture(scenery, row->floor, picture) != NULL ||
            scenery_picture(scenery, row->prop, picture) != NULL) {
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
