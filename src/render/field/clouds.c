/* Clouds lie low, behind whoever stands in them, with an outline round the squares that they fill.
 */
#include "render/field/motes.h"
#include "render/field/region.h"

enum {
    PUFFS = 3,
    PUFF_SIZE = 48,
    PUFF_SPREAD = 11,
    SWAY = 3,
    WISP_SIZE = 24,
    WISP_SPREAD = 19,
    WISP_DROP = 13,
};

static const float PALING = 0.2F;
static const float PUFF_OPACITY = 0.62F;
static const float WISP_OPACITY = 0.5F;

typedef void SquarePainter(const Lens *lens, Square square, const SpellLook *look);

static const SpellLook *look_of(const Lens *lens, const Cloud *cloud)
{
    return spell_look(battle_spell(lens->battle, cloud->spell)->icon);
}

static float sway(const Lens *lens, float phase)
{
    return SWAY * view_liveliness(lens->view) * (float)sin(lens->painter->seconds + phase);
}

/* So that green fumes show on grass. */
static Colour paled(const SpellLook *look, int steps)
{
    return colour_mix(look->colour, COLOUR_LIGHT, PALING * (float)steps);
}

static void paint_puffs(const Lens *lens, Square square, const SpellLook *look)
{
    const Spot spot = spot_of_square(square);
    Random random = scatter_for(spot, 0);
    for (int i = 0; i < PUFFS; i++) {
        const float angle = ((float)i + random_share(&random)) * TURN / PUFFS;
        const PointF at =
            lens_offset(lens, lens_point(lens, spot), PUFF_SPREAD * cosf(angle) + sway(lens, angle),
                        PUFF_SPREAD * sinf(angle));
        paint_billow(lens, at, PUFF_SIZE, colour_fade(paled(look, i), PUFF_OPACITY));
    }
}

/* Only round the ankles. */
static void paint_wisps(const Lens *lens, Square square, const SpellLook *look)
{
    const CreatureId who = battle_occupant(lens->battle, square);
    if (who == NONE || battle_occupant(lens->battle, square_step(square, SOUTH)) == who) {
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        const PointF at =
            lens_offset(lens, lens_point(lens, spot_of_square(square)),
                        (float)side * WISP_SPREAD + sway(lens, (float)side), WISP_DROP);
        paint_billow(lens, at, WISP_SIZE, colour_fade(paled(look, PUFFS - 1), WISP_OPACITY));
    }
}

static bool is_first_with_its_look(const Lens *lens, const Cloud *cloud)
{
    const Cloud *first = lens->battle->clouds;
    while (look_of(lens, first) != look_of(lens, cloud)) {
        first++;
    }
    return first == cloud;
}

/* Clouds that look alike are one, however they overlap. */
static void paint_bank(const Lens *lens, const Cloud *first, bool is_behind)
{
    const Battle *battle = lens->battle;
    const Map *map = &battle->setup->map;
    const SpellLook *look = look_of(lens, first);
    SquarePainter *paint = is_behind ? paint_puffs : paint_wisps;
    uint8_t squares[MAP_SQUARES_MAX] = {0};
    for (const Cloud *cloud = first; cloud < battle->clouds + battle->cloud_count; cloud++) {
        const Body extent = {cloud->at, CLOUD_SIDE_MAX, CLOUD_SIDE_MAX};
        const bool is_alike = look_of(lens, cloud) == look;
        FOR_EACH_SQUARE (square, extent) {
            if (is_alike && map_contains(map, square) && squares[map_index(map, square)] == 0 &&
                cloud_covers(cloud, body_of_square(square))) {
                squares[map_index(map, square)] = 1;
                paint(lens, square, look);
            }
        }
    }
    if (is_behind) {
        const RegionStyle style = {paled(look, 2), 0.2F, .line = 3};
        paint_region(lens, (Region){squares, 1, 0}, &style);
    }
}

static void paint_banks(const Lens *lens, bool is_behind)
{
    const Battle *battle = lens->battle;
    for (const Cloud *cloud = battle->clouds; cloud < battle->clouds + battle->cloud_count;
         cloud++) {
        if (is_first_with_its_look(lens, cloud)) {
            paint_bank(lens, cloud, is_behind);
        }
    }
}

void paint_clouds(const Lens *lens)
{
    paint_banks(lens, true);
}

void paint_cloud_wisps(const Lens *lens)
{
    paint_banks(lens, false);
}
