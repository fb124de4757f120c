/* The column of the heroes' cards, down the left of the field. Its actions are those of
 * spectator.h. */
#ifndef SCREENS_COMMON_PARTY_PANEL_H
#define SCREENS_COMMON_PARTY_PANEL_H

#include "ui/ui.h"
#include "view/view.h"

enum {
    PARTY_PANEL_WIDTH = 158
};

/* How far it reaches into the screen, for Camera.indent: 0 in a battle with no heroes. */
int party_panel_indent(const Battle *battle);

/* With heroes on both sides, it shows the side that is to play. */
void party_panel_describe(const View *view, Ui *ui, Box column);

#endif
