/* Before round 1, a click takes a hero in hand or sets that hero down. */
#include "screens/battle/plan.h"

#include "rules/deployment.h"

void plan_deployment(Planner *planner, Square at)
{
    Plan *plan = &planner->plan;
    const CreatureId occupant = battle_occupant(&planner->battle, at);
    if (occupant == NONE) {
        plan->order = (Command){.kind = COMMAND_PLACE, .aim.at = at};
    } else if (occupant != planner->who &&
               deployment_check_hero(&planner->battle, occupant) == ALLOWED) {
        plan->order = (Command){.kind = COMMAND_CHOOSE, .index = occupant};
        plan->target = occupant;
    } else {
        return;
    }
    plan->kind = PLAN_ORDER;
    plan->refusal = command_check(&planner->battle, &plan->order);
}

void plan_mark_deployment(const Planner *planner, Overlay *overlay)
{
    const Map *map = &planner->battle.setup->map;
    const Body whole = {square_at(0, 0), map->width, map->height};
    FOR_EACH_SQUARE (square, whole) {
        if (deployment_zone_has(map, planner_creature(planner)->side, square)) {
            overlay->squares[map_index(map, square)] = SQUARE_IN_ZONE;
        }
    }
}
