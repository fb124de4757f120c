/* What a spell would be worth on one creature, judged from its effects alone, so that a mod's spell
 * is played as well as the game's own. */
#ifndef AI_TACTICAL_INFLUENCE_H
#define AI_TACTICAL_INFLUENCE_H

#include "ai/tactical/survey.h"

/* To the caster: above 0 for harm to a foe or help to a friend, below 0 for the reverse. */
Worth influence_of_spell(const Survey *survey, const Casting *casting, CreatureId victim);

/* Of the blows of a spell's `strike` at one foe, and of what follows a hit. */
Worth influence_of_blows(const Survey *survey, const Casting *casting, const Strike *strike);

/* Of what it leaves on its own user. */
Worth influence_of_aftermath(const Survey *survey, const Casting *casting);

#endif
