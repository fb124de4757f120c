/* The main loop: events in, ticks as they fall due, a frame out. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/window.h"
#include "game/game.h"

/* Shows the window. Returns when the game quits or the window is closed. Fails if it can no longer
 * be drawn in. */
bool loop_run(Window *window, Game *game, Error *error);

#endif
