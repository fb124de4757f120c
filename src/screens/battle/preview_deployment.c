/* Before round 1, a click takes a hero in hand or sets that hero down. */
#include "screens/battle/preview.h"

#include "rules/deployment.h"

void preview_deployment(Previewer *previewer, Square at)
{
    Preview *preview = &previewer->preview;
    const CreatureId occupant = battle_occupant(&previewer->battle, at);
    if (occupant == NONE) {
        preview->order = (Command){.kind = COMMAND_PLACE, .aim.at = at};
    } else if (occupant != previewer->who &&
               deployment_check_hero(&previewer->battle, occupant) == ALLOWED) {
        preview->order = (Command){.kind = COMMAND_CHOOSE, .index = occupant};
        preview->target = occupant;
    } else {
        return;
    }
    preview->kind = PREVIEW_ORDER;
    preview->refusal = command_check(&previewer->battle, &preview->order);
}

void preview_mark_deployment(const Previewer *previewer, Overlay *overlay)
{
    const Map *map = &previewer->battle.setup->map;
    const Body whole = {square_at(0, 0), map->width, map->height};
    FOR_EACH_SQUARE (square, whole) {
        if (deployment_zone_has(map, previewer_creature(previewer)->side, square)) {
            overlay->squares[map_index(map, square)] = SQUARE_IN_ZONE;
        }
    }
}
