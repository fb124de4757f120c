/* Rolling attacks, hand to hand or at range. */
#ifndef RULES_RESOLVE_MELEE_H
#define RULES_RESOLVE_MELEE_H

#include "rules/attack.h"
#include "rules/resolve/emit.h"

/* Every blow that the attack allows, until either of the two falls or is moved. */
void melee_flurry(Referee *referee, Attack attack);

/* The same for one that is already worked out. Returns whether any blow reached the target. */
bool melee_strike(Referee *referee, const Strike *strike);

/* The one roll that delivers a touch spell. Returns whether it hit. */
bool melee_touch(Referee *referee, const Strike *touch);

#endif
