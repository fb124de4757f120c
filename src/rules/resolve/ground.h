/* Ground being used, catching fire, burning out, and striking those on it. */
#ifndef RULES_RESOLVE_GROUND_H
#define RULES_RESOLVE_GROUND_H

#include "rules/area.h"
#include "rules/resolve/emit.h"

/* The use must have passed use_check. False if the door was held against it. */
bool ground_use(Referee *referee, CreatureId who, Square at);

/* Turns the square to another of the map's terrains, unless that would wall a body in. */
bool ground_change(Referee *referee, Square at, int terrain);

/* Casts the spell of the ground that the creature is on: as it comes there, or as the round ends.
 */
void ground_strike(Referee *referee, CreatureId who);

/* Lights what a spell has fallen on. `area` is as it was when the spell went off. */
void ground_kindle(Referee *referee, const Casting *casting, const Area *area);

/* Fires spread, and then what was burning before burns down. */
void ground_end_round(Referee *referee);

#endif
