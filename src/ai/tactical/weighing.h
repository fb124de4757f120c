/* What one spell, item or power is worth to its caster, on a creature or over an area. */
#ifndef AI_TACTICAL_WEIGHING_H
#define AI_TACTICAL_WEIGHING_H

#include "ai/tactical/plan.h"
#include "rules/area.h"

enum {
    FRIENDLY_FIRE_WEIGHT = 2
};

/* Its worth on each creature is worked out when first asked for. */
typedef struct {
    Planner *planner;
    const Mind *mind;
    const Spell *spell;
    Casting casting;
    int percent; /* of its worth that is left after its cost and the risk of losing it */
    bool may_move;
    bool is_grudged; /* it is for saving a hero, and nothing less */
    bool is_known[CREATURES_MAX];
    Worth worths[CREATURES_MAX];
} Weighing;

/* Leaves all of its worth, with no walk and no grudge. */
void weighing_start(Weighing *weighing, Planner *planner, const Casting *casting);

Worth weighing_worth_on(Weighing *weighing, CreatureId who);

/* The same for one aim, on which the worth of a push hangs. */
Worth weighing_worth_at(Weighing *weighing, const Casting *casting, CreatureId who);

/* Of a casting that is aimed at creatures, whose saves may depend on how many they are. */
Worth weighing_targets(const Weighing *weighing, const Casting *casting);

/* Nothing if it would hurt the caster, or more friends than foes. `area` is area_of's. */
Worth weighing_area(Weighing *weighing, const Casting *casting, const Area *area);

/* Adds the best of the foes that the casting could take as well. False if none is worth it. */
bool weighing_add_target(Weighing *weighing, Casting *casting);

#endif
