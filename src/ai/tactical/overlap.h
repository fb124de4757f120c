/* What would do nothing, because a creature has it already or a friend is about to give it. */
#ifndef AI_TACTICAL_OVERLAP_H
#define AI_TACTICAL_OVERLAP_H

#include "ai/tactical/survey.h"

/* Whether the creature has that affect or its like, of its own or from an aura. */
bool overlap_is_held(const Battle *battle, CreatureId who, int affect);

/* Whether it is proof against all that this defence would lessen, or has as good a one. */
bool overlap_is_defended(const Battle *battle, CreatureId who, const Effect *defence);

/* What a strength effect of that amount adds to the strength that the creature has. */
int overlap_strength_gain(const Battle *battle, CreatureId who, EffectKind kind, int amount);

/* Whether a spell that a friend has begun is set to do for the creature what this one would. */
bool overlap_is_under_way(const Survey *survey, const Casting *casting, CreatureId who);

#endif
