/* How the original game picks and aims spells, items and breath: by priority and at random. Each
 * returns false if it finds nothing to use. */
#ifndef AI_CLASSIC_SPELLS_H
#define AI_CLASSIC_SPELLS_H

#include "ai/mind.h"

bool classic_pick_item(Mind *mind, Casting *casting);
bool classic_pick_spell(Mind *mind, Casting *casting);
bool classic_pick_power(Mind *mind, Casting *casting);

/* Attacks go to a random foe in range, whatever it is immune to and whoever else is in the way. */
bool classic_aim(Mind *mind, Casting *casting);

#endif
