/* Writes what the window shows to a JSON file, so that a script that drives the real window can
 * find widgets by name and wait on facts. docs/contributors/interface-code.md has the format. */
#ifndef APP_PROBE_H
#define APP_PROBE_H

#include "app/window.h"
#include "game/game.h"

/* `releases` is how many keys and mouse buttons have been let go so far. Nothing is written while
 * input waits for a tick, so the file always shows what came of them all. Nor is a failure
 * reported: the reader sees that the file does not change. */
void probe_write(const char *path, const Game *game, const Window *window, int releases);

#endif
