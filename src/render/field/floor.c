/* Lays the floor of a square: turned at random, and with a ragged edge where two grounds meet. */
#include "render/field/chunk.h"

#include "render/raster.h"

#include <string.h>

enum {
    BORROW_RADIUS = 8,
    COLOUR_BARE_FLOOR = 0x7f736f, /* where there is no picture */
    COLOUR_FOAM = 0xd8eef2,
};

static const float BLEND_WIDTH = 0.42F; /* squares on each side of a border */
static const float EDGE_LEVEL = 0.44F;  /* the cover above which the upper ground shows */
static const float GRID_DEPTH = 0.12F;
static const float KERB = 0.05F; /* squares */
static const float SHOAL_BENDS = 14;
static const float WALL_SHADOW = 0.3F;

/* Later grounds spill over earlier ones. One that is not listed is built: its edges are straight.
 */
static const struct {
    const char *art;
    bool is_water;
    bool is_upright; /* never turned upside down */
} GROUNDS[] = {
    {"floor-water", .is_water = true},        {"floor-sewage", .is_water = true},
    {"floor-ford", .is_water = true},         {"floor-slops", .is_water = true},
    {"floor-cave", .is_upright = false},      {"floor-mould", .is_upright = false},
    {"floor-flagstone", .is_upright = false}, {"floor-brick", .is_upright = false},
    {"floor-cobbles", .is_upright = false},   {"floor-moss", .is_upright = false},
    {"floor-slate", .is_upright = false},     {"floor-basalt", .is_upright = false},
    {"floor-dirt", .is_upright = false},      {"floor-sand", .is_upright = false},
    {"floor-ash", .is_upright = false},       {"floor-marsh", .is_upright = true},
    {"floor-grass", .is_upright = true},      {"floor-snow", .is_upright = true},
};

typedef struct {
    const SDL_Surface *picture;
    int layer; /* in GROUNDS, or NONE */
} Floor;

/* A square's floor, and those of its neighbours as [row][column]. */
typedef struct {
    Floor floors[3][3];
    bool is_uniform;
    bool flips_x;
    bool flips_y;
    bool is_below_wall;
    bool is_beside_wall;
    bool has_kerb[DIRECTION_COUNT]; /* a built floor ends on that side */
} Patch;

/* A terrain with no floor borrows the commonest of the nearest open ground. The squares in line
 * with it count most, so that it carries on a strip that it stands in. */
static int floor_terrain(const Scenery *scenery, Square square)
{
    const int in_line_votes = 3;
    int best = scenery_terrain_index(scenery, square);
    if (scenery->map->terrains[best].floor[0] != '\0') {
        return best;
    }
    int votes[MAP_TERRAINS_MAX] = {0};
    for (int reach = 1; reach <= BORROW_RADIUS && votes[best] == 0; reach++) {
        const int16_t side = (int16_t)(2 * reach + 1);
        const Body around = {square_at(square.x - reach, square.y - reach), side, side};
        FOR_EACH_SQUARE (other, around) {
            const int index = scenery_terrain_index(scenery, other);
            const Terrain *terrain = &scenery->map->terrains[index];
            if (terrain->floor[0] != '\0' && terrain->cost == 1) {
                votes[index] += other.x == square.x || other.y == square.y ? in_line_votes : 1;
                best = votes[index] > votes[best] ? index : best;
            }
        }
    }
    return best;
}

static Floor floor_at(Scenery *scenery, Square square)
{
    const int terrain = floor_terrain(scenery, square);
    Floor found = {scenery_art(scenery, terrain)->floor, NONE};
    for (int i = 0; i < COUNT_OF(GROUNDS); i++) {
        if (strcmp(GROUNDS[i].art, scenery->map->terrains[terrain].floor) == 0) {
            found.layer = i;
        }
    }
    return found;
}

static Patch patch_at(Scenery *scenery, Square square)
{
    const Floor own = floor_at(scenery, square);
    const uint64_t hash = square_hash(square);
    Patch patch = {
        .is_uniform = true,
        .flips_x = own.layer != NONE && hash % 2 == 0,
        .flips_y = own.layer != NONE && !GROUNDS[own.layer].is_upright && hash / 2 % 2 == 0,
        .is_below_wall = scenery_terrain(scenery, square_step(square, NORTH))->is_wall,
        .is_beside_wall = scenery_terrain(scenery, square_step(square, WEST))->is_wall,
    };
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            const Floor other =
                floor_at(scenery, square_at(square.x + column - 1, square.y + row - 1));
            const bool blends =
                own.layer != NONE && other.layer != NONE && other.layer != own.layer;
            patch.floors[row][column] = blends ? other : own;
            patch.is_uniform &= !blends;
        }
    }
    for (Direction side = NORTH; side < DIRECTION_COUNT && own.layer == NONE; side += 2) {
        patch.has_kerb[side] = floor_at(scenery, square_step(square, side)).layer != NONE;
    }
    return patch;
}

static bool is_on_kerb(const Patch *patch, Spot within)
{
    return (patch->has_kerb[NORTH] && within.y < KERB) ||
           (patch->has_kerb[WEST] && within.x < KERB) ||
           (patch->has_kerb[SOUTH] && within.y > 1 - 2 * KERB) ||
           (patch->has_kerb[EAST] && within.x > 1 - KERB);
}

static uint32_t floor_pixel(const Patch *patch, Floor ground, int x, int y)
{
    const SDL_Surface *picture = ground.picture;
    if (picture == NULL) {
        return COLOUR_BARE_FLOOR;
    }
    x = int_min(x, picture->w - 1);
    y = int_min(y, picture->h - 1);
    return raster_row(picture, patch->flips_y ? picture->h - 1 - y
                                              : y)[patch->flips_x ? picture->w - 1 - x : x];
}

/* How much the nearer neighbour counts, at a position from 0 to 1 across a square. */
static float neighbour_weight(float position)
{
    return time_share(BLEND_WIDTH - fminf(position, 1 - position), BLEND_WIDTH) / 2;
}

/* Slow bends, with small scallops on them. */
static float raggedness(Spot at)
{
    return 0.05F * (sinf(at.x * 3.1F + at.y * 1.7F) + sinf(at.y * 4.3F - at.x * 2.3F)) +
           0.03F * (fabsf(sinf(at.x * 17)) + fabsf(sinf(at.y * 17)) - 1);
}

/* The grounds at a point, from the lowest layer up, each with its share of the point. */
typedef struct {
    int count;
    Floor floors[4];
    float weights[4];
} Strata;

static void strata_add(Strata *strata, Floor ground, float weight)
{
    if (weight <= 0) {
        return;
    }
    int at = 0;
    while (at < strata->count && strata->floors[at].layer < ground.layer) {
        at++;
    }
    if (at < strata->count && strata->floors[at].layer == ground.layer) {
        strata->weights[at] += weight;
        return;
    }
    for (int i = strata->count++; i > at; i--) {
        strata->floors[i] = strata->floors[i - 1];
        strata->weights[i] = strata->weights[i - 1];
    }
    strata->floors[at] = ground;
    strata->weights[at] = weight;
}

static Strata strata_at(const Patch *patch, Spot within)
{
    const int column = within.x < 0.5F ? 0 : 2;
    const int row = within.y < 0.5F ? 0 : 2;
    const float across = neighbour_weight(within.x);
    const float down = neighbour_weight(within.y);
    Strata strata = {0};
    strata_add(&strata, patch->floors[1][1], (1 - across) * (1 - down));
    strata_add(&strata, patch->floors[1][column], across * (1 - down));
    strata_add(&strata, patch->floors[row][1], (1 - across) * down);
    strata_add(&strata, patch->floors[row][column], across * down);
    return strata;
}

/* Land shows where `height` is above 0, with foam or a shadow just outside its edge. */
static uint32_t land_over(uint32_t bottom, uint32_t top, float height, bool is_shore)
{
    const uint32_t lapped =
        pixel_mix(bottom, is_shore ? COLOUR_FOAM : COLOUR_SHADE,
                  time_share(height + 0.07F, 0.03F) * (is_shore ? 0.5F : 0.14F));
    const uint32_t rimmed = pixel_mix(top, COLOUR_INK, time_share(0.05F - height, 0.02F) * 0.16F);
    return pixel_mix(lapped, rimmed, 0.5F + height * 50);
}

static uint32_t border_pixel(const Patch *patch, Spot within, Spot on_map, int x, int y)
{
    const Strata strata = strata_at(patch, within);
    uint32_t pixel = floor_pixel(patch, strata.floors[0], x, y);
    float beneath = strata.weights[0];
    const float bend = strata.count > 1 ? raggedness(on_map) : 0;
    for (int i = 1; i < strata.count; i++) {
        const uint32_t top = floor_pixel(patch, strata.floors[i], x, y);
        if (GROUNDS[strata.floors[i].layer].is_water) {
            /* The bends die away towards both depths, or the squares' edges would show. */
            const float share = strata.weights[i] / (beneath + strata.weights[i]);
            pixel = pixel_mix(pixel, top, share + SHOAL_BENDS * bend * share * (1 - share));
        } else {
            pixel = land_over(pixel, top, 1 - beneath + bend - EDGE_LEVEL,
                              GROUNDS[strata.floors[i - 1].layer].is_water);
        }
        beneath += strata.weights[i];
    }
    return pixel;
}

void chunk_lay_floor(const Chunk *chunk, Square square)
{
    const Patch patch = patch_at(chunk->scenery, square);
    const SDL_Rect rect = chunk_rect(chunk, square);
    for (int y = 0; y < rect.h; y++) {
        uint32_t *row = raster_row(chunk->surface, rect.y + y) + rect.x;
        for (int x = 0; x < rect.w; x++) {
            const Spot within = {(float)x / (float)rect.w, (float)y / (float)rect.h};
            const Spot on_map = {(float)square.x + within.x, (float)square.y + within.y};
            const uint32_t ground = patch.is_uniform ? floor_pixel(&patch, patch.floors[1][1], x, y)
                                                     : border_pixel(&patch, within, on_map, x, y);
            const bool is_shaded = (patch.is_below_wall && within.y < 0.2F) ||
                                   (patch.is_beside_wall && within.x < 0.1F) ||
                                   is_on_kerb(&patch, within);
            const float grid = x == 0 || y == 0 ? GRID_DEPTH : 0;
            row[x] = pixel_mix(ground, COLOUR_SHADE, grid + (is_shaded ? WALL_SHADOW : 0));
        }
    }
}
