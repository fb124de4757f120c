/* Standing firm, fleeing, surrender and escape. */
#ifndef RULES_RESOLVE_MORALE_H
#define RULES_RESOLVE_MORALE_H

#include "rules/resolve/emit.h"

/* Each side's hit points as a percentage of its full total, rounded down to a multiple of 5. */
void morale_measure_sides(const Battle *battle, int16_t health[static SIDE_COUNT]);

/* As a turn opens. No dice are rolled, and a broken creature can rally. */
void morale_test(Referee *referee, CreatureId who);

/* Tries to step off the edge of the field. Failure ends the turn. */
void morale_escape(Referee *referee, CreatureId who);

#endif
