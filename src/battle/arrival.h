/* Where a creature that comes on to the field is put. */
#ifndef BATTLE_ARRIVAL_H
#define BATTLE_ARRIVAL_H

#include "battle/battle.h"

/* The anchor with room for `who` that is the fewest steps from `at`, a square on the map. Others
 * are stepped past, but walls are not. False if there is none. */
bool battle_nearest_room(const Battle *battle, CreatureId who, Square at, Square *anchor);

#endif
