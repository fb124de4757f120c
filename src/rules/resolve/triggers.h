/* Fires triggers. They wait for a safe moment, when no blow or spell is half done: between one
 * command and the next, between the steps of a walk, and as a round begins and ends. */
#ifndef RULES_RESOLVE_TRIGGERS_H
#define RULES_RESOLVE_TRIGGERS_H

#include "battle/triggers.h"
#include "rules/resolve/emit.h"

static inline bool has_triggers(const Referee *referee)
{
    return referee->battle.setup->trigger_count > 0;
}

/* These note a moment that may have passed by the time that triggers are next run. */
void triggers_note_moment(Referee *referee, WhenKind kind);
void triggers_note_use(Referee *referee, CreatureId who, Square square);

static inline void triggers_note_entry(Referee *referee, CreatureId who)
{
    if (has_triggers(referee)) {
        referee->met |= triggers_entered_by(&referee->battle, who);
    }
}

bool triggers_fire_all(Referee *referee);

/* Fires all whose moment has come, and all that those set off. Returns whether any did more than
 * speak and set facts. */
static inline bool triggers_run(Referee *referee)
{
    return has_triggers(referee) && triggers_fire_all(referee);
}

/* For looking ahead on a copy, as a round begins: those who are due take their places, and the
 * ground changes. Nothing is rolled. */
void triggers_foresee(Referee *referee);

bool triggers_judge(Referee *referee);

/* Ends the battle there and then if a trigger has won or lost it. */
static inline bool triggers_end_battle(Referee *referee)
{
    return referee->battle.fired != 0 && triggers_judge(referee);
}

#endif
