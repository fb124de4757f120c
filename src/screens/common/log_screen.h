/* The whole log of a battle so far, with the sum of every roll. */
#ifndef SCREENS_COMMON_LOG_SCREEN_H
#define SCREENS_COMMON_LOG_SCREEN_H

#include "game/game.h"
#include "view/view.h"

/* Unless `action` is ACTION_NONE, a click on a line sends it to the screen beneath, with the
 * position after that line as its argument. */
void log_screen_open(Game *game, const View *view, int action);

#endif
