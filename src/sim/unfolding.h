/* For `check`: what an encounter's triggers can make of its map. */
#ifndef SIM_UNFOLDING_H
#define SIM_UNFOLDING_H

#include "battle/setup.h"

/* Redraws the Setup's map with all the open ground that triggers within the party's reach can lay,
 * and moves those who are due to the squares that they would take. Warns of a lever or a zone that
 * stays out of reach, and of those who find no room to arrive. Returns whether a trigger within
 * reach wins the battle with no foe met. */
bool unfold_triggers(Setup *setup, const Catalogue *catalogue, Faults *faults);

#endif
