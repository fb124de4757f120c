/* Why a button of the battle's bar leads to nothing that could be done. Each gives NULL if it leads
 * to something, and otherwise every different reason, in text that lasts for the frame. */
#ifndef GAME_COMBAT_OBSTACLES_H
#define GAME_COMBAT_OBSTACLES_H

#include "game/combat/ability_list.h"
#include "game/combat/plan.h"
#include "game/ui/ui.h"

/* `set` is NONE if it has no weapon of that sort. */
const char *obstacle_to_weapon(Ui *ui, const Planner *planner, int set, bool shoots);
const char *obstacle_to_shelf(Ui *ui, const Planner *planner, AbilityShelf shelf);
const char *obstacle_to_skills(Ui *ui, const Planner *planner);

#endif
