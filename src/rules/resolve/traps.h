/* Traps going off. */
#ifndef RULES_RESOLVE_TRAPS_H
#define RULES_RESOLVE_TRAPS_H

#include "rules/resolve/emit.h"

/* Springs any trap, found or not, that the creature has just come down on. Returns whether one
 * went off. */
bool traps_tread(Referee *referee, CreatureId who);

#endif
