/* Lays the floor of a square: turned at random, and with a ragged edge where two grounds meet. */
#include "render/field/chunk.h"

#include "render/raster.h"

#include <stdlib.h>
#include <string.h>

enum {
    BORROW_RADIUS = 8,
    BENDS = 2,
    MEETING = 4,                  /* squares, at a corner */
    COLOUR_BARE_FLOOR = 0x7f736f, /* where there is no picture */
    COLOUR_FOAM = 0xd8eef2,
    COLOUR_MELT = 0xffe58a,
    COLOUR_FROTH = 0xe4ff9a,
};

static const float BLEND_WIDTH = 0.42F; /* squares on each side of a border */
static const float EDGE_LEVEL = 0.44F;  /* the cover above which the upper ground shows */
static const float LAPPING = 0.07F;     /* cover below that level, at which foam or shadow begins */
static const float LAND_RIM = 0.05F;    /* and above it, at which the dark rim ends */
static const float GRID_DEPTH = 0.12F;
static const float KERB = 0.05F; /* squares */
static const float SHOAL_BENDS = 14;
static const float WALL_SHADOW = 0.3F;
static const Spot WALL_SHADOW_REACH = {0.1F, 0.2F}; /* squares */

/* The slow waves of a border, in radians a square. */
static const float BENDS_ACROSS[BENDS] = {3.1F, -2.3F};
static const float BENDS_DOWN[BENDS] = {1.7F, 4.3F};

/* Later grounds spill over earlier ones, and the first is the pit. One that is not listed is built:
 * its edges are straight. */
static const struct {
    const char *art;
    bool is_water;   /* it shades into other water */
    bool is_upright; /* never turned upside down */
    Colour foam;     /* along its shore, if it has one */
} GROUNDS[] = {
    {"floor-chasm", .is_upright = true, .foam = COLOUR_INK},
    {"floor-lava", .foam = COLOUR_MELT},
    {"floor-acid", .foam = COLOUR_FROTH},
    {"floor-water", true, .foam = COLOUR_FOAM},
    {"floor-sewage", true, .foam = COLOUR_FOAM},
    {"floor-ford", true, .foam = COLOUR_FOAM},
    {"floor-slops", true, .foam = COLOUR_FOAM},
    {"floor-cave", .is_upright = false},
    {"floor-mould", .is_upright = false},
    {"floor-flagstone", .is_upright = false},
    {"floor-brick", .is_upright = false},
    {"floor-cobbles", .is_upright = false},
    {"floor-moss", .is_upright = false},
    {"floor-slate", .is_upright = false},
    {"floor-basalt", .is_upright = false},
    {"floor-rime", .is_upright = false},
    {"floor-turnip", .is_upright = true},
    {"floor-dirt", .is_upright = false},
    {"floor-sand", .is_upright = false},
    {"floor-ash", .is_upright = false},
    {"floor-marsh", .is_upright = true},
    {"floor-grass", .is_upright = true},
    {"floor-snow", .is_upright = true},
    {"floor-scorched", .is_upright = true},
};

typedef struct {
    const SDL_Surface *picture;
    int layer; /* in GROUNDS, or NONE */
} Floor;

/* A square's floor, and those of its neighbours as [row][column]. */
typedef struct {
    Floor floors[3][3];
    bool flips_x;
    bool flips_y;
    bool is_below_wall;
    bool is_beside_wall;
    bool has_kerb[DIRECTION_COUNT]; /* a built floor ends on that side */
} Patch;

bool floor_is_pit(const char *art)
{
    return strcmp(art, GROUNDS[0].art) == 0;
}

static bool lends_floor(const Terrain *terrain)
{
    return terrain->floor[0] != '\0' && terrain->cost > 0 && !terrain_has_spell(terrain);
}

/* A terrain with no floor keeps the one that the square began with, or else borrows the commonest
 * of the nearest open ground. The squares in line with it count most, so that it carries on a strip
 * that it stands in. */
static int floor_terrain(const Scenery *scenery, Square square)
{
    const int in_line_votes = 3;
    int best = scenery_terrain_index(scenery, square);
    if (scenery->ground.map->terrains[best].floor[0] != '\0') {
        return best;
    }
    const int first = scenery_first_index(scenery, square);
    if (lends_floor(&scenery->ground.map->terrains[first])) {
        return first;
    }
    int votes[MAP_TERRAINS_MAX] = {0};
    for (int reach = 1; reach <= BORROW_RADIUS && votes[best] == 0; reach++) {
        const int16_t side = (int16_t)(2 * reach + 1);
        const Body around = {square_at(square.x - reach, square.y - reach), side, side};
        FOR_EACH_SQUARE (other, around) {
            const int index = scenery_first_index(scenery, other);
            const Terrain *terrain = &scenery->ground.map->terrains[index];
            if (lends_floor(terrain) && terrain->cost == 1) {
                votes[index] += other.x == square.x || other.y == square.y ? in_line_votes : 1;
                best = votes[index] > votes[best] ? index : best;
            }
        }
    }
    return best;
}

/* A pit shows its cliff under its north edge, but not where it laps over the square to its south.
 */
static Floor floor_at(Scenery *scenery, Square square, bool shows_cliff)
{
    const int terrain = floor_terrain(scenery, square);
    const TerrainArt *art = scenery_art(scenery, terrain);
    const bool is_under_edge =
        shows_cliff && art->cliff != NULL &&
        !floor_is_pit(scenery_terrain(scenery, square_step(square, NORTH))->floor);
    Floor found = {is_under_edge ? art->cliff : art->floor, NONE};
    for (int i = 0; i < COUNT_OF(GROUNDS); i++) {
        if (strcmp(GROUNDS[i].art, scenery->ground.map->terrains[terrain].floor) == 0) {
            found.layer = i;
        }
    }
    return found;
}

static Patch patch_at(Scenery *scenery, Square square)
{
    const Floor own = floor_at(scenery, square, true);
    const uint64_t hash = square_hash(square);
    Patch patch = {
        .flips_x = own.layer != NONE && hash % 2 == 0,
        .flips_y = own.layer != NONE && !GROUNDS[own.layer].is_upright && hash / 2 % 2 == 0,
        .is_below_wall = scenery_terrain(scenery, square_step(square, NORTH))->is_wall,
        .is_beside_wall = scenery_terrain(scenery, square_step(square, WEST))->is_wall,
    };
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            const Floor other =
                floor_at(scenery, square_at(square.x + column - 1, square.y + row - 1), row > 0);
            const bool blends =
                own.layer != NONE && other.layer != NONE && other.layer != own.layer;
            patch.floors[row][column] = blends ? other : own;
        }
    }
    for (Direction side = NORTH; side < DIRECTION_COUNT && own.layer == NONE; side += 2) {
        patch.has_kerb[side] = floor_at(scenery, square_step(square, side), false).layer != NONE;
    }
    return patch;
}

/* Of a ground's picture, as the patch turns it. */
static const uint32_t *floor_row(const Patch *patch, const SDL_Surface *picture, int y)
{
    return raster_row(picture, patch->flips_y ? picture->h - 1 - y : y);
}

static uint32_t floor_pixel(const Patch *patch, Floor ground, int x, int y)
{
    const SDL_Surface *picture = ground.picture;
    if (picture == NULL) {
        return COLOUR_BARE_FLOOR;
    }
    return floor_row(patch, picture, y)[patch->flips_x ? picture->w - 1 - x : x];
}

/* What a border's pixels have in common along a column or a row, so that it is worked out once. */
typedef struct {
    float weight; /* of the nearer neighbour */
    float sines[BENDS];
    float cosines[BENDS];
    float scallop;
} BorderLine;

static BorderLine line_at(int square, int pixel, int pixels, const float bends[static BENDS])
{
    const float within = (float)pixel / (float)pixels;
    const float on_map = (float)square + within;
    BorderLine line = {.weight =
                           time_share(BLEND_WIDTH - fminf(within, 1 - within), BLEND_WIDTH) / 2,
                       .scallop = fabsf(sinf(on_map * 17))};
    for (int i = 0; i < BENDS; i++) {
        line.sines[i] = sinf(on_map * bends[i]);
        line.cosines[i] = cosf(on_map * bends[i]);
    }
    return line;
}

/* Slow bends, each the sine of a sum, with small scallops on them. */
static float raggedness(const BorderLine *column, const BorderLine *row)
{
    float bends = 0;
    for (int i = 0; i < BENDS; i++) {
        bends += column->sines[i] * row->cosines[i] + column->cosines[i] * row->sines[i];
    }
    return 0.05F * bends + 0.03F * (column->scallop + row->scallop - 1);
}

/* The grounds of the squares that meet at a corner, from the lowest layer up. Each is some of the
 * squares, which are the patch's own, the one beside it, the one above or below, and the last. */
typedef struct {
    int count;
    Floor floors[MEETING];
    float has_square[MEETING][MEETING]; /* 1 or 0, as [ground][square] */
} Strata;

static Strata strata_at(const Patch *patch, int row, int column)
{
    const Floor squares[MEETING] = {patch->floors[1][1], patch->floors[1][column],
                                    patch->floors[row][1], patch->floors[row][column]};
    Strata strata = {0};
    for (int layer = NONE; layer < COUNT_OF(GROUNDS); layer++) {
        bool is_found = false;
        for (int i = 0; i < MEETING; i++) {
            if (squares[i].layer == layer) {
                strata.floors[strata.count] = squares[i];
                strata.has_square[strata.count][i] = 1;
                is_found = true;
            }
        }
        strata.count += is_found;
    }
    return strata;
}

/* A ground's share of a point. */
static float stratum_weight(const float has_square[static MEETING], float across, float down)
{
    return (has_square[0] * (1 - across) + has_square[1] * across) * (1 - down) +
           (has_square[2] * (1 - across) + has_square[3] * across) * down;
}

/* Land shows where `height` is above 0, with foam or a shadow just outside its edge. */
static uint32_t land_over(uint32_t bottom, uint32_t top, float height, Colour foam)
{
    const bool is_shore = foam != 0;
    if (height <= -LAPPING || height >= LAND_RIM) {
        return height < 0 ? bottom : top;
    }
    const uint32_t lapped =
        pixel_mix(bottom, is_shore ? foam : COLOUR_SHADE,
                  time_share(height + LAPPING, 0.03F) * (is_shore ? 0.5F : 0.14F));
    const uint32_t rimmed =
        pixel_mix(top, COLOUR_INK, time_share(LAND_RIM - height, 0.02F) * 0.16F);
    return pixel_mix(lapped, rimmed, 0.5F + height * 50);
}

static uint32_t border_pixel(const Patch *patch, const Strata *strata, const BorderLine *column,
                             const BorderLine *row, SDL_Point at)
{
    const float bend = raggedness(column, row);
    uint32_t pixel = 0;
    float beneath = 0;
    bool is_on_water = false;
    Colour foam = 0;
    for (int i = 0; i < strata->count; i++) {
        const float weight = stratum_weight(strata->has_square[i], column->weight, row->weight);
        if (weight <= 0) {
            continue;
        }
        const uint32_t top = floor_pixel(patch, strata->floors[i], at.x, at.y);
        const bool is_water = GROUNDS[strata->floors[i].layer].is_water;
        if (beneath == 0) {
            pixel = top;
        } else if (is_water && is_on_water) {
            /* The bends die away towards both depths, or the squares' edges would show. */
            const float share = weight / (beneath + weight);
            pixel = pixel_mix(pixel, top, share + SHOAL_BENDS * bend * share * (1 - share));
        } else {
            pixel = land_over(pixel, top, 1 - beneath + bend - EDGE_LEVEL, foam);
        }
        beneath += weight;
        is_on_water = is_water;
        foam = GROUNDS[strata->floors[i].layer].foam;
    }
    return pixel | PIXEL_OPAQUE;
}

static void lay_ground(const Chunk *chunk, const Patch *patch, SDL_Rect rect)
{
    const SDL_Surface *picture = patch->floors[1][1].picture;
    if (picture == NULL) {
        SDL_FillRect(chunk->surface, &rect, COLOUR_BARE_FLOOR | PIXEL_OPAQUE);
        return;
    }
    const bool flips = patch->flips_x;
    const int last = picture->w - 1;
    for (int y = 0; y < rect.h; y++) {
        uint32_t *row = raster_row(chunk->surface, rect.y + y) + rect.x;
        const uint32_t *source = floor_row(patch, picture, y);
        for (int x = 0; x < rect.w; x++) {
            row[x] = (flips ? source[last - x] : source[x]) | PIXEL_OPAQUE;
        }
    }
}

/* `quarter` is the part of the square that is nearest to the strata's corner. */
static void lay_border(const Chunk *chunk, const Patch *patch, const Strata *strata, Square square,
                       SDL_Rect quarter)
{
    const SDL_Rect rect = chunk_rect(chunk, square);
    BorderLine *columns = calloc((size_t)rect.w, sizeof *columns);
    if (columns == NULL) {
        return;
    }
    for (int x = quarter.x; x < quarter.x + quarter.w; x++) {
        columns[x] = line_at(square.x, x, rect.w, BENDS_ACROSS);
    }
    for (int y = quarter.y; y < quarter.y + quarter.h; y++) {
        const BorderLine line = line_at(square.y, y, rect.h, BENDS_DOWN);
        uint32_t *row = raster_row(chunk->surface, rect.y + y) + rect.x;
        for (int x = quarter.x; x < quarter.x + quarter.w; x++) {
            row[x] = border_pixel(patch, strata, &columns[x], &line, (SDL_Point){x, y});
        }
    }
    free(columns);
}

static void lay_borders(const Chunk *chunk, const Patch *patch, Square square)
{
    const SDL_Rect rect = chunk_rect(chunk, square);
    const int xs[] = {0, (rect.w + 1) / 2, rect.w};
    const int ys[] = {0, (rect.h + 1) / 2, rect.h};
    for (int corner = 0; corner < MEETING; corner++) {
        const int x = corner % 2;
        const int y = corner / 2;
        const Strata strata = strata_at(patch, 2 * y, 2 * x);
        if (strata.count > 1) {
            lay_border(chunk, patch, &strata, square,
                       (SDL_Rect){xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]});
        }
    }
}

/* The part of a square that is in the shadow of no wall or kerb. */
static SDL_Rect lit_part(const Patch *patch, int w, int h)
{
    const bool *kerbs = patch->has_kerb;
    const float west = patch->is_beside_wall ? WALL_SHADOW_REACH.x : kerbs[WEST] ? KERB : 0;
    const float north = patch->is_below_wall ? WALL_SHADOW_REACH.y : kerbs[NORTH] ? KERB : 0;
    const int left = (int)ceilf(west * (float)w);
    const int top = (int)ceilf(north * (float)h);
    const int right = kerbs[EAST] ? (int)((1 - KERB) * (float)w) + 1 : w;
    const int bottom = kerbs[SOUTH] ? (int)((1 - 2 * KERB) * (float)h) + 1 : h;
    return (SDL_Rect){left, top, right - left, bottom - top};
}

static void darken(uint32_t *row, int y, Span span, SDL_Rect lit)
{
    for (int x = span.from; x < span.to; x++) {
        const float grid = x == 0 || y == 0 ? GRID_DEPTH : 0;
        const float shadow = SDL_PointInRect(&(SDL_Point){x, y}, &lit) ? 0 : WALL_SHADOW;
        row[x] = pixel_mix(row[x], COLOUR_SHADE, grid + shadow);
    }
}

/* The grid and the shadows, all of which lie along the square's edges. */
static void darken_edges(const Chunk *chunk, const Patch *patch, SDL_Rect rect)
{
    const SDL_Rect lit = lit_part(patch, rect.w, rect.h);
    for (int y = 0; y < rect.h; y++) {
        uint32_t *row = raster_row(chunk->surface, rect.y + y) + rect.x;
        if (y < int_max(lit.y, 1) || y >= lit.y + lit.h) {
            darken(row, y, (Span){0, rect.w}, lit);
        } else {
            darken(row, y, (Span){0, int_max(lit.x, 1)}, lit);
            darken(row, y, (Span){lit.x + lit.w, rect.w}, lit);
        }
    }
}

void chunk_lay_floor(const Chunk *chunk, Square square)
{
    const Patch patch = patch_at(chunk->scenery, square);
    const SDL_Rect rect = chunk_rect(chunk, square);
    lay_ground(chunk, &patch, rect);
    lay_borders(chunk, &patch, square);
    darken_edges(chunk, &patch, rect);
}
