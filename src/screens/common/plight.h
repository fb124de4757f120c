/* How a creature fares, beyond its points: whether it is down or gone, what it is busy with, and
 * its conditions. For the party's cards and the leaders' bars. */
#ifndef SCREENS_COMMON_PLIGHT_H
#define SCREENS_COMMON_PLIGHT_H

#include "battle/battle.h"
#include "ui/ui.h"

/* A row of badges, the gravest first, each with the rounds that it has left. They have their names
 * too while there is room. Returns the width that they take, from the side that `align` names. */
int plight_describe(const Battle *battle, CreatureId who, Ui *ui, Box row, Align align);

/* A tooltip: its name and points, and what each badge means. */
const char *plight_explain(const Battle *battle, CreatureId who, Ui *ui);

#endif
