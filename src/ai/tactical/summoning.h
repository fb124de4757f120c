/* What it is worth to call creatures up. */
#ifndef AI_TACTICAL_SUMMONING_H
#define AI_TACTICAL_SUMMONING_H

#include "ai/tactical/survey.h"

/* The blows that they will strike and those that they will draw, in the time that they and the
 * battle have left. */
Worth summoning_worth(const Survey *survey, const Casting *casting);

#endif
