#include "render/field/danger.h"

#include "render/field/region.h"

#include <math.h>

enum {
    COLOUR_DANGER = 0xff4545,
    COLOUR_FAR_DANGER = 0xff8f8f,
    COLOUR_MAGIC_DANGER = 0xff6ec7,
    COLOUR_FOOTING = 0xffe0d6,
};

/* In squares, and then no smaller than so many logical units. */
static const float SIGN = 0.24F;
static const float SIGN_LEAST = 9;
static const float ALARM = 0.42F;
static const float ALARM_LEAST = 17;
static const float SIGN_OPACITY = 0.8F;

/* The legend's pictures, assets/art/icons/danger-*.svg, show the same. */
static const struct {
    uint8_t bit;
    RegionStyle style;
} LAYERS[] = {
    {DANGER_MAGIC, {COLOUR_MAGIC_DANGER, .line = 2, .inset = 8, .is_dashed = true}},
    {DANGER_SHOT, {COLOUR_FAR_DANGER, .line = 2, .inset = 4, .is_dashed = true}},
    {DANGER_MOVE, {COLOUR_FOOTING, .line = 1, .inset = 4}},
    {DANGER_STRIKE, {COLOUR_DANGER, .tint = 0.14F, .line = 3}},
};

/* A square tells its dangers even with no outline in sight. Where blows fall, shots go unmarked,
 * and so does magic unless one foe is shown. */
static void paint_signs(const Lens *lens, Square square, uint8_t bits)
{
    const BoxF box = lens_box(lens, body_of_square(square));
    const float size = roundf(fmaxf(SIGN * lens->tile, SIGN_LEAST));
    const Colour tint = colour_fade(COLOUR_WHITE, SIGN_OPACITY);
    if (bits & DANGER_STRIKE) {
        paint_icon(lens->painter, (BoxF){box.x + 2, box.y + 2, size, size}, "sign-strike", tint);
        bits &= lens->view->warnings.has_subject ? DANGER_MAGIC : 0;
    }
    if (bits & DANGER_SHOT) {
        paint_icon(lens->painter, (BoxF){box.x + 2, box.y + 2, size, size}, "sign-shot", tint);
    }
    if (bits & DANGER_MAGIC) {
        paint_icon(lens->painter, (BoxF){box.x + 2 + size, box.y + 2, size, size}, "sign-magic",
                   tint);
    }
}

void paint_danger(const Lens *lens)
{
    const DangerChart *chart = warnings_chart(&lens->view->warnings);
    if (chart == NULL) {
        return;
    }
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        if (chart->bits & LAYERS[i].bit) {
            RegionStyle style = LAYERS[i].style;
            style.spans_obstacles = style.skips_walls = true;
            paint_region(lens, (Region){chart->squares, LAYERS[i].bit, 0}, &style);
        }
    }
    const Map *map = &lens->battle->setup->map;
    FOR_EACH_SQUARE (square, lens->seen) {
        if (map_contains(map, square)) {
            paint_signs(lens, square, chart->squares[map_index(map, square)]);
        }
    }
}

void paint_alarms(const Lens *lens)
{
    const float size = roundf(fmaxf(ALARM * lens->tile, ALARM_LEAST));
    for (int who = 0; who < lens->battle->creature_count; who++) {
        const Alarm alarm = lens->view->foreboding.alarms[who];
        if (alarm != ALARM_NONE) {
            const BoxF box = lens_box(lens, lens->battle->creatures[who].body);
            paint_icon(lens->painter, (BoxF){box.x + box.w - size, box.y, size, size},
                       alarm_icon(alarm), COLOUR_WHITE);
        }
    }
}
