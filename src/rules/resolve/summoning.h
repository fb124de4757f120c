/* Brings summoned creatures on to the field, and takes them off it. */
#ifndef RULES_RESOLVE_SUMMONING_H
#define RULES_RESOLVE_SUMMONING_H

#include "rules/ability.h"
#include "rules/resolve/moments.h"

/* After the spell has struck its victims. One that its caster chose replaces those that it called
 * before; one that comes of an affect makes up their number, as the affect itself would. */
void summoning_by_spell(Referee *referee, const Casting *casting);
void summoning_by_affect(Referee *referee, const Deed *deed);

/* Takes off all who must go. Their places are then free for others, so this is only for between
 * deeds, when no blow or spell has them in mind. */
void summoning_clear(Referee *referee);

static inline void summoning_settle(Referee *referee)
{
    if (referee->battle.setup->has_summoned) {
        summoning_clear(referee);
    }
}

#endif
