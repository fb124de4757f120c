/* What moves on the ground: doors, levers, chests, barrels and flames, and any square as it
 * changes. None of it is in the chunks, so it costs them nothing. */
#include "view/fixtures.h"
#include "render/field/motes.h"

#include <string.h>

enum {
    COLOUR_FIRELIGHT = 0xffa03c,
    COLOUR_DUST = 0xcfc2b0,
    COLOUR_SMOKE = 0x5c5260,
    FLICKERS_PER_SECOND = 7,
    FLICKER_FRAMES = 4,
    PUFFS = 4,

    /* In the art's units. */
    JAMB_DROP = 55, /* from the north end of a side-on doorway to the south */
    LEAF_DROP = 29,
    SHADOW_WIDTH = 56,
    SHADOW_HEIGHT = 14,
    LIFT = 30,
    PUFF_SIZE = 30,
};

/* The parts of a change for which the picture midway is shown. */
static const float MIDWAY_FROM = 0.15F;
static const float MIDWAY_TO = 0.55F;
static const float JOLT = 0.07F; /* of its height, as a thing comes to rest */
static const float SHADOW = 0.3F;
static const float FIRELIGHT = 0.3F;
static const float FIRELIGHT_WAVER = 0.06F;
static const int FIRELIGHT_REACH_MAX = 3; /* squares, since each is blended in every frame */

/* How a prop's picture stands on its square. */
typedef struct {
    Square square;
    bool is_side_on;
    bool is_mirrored;
    bool is_midway;
    Rim rim;
    float drop; /* art units */
    Pose pose;
} Placing;

static bool exists(Sprite sprite)
{
    return sprite.texture != NULL || sprite.stamp != NULL;
}

static Sprite variant(const Lens *lens, const char *prop, bool is_side_on, const Placing *placing)
{
    char picture[PATH_SIZE];
    text_format(picture, sizeof picture, "terrain/%s%s%s", prop, is_side_on ? "-side" : "",
                placing->is_midway ? "-midway" : "");
    return art_picture(lens->painter, picture, lens->tile_pixels,
                       (Finish){placing->rim, .is_mirrored = placing->is_mirrored});
}

/* False if there is no such picture, or it is too large for one square. */
static bool paint_prop(const Lens *lens, const char *prop, Placing placing)
{
    Sprite sprite = variant(lens, prop, placing.is_side_on, &placing);
    if (!exists(sprite) && placing.is_side_on) {
        sprite = variant(lens, prop, false, &placing);
    }
    if (!exists(sprite) || sprite.w > lens->tile_pixels * 3 / 2) {
        return false;
    }
    const PointF foot =
        lens_point(lens, (Spot){(float)placing.square.x + 0.5F, (float)placing.square.y + 1});
    paint_sprite(lens->painter, sprite, lens_offset(lens, foot, 0, placing.drop), placing.pose);
    return true;
}

/* How many doors lie in a row that way. */
static int doors_beyond(Ground ground, Square square, Direction direction)
{
    int count = 0;
    while (fixture_at(ground, square = square_step(square, direction)) == FIXTURE_DOOR) {
        count++;
    }
    return count;
}

/* A row of doors is one gate, with a jamb at each end and its leaves hinged outwards. */
static void paint_door(const Lens *lens, Ground ground, const Terrain *door, Placing placing)
{
    const Square square = placing.square;
    const bool is_side_on = fixture_is_side_on(ground, square);
    const int before = doors_beyond(ground, square, is_side_on ? NORTH : WEST);
    const int after = doors_beyond(ground, square, is_side_on ? SOUTH : EAST);
    const bool is_far_leaf = before > after;
    const bool is_swung = placing.is_midway || door->cost > 0;
    Placing jamb = {square, is_side_on, .pose.fade = placing.pose.fade};
    paint_prop(lens, "threshold", jamb);
    if (before == 0 && is_side_on) {
        paint_prop(lens, "jamb", jamb);
    }
    placing.is_side_on = is_side_on;
    placing.is_mirrored = is_far_leaf && !is_side_on;
    placing.drop = is_far_leaf && is_side_on && is_swung ? LEAF_DROP : 0;
    placing.drop /= placing.is_midway ? 2 : 1;
    const bool is_folded_away = is_swung && before > 0 && after > 0;
    if (!is_folded_away && !paint_prop(lens, door->prop, placing)) {
        placing.is_midway = false;
        paint_prop(lens, door->prop, placing);
    }
    if (before == 0 && !is_side_on) {
        paint_prop(lens, "jamb", jamb);
    }
    jamb.is_mirrored = !is_side_on;
    jamb.drop = is_side_on ? JAMB_DROP : 0;
    if (after == 0) {
        paint_prop(lens, "jamb", jamb);
    }
}

static void paint_fixture(const Lens *lens, Ground ground, const Terrain *terrain, Placing placing)
{
    if (fixture_kind(terrain) == FIXTURE_DOOR) {
        paint_door(lens, ground, terrain, placing);
        return;
    }
    if (terrain->cost == 0 && !terrain->is_wall && fixture_kind(terrain) != FIXTURE_BARS) {
        const PointF middle = lens_point(lens, spot_of_square(placing.square));
        paint_ellipse(lens->painter,
                      boxf_around(lens_offset(lens, middle, 0, (ART_TILE - SHADOW_HEIGHT) / 2.0F),
                                  SHADOW_WIDTH * lens->unit, SHADOW_HEIGHT * lens->unit),
                      colour_fade(COLOUR_SHADE, SHADOW * (1 - placing.pose.fade)));
        placing.rim = RIM_INK;
    }
    if (!paint_prop(lens, terrain->prop, placing)) {
        placing.is_midway = false;
        paint_prop(lens, terrain->prop, placing);
    }
}

static float liveliness(const Lens *lens)
{
    return lens->view != NULL ? view_liveliness(lens->view) : 0;
}

/* Each fire has its own rhythm, and holds still once the field has long been left alone. */
static Placing flickering(const Lens *lens, Square square)
{
    Random random = scatter_for(spot_of_square(square), 0);
    const double ticks = liveliness(lens) > 0 ? lens->painter->seconds * FLICKERS_PER_SECOND : 0;
    const int64_t frame = (int64_t)(ticks + (double)random_share(&random) * FLICKER_FRAMES);
    return (Placing){square, .is_mirrored = frame / 2 % 2 == 1, .is_midway = frame % 2 == 1};
}

static void paint_firelight(const Lens *lens, Square square, int reach, float strength)
{
    const double phase =
        floor(lens->painter->seconds * FLICKERS_PER_SECOND) * 2 + square.x * 3 + square.y * 5;
    const float waver = FIRELIGHT_WAVER * liveliness(lens) * (float)sin(phase);
    if (reach > 0) {
        paint_glow(lens->painter,
                   lens_around(lens, lens_point(lens, spot_of_square(square)),
                               (float)((int_min(reach, FIRELIGHT_REACH_MAX) + 1) * ART_TILE)),
                   colour_fade(COLOUR_FIRELIGHT, (FIRELIGHT + waver) * strength));
    }
}

static void paint_puffs(const Lens *lens, Square square, Colour colour, float progress)
{
    Random random = scatter_for(spot_of_square(square), 1);
    for (int i = 0; i < PUFFS; i++) {
        const float across = ((float)i + random_share(&random)) / PUFFS - 0.5F;
        const float rise = LIFT * (ease_out(progress) + random_share(&random) - 0.8F);
        paint_billow(
            lens,
            lens_offset(lens, lens_point(lens, spot_of_square(square)), across * ART_TILE, -rise),
            PUFF_SIZE * (1 + progress / 2), colour_fade(colour, 0.8F * (1 - progress)));
    }
}

static void paint_working(const Lens *lens, Ground ground, const Upheaval *change, float progress)
{
    const Terrain *from = &ground.map->terrains[change->from];
    const Terrain *to = &ground.map->terrains[change->to];
    Placing placing = {.square = change->at};
    if (progress < MIDWAY_FROM) {
        paint_fixture(lens, ground, from, placing);
    } else if (progress < MIDWAY_TO) {
        /* Of a pair such as "lever" and "lever-thrown", the first has the picture midway. */
        placing.is_midway = true;
        paint_fixture(lens, ground, strlen(from->prop) < strlen(to->prop) ? from : to, placing);
    } else {
        placing.pose.stretch = JOLT * swell(time_share(progress - MIDWAY_TO, 1 - MIDWAY_TO));
        paint_fixture(lens, ground, to, placing);
    }
}

/* The old prop fades, and bars rise as they do. Flames grow and sink. */
static void paint_replacement(const Lens *lens, Ground ground, const Upheaval *change,
                              float progress)
{
    const Terrain *from = &ground.map->terrains[change->from];
    const Terrain *to = &ground.map->terrains[change->to];
    const bool was_alight = fixture_kind(from) == FIXTURE_FIRE;
    const bool is_alight = fixture_kind(to) == FIXTURE_FIRE;
    Placing going = {change->at, .pose = {.stretch = was_alight ? -0.8F * progress : 0,
                                          .fade = progress * progress}};
    if (fixture_kind(from) == FIXTURE_BARS) {
        going.is_side_on = fixture_is_side_on(ground, change->at);
        going.drop = -LIFT * progress;
    }
    if (from->prop[0] != '\0') {
        paint_fixture(lens, ground, from, going);
    }
    if (fixture_moves(fixture_kind(to))) {
        Placing coming = is_alight ? flickering(lens, change->at) : (Placing){.square = change->at};
        coming.pose = (Pose){.stretch = is_alight ? 0.8F * (ease_out(progress) - 1) : 0,
                             .fade = 1 - ease_out(progress)};
        paint_fixture(lens, ground, to, coming);
    }
    if (!is_alight) {
        paint_puffs(lens, change->at, was_alight ? COLOUR_SMOKE : COLOUR_DUST, progress);
    }
}

static const Upheaval *change_at(const Lens *lens, Square square)
{
    return lens->view != NULL ? animation_upheaval(&lens->view->animation, square, lens->now)
                              : NULL;
}

static float progress_of(const Lens *lens, const Upheaval *change)
{
    return change != NULL ? time_share(lens->now - (float)change->began, UPHEAVAL_MS) : 1;
}

static void paint_square(const Lens *lens, Ground ground, Square square, FixtureKind kind)
{
    const Terrain *terrain = ground_terrain(ground, square);
    const Upheaval *burst = kind == FIXTURE_BARREL && lens->view != NULL
                                ? fixture_last_upheaval(&lens->view->animation, square)
                                : NULL;
    if (burst != NULL) {
        terrain = &ground.map->terrains[burst->to];
        kind = fixture_kind(terrain);
    }
    const Upheaval *change = change_at(lens, square);
    const bool is_worked = change != NULL && fixture_moves(kind) &&
                           fixture_kind(&ground.map->terrains[change->from]) == kind;
    if (change != NULL && !(is_worked && kind == FIXTURE_FIRE)) {
        (is_worked ? paint_working : paint_replacement)(lens, ground, change,
                                                        progress_of(lens, change));
    } else if (fixture_moves(kind)) {
        paint_fixture(lens, ground, terrain,
                      kind == FIXTURE_FIRE ? flickering(lens, square)
                                           : (Placing){.square = square});
    }
}

/* In the heart of a blaze the light would fall only on other flames. */
static bool is_ringed_by_fire(Ground ground, const FixtureKind *kinds, Square square)
{
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        const Square next = square_step(square, side);
        if (map_contains(ground.map, next) && kinds[ground_tile(ground, next)] != FIXTURE_FIRE) {
            return false;
        }
    }
    return true;
}

void paint_fixtures(const Lens *lens, Ground ground)
{
    FixtureKind kinds[MAP_TERRAINS_MAX] = {0};
    for (int i = 0; i < ground.map->terrain_count; i++) {
        kinds[i] = fixture_kind(&ground.map->terrains[i]);
    }
    const Body near = body_grown(lens->seen, FIRELIGHT_REACH_MAX - 1);
    FOR_EACH_SQUARE (square, near) {
        if (map_contains(ground.map, square) &&
            kinds[ground_tile(ground, square)] == FIXTURE_FIRE &&
            !is_ringed_by_fire(ground, kinds, square)) {
            paint_firelight(lens, square, ground_terrain(ground, square)->light,
                            progress_of(lens, change_at(lens, square)));
        }
    }
    FOR_EACH_SQUARE (square, lens->seen) {
        if (map_contains(ground.map, square)) {
            paint_square(lens, ground, square, kinds[ground_tile(ground, square)]);
        }
    }
}
