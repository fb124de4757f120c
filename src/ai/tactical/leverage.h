/* What it is worth to change where creatures stand and whom they can strike: pushes, trades of
 * place, taunts, cover and the like. Each is to the side of the creature that it is done to. */
#ifndef AI_TACTICAL_LEVERAGE_H
#define AI_TACTICAL_LEVERAGE_H

#include "ai/tactical/survey.h"
#include "rules/push.h"

enum {
    LEVERAGE_STATES = STATE_TAUNTED | STATE_COVERED | STATE_UNWARY | STATE_ROOTED
};

/* What awaits on its way, and what it is parted from. */
Worth leverage_of_push(const Survey *survey, CreatureId who, const PushCourse *course);

/* The deciding creature, with its anchor at `from`, trades places with `other`. */
Worth leverage_of_swap(const Survey *survey, Square from, CreatureId other);

/* Of one round in those states, given by the deciding creature with its anchor at `from`. */
Worth leverage_of_states(const Survey *survey, Square from, CreatureId bearer, States states);

#endif
