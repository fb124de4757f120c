#include "render/field/chunk.h"

#include "render/raster.h"

#include <string.h>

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
        chunk_join_props(&chunk, square);
    }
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

/* The same for two terrains that the chunks show alike, such as a door shut and open. */
static uint64_t still_look(const Terrain *terrain)
{
    const FixtureKind kind = fixture_kind(terrain);
    uint64_t look = hash_number(hash_text(HASH_START, terrain->floor), kind);
    look = hash_number(look, (uint64_t)scenery_light(terrain));
    return fixture_moves(kind)
               ? look
               : hash_number(hash_number(hash_text(look, terrain->prop), terrain->is_wall),
                             (uint64_t)terrain->cost);
}

/* A pit gives the square below it a cliff or not, and that laps over the next. So does the rim of a
 * large prop, whose block may be broken. */
static int reach_of(const Terrain *terrain)
{
    const bool is_far =
        floor_is_pit(terrain->floor) || (terrain_blocks_sight(terrain) && !terrain->is_wall);
    return int_max(is_far ? 2 : 1, scenery_light(terrain));
}

/* What tells a chunk of the ground from the same one of the map as it was drawn. */
typedef struct {
    Ground ground;
    uint64_t looks[MAP_TERRAINS_MAX];
    int reaches[MAP_TERRAINS_MAX]; /* how many squares off its coming or going shows */
    int reach;                     /* the greatest of those */
} Changes;

static Changes changes_of(Ground ground)
{
    Changes changes = {.ground = ground};
    for (int i = 0; i < ground.map->terrain_count && ground.tiles != ground.map->tiles; i++) {
        changes.looks[i] = still_look(&ground.map->terrains[i]);
        changes.reaches[i] = reach_of(&ground.map->terrains[i]);
        changes.reach = int_max(changes.reach, changes.reaches[i]);
    }
    return changes;
}

static uint64_t chunk_key(const Changes *changes, uint64_t whole, Square at)
{
    const Map *map = changes->ground.map;
    uint64_t key = hash_number(whole, square_hash(at));
    if (changes->ground.tiles == map->tiles) {
        return key;
    }
    const Body chunk = {at, CHUNK_SIDE, CHUNK_SIDE};
    const Body around = body_grown(chunk, changes->reach);
    FOR_EACH_SQUARE (square, around) {
        const Square on_map = map_contains(map, square) ? square : scenery_fold(map, square);
        const int first = ground_tile(map_ground(map), on_map);
        const int now = ground_tile(changes->ground, on_map);
        if (changes->looks[first] != changes->looks[now] &&
            body_contains(
                body_grown(chunk, int_max(changes->reaches[first], changes->reaches[now])),
                square)) {
            key = hash_number(hash_number(key, square_hash(square)), changes->looks[now]);
        }
    }
    return key;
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
    for (int i = 0; i < scenery->ground.map->terrain_count; i++) {
        const Terrain *row = &scenery->ground.map->terrains[i];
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

/* The ground without the changes that are being shown. It may point into `tiles`. */
static Ground ground_before(const Lens *lens, Ground ground, uint8_t tiles[static MAP_SQUARES_MAX])
{
    const Animation *animation = lens->view != NULL ? &lens->view->animation : NULL;
    const int count = animation != NULL ? animation->upheaval_count : 0;
    for (int i = count - 1; i >= int_max(0, count - UPHEAVALS_MAX); i--) {
        const Upheaval *change = &animation->upheavals[i % UPHEAVALS_MAX];
        if (lens->now >= (float)(change->began + UPHEAVAL_MS)) {
            break;
        }
        if (ground.tiles != tiles) {
            memcpy(tiles, ground.tiles, (size_t)ground.map->width * (size_t)ground.map->height);
            ground.tiles = tiles;
        }
        tiles[map_index(ground.map, change->at)] = change->from;
    }
    return ground;
}

/* A wide fire touches more chunks than a frame has time for. While it catches, those that must wait
 * are shown as they were. */
static bool find_stand_in(const Painter *painter, uint64_t key, uint64_t earlier_key,
                          Sprite *sprite)
{
    return !cache_find(painter->cache, key, sprite) &&
           cache_find(painter->cache, earlier_key, sprite) && !painter_may_make(painter);
}

void paint_terrain(const Lens *lens, Ground ground)
{
    const Painter *painter = lens->painter;
    Scenery scenery = {.painter = painter, .ground = ground, .step = lens->tile * painter->scale};
    Painter without_mods = *painter;
    without_mods.mods = NULL;
    Scenery plain = {.painter = &without_mods, .ground = ground, .step = scenery.step};
    const uint64_t whole = map_key(ground.map, lens->tile);
    const Changes changes = changes_of(ground);
    uint8_t tiles[MAP_SQUARES_MAX];
    const Changes earlier = changes_of(ground_before(lens, ground, tiles));
    const Body seen = lens->seen;
    for (int y = chunk_start(seen.at.y); y < seen.at.y + seen.height; y += CHUNK_SIDE) {
        for (int x = chunk_start(seen.at.x); x < seen.at.x + seen.width; x += CHUNK_SIDE) {
            const uint64_t key = chunk_key(&changes, whole, square_at(x, y));
            Sprite sprite;
            if (earlier.ground.tiles == ground.tiles ||
                !find_stand_in(painter, key, chunk_key(&earlier, whole, square_at(x, y)),
                               &sprite)) {
                sprite = chunk_sprite(&scenery, &plain, key, square_at(x, y));
            }
            painter_copy(painter, sprite,
                         painter_pixels(painter, lens->origin.x) + scenery_pixel(&scenery, x),
                         painter_pixels(painter, lens->origin.y) + scenery_pixel(&scenery, y),
                         COLOUR_WHITE);
        }
    }
    scenery_free(&scenery);
    scenery_free(&plain);
}
