/* Where both computer players call up their creatures. */
#ifndef AI_SUMMONER_H
#define AI_SUMMONER_H

#include "ai/mind.h"
#include "rules/summons.h"

/* The standing foe of the mind's that is nearest that body, or NONE. */
CreatureId summoner_nearest_foe(const Mind *mind, Body body);

/* How good a square is to call them to: next to a foe, on the caster's side of it, and clear of
 * what is known to harm. The higher the better. */
int summoner_appeal(const Mind *mind, Square at);

/* Aims a spell that only summons. False if it would bring no more than it sends away. */
bool summoner_aim(const Mind *mind, Casting *casting);

#endif
