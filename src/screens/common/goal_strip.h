/* The row of notes under the goal: how the bonus goal stands, and what is coming. Its actions are
 * those of spectator.h. */
#ifndef SCREENS_COMMON_GOAL_STRIP_H
#define SCREENS_COMMON_GOAL_STRIP_H

#include "ui/ui.h"
#include "view/view.h"

/* How far it reaches into the field, for Camera.lowered. That is the same all through a battle, and
 * 0 in one that never has anything to say there. */
int goal_strip_depth(const Setup *setup);

void goal_strip_describe(const View *view, Ui *ui);

#endif
