/* Why a button of the battle's bar leads to nothing that could be done. Each gives NULL if it leads
 * to something, and otherwise every different reason, in text that lasts for the frame. */
#ifndef SCREENS_BATTLE_OBSTACLES_H
#define SCREENS_BATTLE_OBSTACLES_H

#include "screens/battle/spell_bar.h"
#include "ui/ui.h"

/* `set` is NONE if it has no weapon of that sort. */
const char *obstacle_to_weapon(Ui *ui, const Previewer *previewer, int set, bool shoots);
const char *obstacle_to_group(Ui *ui, const Previewer *previewer, AbilityGroup group);
const char *obstacle_to_skills(Ui *ui, const Previewer *previewer);

#endif
