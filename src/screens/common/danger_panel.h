/* The button that shows the danger of all foes, and the legend of what is on the field. */
#ifndef SCREENS_COMMON_DANGER_PANEL_H
#define SCREENS_COMMON_DANGER_PANEL_H

#include "game/screen.h"
#include "view/view.h"

enum {
    DANGER_BUTTON_WIDTH = 112,
    DANGER_LEGEND_WIDTH = 314, /* the least */
    DANGER_LEGEND_HEIGHT = 42,
};

void danger_panel_describe_button(const View *view, Ui *ui, Box box, int action);

/* Nothing, while no danger is shown. */
void danger_panel_describe_legend(const View *view, Ui *ui, Box box);

/* The button, which sends `action`, stands on the log's panel. The legend lies over its oldest
 * lines, where it hides nothing of the field and no card hides it. */
void danger_panel_describe(const View *view, Ui *ui, Box log, int action);

/* The place for one more button, to the left of that. */
Box danger_panel_next_tab(Box log);

/* Keeps the View's warnings up with the battle and the pointer. Returns whether they change. */
bool danger_panel_tick(View *view, const Game *game, int limit);

#endif
