/* Which of the circumstances that an effect's `when` can name hold for a creature. */
#ifndef RULES_CIRCUMSTANCES_H
#define RULES_CIRCUMSTANCES_H

#include "rules/attack.h"

/* Of those that are `wanted`, the ones that hold in that attack for `who`, who is its attacker or
 * its target. The Strike needs only its attack, its angle and whether it is ranged. */
Circumstances circumstances_of_blow(const Battle *battle, const Strike *strike, CreatureId who,
                                    Circumstances wanted);

/* Whether all the circumstances of a blow that the effect needs do hold. */
static inline bool effect_suits_blow(const Effect *effect, const Battle *battle,
                                     const Strike *strike, CreatureId who)
{
    const Circumstances wanted = effect->when & WHEN_OF_BLOWS;
    return wanted == 0 || circumstances_of_blow(battle, strike, who, wanted) == wanted;
}

#endif
