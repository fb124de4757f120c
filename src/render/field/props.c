/* Lights a chunk's floor, stands walls and props on it, and shades it all. */
#include "render/field/chunk.h"

#include "render/raster.h"

enum {
    CAPS_TO_A_SQUARE = 3,
    MOTTLE_LEVELS = 16,
    COLOUR_EMBER_GLOW = 0xff8a3c,
};

static const float LAMP_STRENGTH = 0.5F;
static const float BRIGHTEST_GLOW = 0.7F; /* so that a field of lights still shows its floor */
static const float MOTTLE = 0.11F;
static const float INDOOR_GLOOM = 0.05F;
static const float SOLID_ROCK_GLOOM = 0.5F;
static const float OFF_MAP_GLOOM = 0.55F;
static const float GLOOM_PER_SQUARE = 0.11F;
static const float DEEPEST_GLOOM = 0.88F;
static const float PROP_SHADOW = 0.3F;

static void blit(const Chunk *chunk, SDL_Surface *picture, int x, int y)
{
    if (picture != NULL) {
        SDL_SetSurfaceBlendMode(picture, SDL_BLENDMODE_BLEND);
        SDL_BlitSurface(picture, NULL, chunk->surface, &(SDL_Rect){x, y, 0, 0});
    }
}

/* A wall shows its face only where open ground lies to the south. */
static void stand_wall(const Chunk *chunk, Square square, const TerrainArt *art)
{
    const SDL_Rect rect = chunk_rect(chunk, square);
    SDL_SetClipRect(chunk->surface, &rect);
    blit(chunk, art->prop, rect.x, rect.y);
    if (scenery_terrain(chunk->scenery, square_step(square, SOUTH))->is_wall) {
        for (int i = 1; i < CAPS_TO_A_SQUARE; i++) {
            const int stagger = i % 2 * rect.w / 2;
            const int y = rect.y + i * rect.h / CAPS_TO_A_SQUARE;
            blit(chunk, art->cap, rect.x + stagger, y);
            blit(chunk, art->cap, rect.x + stagger - rect.w, y);
        }
    }
    SDL_SetClipRect(chunk->surface, NULL);
}

/* Each half of a picture is an arm, from the middle of the square to one side. */
static void stand_bars(const Chunk *chunk, Square square, const TerrainArt *art)
{
    const Ground ground = chunk->scenery->ground;
    const SDL_Rect rect = chunk_rect(chunk, square);
    const int left = rect.w / 2;
    const int top = rect.h * 3 / 4; /* the sill of the level bars */
    const struct {
        Direction side;
        SDL_Surface *picture;
        SDL_Rect part;
    } arms[] = {
        {NORTH, art->side, {rect.x, rect.y, rect.w, top}},
        {WEST, art->prop, {rect.x, rect.y, left, rect.h}},
        {EAST, art->prop, {rect.x + left, rect.y, rect.w - left, rect.h}},
        {SOUTH, art->side, {rect.x, rect.y + top, rect.w, rect.h - top}},
    };
    for (int i = 0; i < COUNT_OF(arms); i++) {
        if (map_contains(ground.map, square) && fixture_joins(ground, square, arms[i].side) &&
            SDL_SetClipRect(chunk->surface, &arms[i].part)) {
            blit(chunk, arms[i].picture != NULL ? arms[i].picture : art->prop, rect.x, rect.y);
        }
    }
    SDL_SetClipRect(chunk->surface, NULL);
}

static void cast_shadow(const Chunk *chunk, SDL_Rect prop)
{
    const Spot radius = {(float)prop.w * 0.42F, (float)prop.h * 0.11F};
    const Spot centre = {(float)prop.x + (float)prop.w / 2, (float)(prop.y + prop.h) - radius.y};
    const int bottom = int_min(prop.y + prop.h, chunk->surface->h);
    const int right = int_min(prop.x + prop.w, chunk->surface->w);
    for (int y = int_max(0, (int)(centre.y - radius.y)); y < bottom; y++) {
        uint32_t *row = raster_row(chunk->surface, y);
        for (int x = int_max(0, prop.x); x < right; x++) {
            const float out =
                hypotf(((float)x - centre.x) / radius.x, ((float)y - centre.y) / radius.y);
            row[x] = pixel_mix(row[x], COLOUR_SHADE, PROP_SHADOW * time_share(1 - out, 0.15F));
        }
    }
}

/* How many squares of the same terrain lay in a row that way, as the map was drawn. */
static int run_length(const Scenery *scenery, Square square, Direction direction)
{
    const int terrain = scenery_first_index(scenery, square);
    int length = 0;
    for (Square next = square_step(square, direction);
         scenery_first_index(scenery, next) == terrain && length < MAP_SIDE_MAX;
         next = square_step(next, direction)) {
        length++;
    }
    return length;
}

static bool starts_block(const Scenery *scenery, Square square)
{
    const Body block = {square, 2, 2};
    FOR_EACH_SQUARE (part, block) {
        if (scenery_terrain_index(scenery, part) != scenery_first_index(scenery, part)) {
            return false;
        }
    }
    return run_length(scenery, square, WEST) % 2 == 0 && run_length(scenery, square, EAST) > 0 &&
           run_length(scenery, square, NORTH) % 2 == 0 && run_length(scenery, square, SOUTH) > 0;
}

static bool is_within_block(const Scenery *scenery, Square square)
{
    const Body corners = {square_step(square, NORTH_WEST), 2, 2};
    FOR_EACH_SQUARE (corner, corners) {
        if (scenery_terrain(scenery, corner) == scenery_terrain(scenery, square) &&
            starts_block(scenery, corner)) {
            return true;
        }
    }
    return false;
}

/* Puddles run together, so that it shows which way a fire would go. */
void chunk_join_props(const Chunk *chunk, Square square)
{
    const int terrain = scenery_terrain_index(chunk->scenery, square);
    SDL_Surface *join = scenery_art(chunk->scenery, terrain)->join;
    const SDL_Rect own = chunk_rect(chunk, square);
    for (Direction side = EAST; side <= SOUTH && join != NULL; side++) {
        const Square next = square_step(square, side);
        const Body between = body_union(body_of_square(square), body_of_square(next));
        bool is_whole = true;
        FOR_EACH_SQUARE (part, between) {
            is_whole &= scenery_terrain_index(chunk->scenery, part) == terrain;
        }
        if (is_whole) {
            const SDL_Rect other = chunk_rect(chunk, next);
            blit(chunk, join, own.x + (other.x - own.x) / 2, own.y + (other.y - own.y) / 2);
        }
    }
}

void chunk_stand_prop(const Chunk *chunk, Square square)
{
    Scenery *scenery = chunk->scenery;
    const Terrain *terrain = scenery_terrain(scenery, square);
    const TerrainArt *art = scenery_art(scenery, scenery_terrain_index(scenery, square));
    if (terrain->is_wall) {
        stand_wall(chunk, square, art);
        return;
    }
    if (fixture_kind(terrain) == FIXTURE_BARS) {
        stand_bars(chunk, square, art);
        return;
    }
    const bool is_mirrored = art->mirrored != NULL && square_hash(square) / 4 % 2 == 0;
    SDL_Surface *picture = is_mirrored ? art->mirrored : art->prop;
    SDL_Rect rect = chunk_rect(chunk, square);
    if (art->small != NULL && starts_block(scenery, square)) {
        rect.w *= 2;
        rect.h *= 2;
    } else if (art->small != NULL) {
        picture = is_within_block(scenery, square) ? NULL : art->small;
    }
    if (picture == NULL) {
        return;
    }
    if (terrain->cost == 0) {
        cast_shadow(chunk, rect);
    }
    blit(chunk, picture, rect.x + (rect.w - picture->w) / 2, rect.y + (rect.h - picture->h) / 2);
}

/* Ground that can be trodden smoulders. What stands on it gives the azure light. */
static Colour glow_colour(const Terrain *terrain)
{
    return terrain->cost > 0 || terrain->prop[0] == '\0' ? COLOUR_EMBER_GLOW : COLOUR_PARTY;
}

static float glow_at(Ground ground, Square corner, Colour colour)
{
    const Map *map = ground.map;
    int reach = 0;
    for (int i = 0; i < map->terrain_count; i++) {
        const Terrain *terrain = &map->terrains[i];
        reach = int_max(reach, glow_colour(terrain) == colour ? scenery_light(terrain) : 0);
    }
    const Body around = {square_at(corner.x - reach, corner.y - reach), (int16_t)(2 * reach),
                         (int16_t)(2 * reach)};
    float glow = 0;
    FOR_EACH_SQUARE (square, around) {
        const int light =
            map_contains(map, square) ? scenery_light(ground_terrain(ground, square)) : 0;
        if (light > 0 && glow_colour(ground_terrain(ground, square)) == colour) {
            const float distance =
                spot_distance(spot_of_square(square), (Spot){corner.x, corner.y});
            const float nearness = 1 - time_share(distance, (float)light);
            glow += LAMP_STRENGTH * nearness * nearness;
        }
    }
    return fminf(glow, BRIGHTEST_GLOW);
}

/* At the top left corner of a square. */
static float gloom_at(const Scenery *scenery, Square corner, bool is_on_map)
{
    const Map *map = scenery->ground.map;
    const Body touching = {square_step(corner, NORTH_WEST), 2, 2};
    bool is_solid = true;
    FOR_EACH_SQUARE (square, touching) {
        is_solid &= scenery_terrain(scenery, square)->is_wall;
    }
    float gloom = MOTTLE * (float)(square_hash(corner) % MOTTLE_LEVELS) / MOTTLE_LEVELS;
    gloom += (map->is_outdoors ? 0 : INDOOR_GLOOM) + (is_solid ? SOLID_ROCK_GLOOM : 0);
    if (!is_on_map) {
        const Body corners = {square_at(0, 0), (int16_t)(map->width + 1),
                              (int16_t)(map->height + 1)};
        const float beyond = (float)body_gap(corners, body_of_square(corner));
        gloom = fminf(DEEPEST_GLOOM, fmaxf(gloom, OFF_MAP_GLOOM) + GLOOM_PER_SQUARE * beyond);
    }
    return gloom;
}

static void wash_row(uint32_t *row, int count, Colour colour, float first, float slope)
{
    const int whole = count - count % QUAD_PIXELS;
    for (int x = 0; x < whole; x += QUAD_PIXELS) {
        const Quad shares = quad_ramp(first, slope, x);
        quad_store(row + x, quad_mix(quad_load(row + x), quad_of(colour), shares) | PIXEL_OPAQUE);
    }
    for (int x = whole; x < count; x++) {
        row[x] = pixel_mix(row[x], colour, first + slope * (float)x);
    }
}

/* Mixes in a colour by amounts that are given at the square's corners, in reading order. */
static void wash(const Chunk *chunk, Square square, Colour colour, const float corners[static 4])
{
    if (corners[0] + corners[1] + corners[2] + corners[3] == 0) {
        return;
    }
    const SDL_Rect rect = chunk_rect(chunk, square);
    for (int y = 0; y < rect.h; y++) {
        uint32_t *row = raster_row(chunk->surface, rect.y + y) + rect.x;
        const float down = (float)y / (float)rect.h;
        const float left = corners[0] + (corners[2] - corners[0]) * down;
        const float slope = (corners[1] + (corners[3] - corners[1]) * down - left) / (float)rect.w;
        wash_row(row, rect.w, colour, left, slope);
    }
}

static Square corner_of(Square square, int corner)
{
    return square_at(square.x + corner % 2, square.y + corner / 2);
}

void chunk_light(const Chunk *chunk, Square square)
{
    static const Colour COLOURS[] = {COLOUR_PARTY, COLOUR_EMBER_GLOW};
    for (int colour = 0; colour < COUNT_OF(COLOURS); colour++) {
        float glows[4];
        for (int i = 0; i < COUNT_OF(glows); i++) {
            glows[i] = glow_at(chunk->scenery->ground, corner_of(square, i), COLOURS[colour]);
        }
        wash(chunk, square, COLOURS[colour], glows);
    }
}

void chunk_shade(const Chunk *chunk, Square square)
{
    float glooms[4];
    for (int i = 0; i < COUNT_OF(glooms); i++) {
        glooms[i] = gloom_at(chunk->scenery, corner_of(square, i),
                             map_contains(chunk->scenery->ground.map, square));
    }
    wash(chunk, square, COLOUR_INK, glooms);
}
