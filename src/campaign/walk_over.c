#include "campaign/walk_over.h"

bool trigger_is_sure(const Encounter *encounter, const Trigger *trigger)
{
    const When *when = &trigger->when;
    if (when->kind >= WHEN_FALL) {
        return squads_have(&encounter->leaders, when->monster.index) ||
               (encounter->goal == GOAL_DEFEAT &&
                squads_have(&encounter->foes, when->monster.index));
    }
    return when->kind == WHEN_START ||
           (when->kind == WHEN_ROUND && (when->number == 1 || trigger_does(trigger, DO_ARRIVE)));
}

void walk_over_facts(const Catalogue *catalogue, const Encounter *encounter, Facts *facts)
{
    const Trigger *rows = &catalogue->triggers[encounter->first_trigger];
    for (int known = NONE; known != facts->count;) {
        known = facts->count;
        for (const Trigger *row = rows; row < rows + encounter->trigger_count; row++) {
            if ((trigger_is_sure(encounter, row) || trigger_does(row, DO_WIN)) &&
                !trigger_does(row, DO_LOSE) && facts_meet(facts, &row->needs)) {
                trigger_add_facts(row, facts);
            }
        }
    }
}
