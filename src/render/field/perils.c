/* What is written on the ground: where fire is about to go, what harms, and which doors are held.
 */
#include "render/field/region.h"
#include "rules/fire.h"
#include "view/fixtures.h"

#include <math.h>
#include <string.h>

enum {
    COLOUR_KINDLING = 0xff9a3c,
    PERIL_HARMFUL = 1 << 0,
    PERIL_COMING = 1 << 1,
};

/* In squares, and then no smaller than so many logical units. */
static const float SIGN = 0.36F;
static const float SIGN_LEAST = 13;
static const float PLATE = 0.56F;

static const RegionStyle HARMFUL = {COLOUR_WARNING, .line = 2, .inset = 2};
static const RegionStyle COMING = {COLOUR_KINDLING, 0.14F, 2, 2, .is_dashed = true};

/* In the bottom right corner, which the signs of danger and a creature's badges leave free. */
static void paint_sign(const Lens *lens, Square square, const char *icon)
{
    const BoxF box = lens_box(lens, body_of_square(square));
    const float size = roundf(fmaxf(SIGN * lens->tile, SIGN_LEAST));
    paint_icon(lens->painter,
               (BoxF){box.x + box.w - size - 2, box.y + box.h - size - 2, size, size}, icon,
               COLOUR_WHITE);
}

static void mark_harmful(const Battle *battle, uint8_t *squares)
{
    const Ground ground = battle_ground(battle);
    for (int i = 0; i < ground.map->width * ground.map->height; i++) {
        const Terrain *terrain = &ground.map->terrains[ground.tiles[i]];
        if (terrain->cost > 0 && terrain_has_spell(terrain) &&
            battle_spell(battle, terrain->spell.index)->whom != WHOM_ALLIES) {
            squares[i] |= PERIL_HARMFUL;
        }
    }
}

static void mark_coming(Ground ground, Square lit, uint8_t *squares)
{
    squares[map_index(ground.map, lit)] |= PERIL_COMING;
    const Body around = body_grown(body_of_square(lit), ground_terrain(ground, lit)->bursts);
    FOR_EACH_SQUARE (square, around) {
        if (square_bursts(ground, lit) && ground_is_passable(ground, square) &&
            burst_reaches(ground, lit, body_of_square(square))) {
            squares[map_index(ground.map, square)] |= PERIL_COMING;
        }
    }
}

void paint_perils(const Lens *lens)
{
    const Battle *battle = lens->battle;
    const Ground ground = battle_ground(battle);
    if (!battle_ground_is_live(battle) && !battle->setup->has_fuel) {
        return;
    }
    uint8_t squares[MAP_SQUARES_MAX];
    memset(squares, 0, (size_t)ground.map->width * (size_t)ground.map->height);
    if (warnings_chart(&lens->view->warnings) != NULL) {
        mark_harmful(battle, squares);
        paint_region(lens, (Region){squares, PERIL_HARMFUL, 0}, &HARMFUL);
    }
    Blaze blaze;
    blaze_of_round_end(battle, &blaze);
    for (int i = 0; i < blaze.count; i++) {
        mark_coming(ground, blaze.squares[i], squares);
    }
    if (blaze.count > 0) {
        paint_region(lens, (Region){squares, PERIL_COMING, 0}, &COMING);
    }
    FOR_EACH_SQUARE (square, lens->seen) {
        if (!map_contains(ground.map, square)) {
            continue;
        }
        const int index = map_index(ground.map, square);
        if (blaze_has(battle, &blaze, square) ||
            (lens->view->overlay.squares[index] & SQUARE_KINDLED) != 0) {
            paint_sign(lens, square, "burning");
        } else if ((squares[index] & PERIL_HARMFUL) != 0) {
            paint_sign(lens, square, "warning");
        }
    }
}

void paint_held_doors(const Lens *lens)
{
    const Battle *battle = lens->battle;
    for (int who = 0; who < battle->creature_count; who++) {
        Square doors[NEIGHBOURS_MAX];
        const int count = creature_holds_doors(&battle->creatures[who])
                              ? fixture_doors_beside(battle, (CreatureId)who, doors)
                              : 0;
        for (int i = 0; i < count; i++) {
            const float size = roundf(PLATE * lens->tile);
            const BoxF plate = boxf_around(lens_point(lens, spot_of_square(doors[i])), size, size);
            paint_ellipse(lens->painter, boxf_inset(plate, -1), COLOUR_INK);
            paint_ellipse(lens->painter, plate,
                          battle->creatures[who].side == SIDE_FIRST ? COLOUR_PARTY : COLOUR_FOE);
            paint_icon(lens->painter, boxf_inset(plate, size / 8), "door-held", COLOUR_WHITE);
        }
    }
}
