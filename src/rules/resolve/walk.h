/* A move, step by step, with the attacks and clouds that it meets. */
#ifndef RULES_RESOLVE_WALK_H
#define RULES_RESOLVE_WALK_H

#include "rules/resolve/emit.h"

/* It stops short if the mover falls or is held. */
void walk_steps(Referee *referee, CreatureId who, const Command *move);

#endif
