/* Rolling attacks, hand to hand or at range. */
#ifndef RULES_RESOLVE_MELEE_H
#define RULES_RESOLVE_MELEE_H

#include "rules/attack.h"
#include "rules/resolve/emit.h"

/* Every blow that the attack allows, until either of the two falls. */
void melee_flurry(Referee *referee, Attack attack);

/* The one roll that delivers a touch spell. Returns whether it hit. */
bool melee_touch(Referee *referee, const Strike *touch);

#endif
