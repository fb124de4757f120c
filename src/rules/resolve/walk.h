/* A move, step by step, with the attacks and clouds that it meets. */
#ifndef RULES_RESOLVE_WALK_H
#define RULES_RESOLVE_WALK_H

#include "rules/resolve/emit.h"

/* It stops short if the mover falls, is held or springs a trap. */
void walk_steps(Referee *referee, CreatureId who, const Command *move);

/* A trigger that changes the field halts a walk, with the rest of its movement in hand. A charge
 * would be wasted so, and its triggers wait for the blow. */
void walk_charge(Referee *referee, CreatureId who, const Command *run);

/* What awaits a creature on the square that it has come to, by any means: clouds, a trap, the exit.
 * Returns false if it sprang a trap. */
bool walk_arrive(Referee *referee, CreatureId who);

/* The same after a step or a leap, which foes on guard see coming. */
bool walk_land(Referee *referee, CreatureId who);

#endif
