/* What the battle's goal and the heroes' searching have put on the field: the exit and found traps.
 */
#include "render/field/lens.h"

enum {
    EXIT_ICON = 40,
    TRAP_ICON = 54,
};

static const float EXIT_TINT = 0.3F;
static const float EXIT_ICON_OPACITY = 0.8F;
static const float SPENT_OPACITY = 0.3F;

static void paint_exit(const Lens *lens)
{
    const Map *map = &lens->battle->setup->map;
    const Body exit = {map->exit.at, map->exit.width, map->exit.height};
    FOR_EACH_SQUARE (square, exit) {
        const BoxF box = lens_box(lens, body_of_square(square));
        if (ground_is_passable(battle_ground(lens->battle), square)) {
            paint_box(lens->painter, box, colour_fade(COLOUR_GOOD, EXIT_TINT));
            paint_icon(lens->painter, lens_around(lens, boxf_centre(box), EXIT_ICON), "exit",
                       colour_fade(COLOUR_WHITE, EXIT_ICON_OPACITY));
        }
    }
    paint_frame(lens->painter, lens_box(lens, exit), 4, (Stroke){COLOUR_GOOD, 3, 0});
}

/* One that is sprung or removed leaves a trace. */
static void paint_trap(const Lens *lens, Square at, TrapState state)
{
    const BoxF box = lens_box(lens, body_of_square(at));
    if (state == TRAP_FOUND) {
        paint_frame(lens->painter, boxf_inset(box, 1), 4, (Stroke){COLOUR_WARNING, 2, 0});
    }
    paint_icon(lens->painter, lens_around(lens, boxf_centre(box), TRAP_ICON), "trap",
               state == TRAP_FOUND ? COLOUR_WHITE : colour_fade(COLOUR_WHITE, SPENT_OPACITY));
}

void paint_landmarks(const Lens *lens)
{
    const Setup *setup = lens->battle->setup;
    if (setup->terms.goal == GOAL_ESCAPE) {
        paint_exit(lens);
    }
    for (int trap = 0; trap < setup->map.traps.count; trap++) {
        if (lens->battle->traps[trap] != TRAP_HIDDEN) {
            paint_trap(lens, setup->map.traps.list[trap].at, lens->battle->traps[trap]);
        }
    }
}
