/* Moving a creature against its will. It draws no free attack and no guard's blow. */
#ifndef RULES_RESOLVE_PUSHES_H
#define RULES_RESOLVE_PUSHES_H

#include "rules/push.h"
#include "rules/resolve/emit.h"

/* Square by square, with all that awaits on each. Returns whether it was blocked. */
bool pushes_drive(Referee *referee, Push push);

/* A push by hand, which does not shift a 2x2. */
void pushes_shove(Referee *referee, CreatureId source, CreatureId who, int amount);

/* The two trade places, if they can, and each meets what awaits it. */
void pushes_swap(Referee *referee, CreatureId who, CreatureId other);

/* What befalls one who has been moved against its will. Returns whether it may be moved on. */
bool pushes_land(Referee *referee, CreatureId who);

#endif
