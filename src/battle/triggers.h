/* Questions about a battle's triggers and facts. rules/resolve/triggers.c fires them, and
 * rules/foretelling.h says what of them is to be shown. A trigger is an index into the Setup's. */
#ifndef BATTLE_TRIGGERS_H
#define BATTLE_TRIGGERS_H

#include "battle/battle.h"

static inline TriggerSet trigger_bit(int trigger)
{
    return UINT64_C(1) << (unsigned)trigger;
}

static inline const Trigger *battle_trigger(const Battle *battle, int trigger)
{
    return &battle->setup->triggers[trigger];
}

static inline bool trigger_has_fired(const Battle *battle, int trigger)
{
    return (battle->fired & trigger_bit(trigger)) != 0;
}

/* Whether a trigger has set it in this battle; whether it holds, for that reason or from before. */
bool battle_has_set_fact(const Battle *battle, const char *fact);
bool battle_fact_holds(const Battle *battle, const char *fact);

/* Adds all that its triggers have set. */
void battle_gather_facts(const Battle *battle, Facts *facts);

/* Whether it has not fired, its moment is still to come, and its `needs` hold. */
bool trigger_is_armed(const Battle *battle, int trigger);

/* Whether it has not fired, and its `needs` would hold once those of `fired` had. */
bool trigger_is_ready(const Setup *setup, TriggerSet fired, int trigger);

/* The first of them in the table's order that is ready now, or NONE. */
int triggers_first_ready(const Battle *battle, TriggerSet among);

/* Those that would fire as that round began, if nothing else did first. */
TriggerSet triggers_of_round(const Battle *battle, int round);

/* The armed `round` triggers that bring foes the soonest. While there are any, the battle is not
 * won by clearing the field. */
TriggerSet triggers_with_foes_due(const Battle *battle);

/* Whether a `round` trigger has still to do more than speak. */
bool triggers_are_pending(const Battle *battle);

/* The `enter` triggers in whose zones the creature is, if it is one of the party. */
TriggerSet triggers_entered_by(const Battle *battle, CreatureId who);

/* The `use` triggers of a square. */
TriggerSet triggers_used_at(const Setup *setup, Square square);

/* Whether its use of the square would fire nothing, though a later use still could. */
bool use_would_waste_trigger(const Battle *battle, CreatureId who, Square square);

/* The `fall` and `below` triggers that name its kind. */
TriggerSet triggers_watching(const Battle *battle, CreatureId who);

/* Whether an `enter`, `fall` or `below` is true of the battle as it stands. */
bool trigger_is_met(const Battle *battle, int trigger);

/* The trigger that brings the creature on, or NONE. */
int trigger_that_brings(const Setup *setup, CreatureId who);

/* Whether it is one of the party: of the first side, and no guest. */
static inline bool entrant_is_of_party(const Entrant *entrant)
{
    return entrant->side == SIDE_FIRST && !entrant->is_guest;
}

/* The creature that says a trigger's words, which may be down or be about to arrive; or NONE. */
CreatureId trigger_speaker(const Battle *battle, int trigger);

/* Its name, or else the one in the row. Empty if the story itself speaks. */
CreatureName trigger_speaker_name(const Battle *battle, int trigger);

#endif
