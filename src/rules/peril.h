/* Harmful ground: whom it strikes, with what, and how hard. Nothing here changes a battle. */
#ifndef RULES_PERIL_H
#define RULES_PERIL_H

#include "rules/spell_forecast.h"

/* Whether its spell is one that is meant for allies. `terrain` indexes the map's, here and below.
 */
bool terrain_is_boon(const Battle *battle, int terrain);

/* Whether it has a spell that could harm the creature. */
bool terrain_threatens(const Battle *battle, int terrain, CreatureId who);

/* The terrain whose spell awaits the creature with its anchor at `at`, or NONE. A body on several
 * meets one: that of the highest level which can do anything to it. */
int ground_spell_under(const Battle *battle, CreatureId who, Square at);

/* The same, but NONE unless it is to be feared. Any anchor may be asked about. */
static inline int peril_under(const Battle *battle, CreatureId who, Square at)
{
    const int terrain = battle_ground_is_live(battle) ? ground_spell_under(battle, who, at) : NONE;
    return terrain != NONE && !terrain_is_boon(battle, terrain) ? terrain : NONE;
}

/* The terrain's spell, as it strikes that creature alone. It has no caster, so its victim stands
 * in as one. */
Casting terrain_casting(const Battle *battle, int terrain, CreatureId victim);

/* The odds of one such strike. */
VictimForecast peril_forecast(const Battle *battle, int terrain, CreatureId victim);

#endif
