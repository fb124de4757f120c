/* Traps being found, and going off. */
#ifndef RULES_RESOLVE_TRAPS_H
#define RULES_RESOLVE_TRAPS_H

#include "rules/resolve/emit.h"

/* Each rolls for every unfound trap in sight and in range. A roll that fails is not told, since
 * that would give the trap away. Noticing has half of a search's range and half of its chance. */
void traps_notice(Referee *referee, CreatureId who);
void traps_search(Referee *referee, CreatureId who);

void traps_spring(Referee *referee, CreatureId who, int trap);

/* Springs any trap, found or not, that the creature has just come down on. Returns whether one
 * went off. */
bool traps_tread(Referee *referee, CreatureId who);

/* The same for a monster, which springs one only when it is pushed on to it. */
bool traps_stumble(Referee *referee, CreatureId who);

#endif
