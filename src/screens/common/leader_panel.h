/* A bar for each leader, at the top right. Its actions are those of spectator.h. */
#ifndef SCREENS_COMMON_LEADER_PANEL_H
#define SCREENS_COMMON_LEADER_PANEL_H

#include "ui/ui.h"
#include "view/view.h"

/* The first goes in `nook`, under the corner's buttons. More take room from the right of `*strip`,
 * so that none covers the field. */
void leader_panel_describe(const View *view, Ui *ui, Box nook, Box *strip);

#endif
