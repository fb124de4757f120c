/* The real program in a real window, on an X server of its own (Xvfb), worked by xdotool and read
 * through AZUREFIRE_PROBE. Each input returns once the game has acted on it, so nothing depends on
 * the machine's speed. Whatever cannot be done fails the test. */
#ifndef SUPPORT_DESKTOP_H
#define SUPPORT_DESKTOP_H

#include "support/process.h"
#include "ui/box.h"

#include <jansson.h>

typedef struct {
    pid_t server;
    pid_t game;
    char window[32];
    char player_folder[PATH_SIZE];
    json_t
        *seen; /* The probe's file as last read. What is borrowed from it lasts until the next. */
} Desktop;

/* Skips the test where there is no Xvfb. The Desktop must be zeroed, and stopped even on failure.
 */
void desktop_start(Desktop *desktop, const char *home);
void desktop_stop(Desktop *desktop);

/* Starts as a double click on that file does. It can be read, but not worked. */
void desktop_open_replay(Desktop *desktop, const char *home, const char *path);

/* Asks the game to end, as a desktop does, and returns its exit status. */
int desktop_quit(Desktop *desktop);

/* Reads the probe until `holds` does. `what` is passed to it, and named on failure. */
void desktop_await(Desktop *desktop, bool (*holds)(const Desktop *, const char *),
                   const char *what);
bool desktop_is_on(const Desktop *desktop, const char *screen);

/* The widget with this name or label, or NULL. One that is enabled is preferred. */
const json_t *desktop_find(const Desktop *desktop, const char *name);

/* The first widget of which "gold" or "focused" is true, or NULL. */
const json_t *desktop_find_flagged(const Desktop *desktop, const char *flag);

/* Members of the probe's objects. */
const char *probed_text(const json_t *object, const char *key);
int probed_number(const json_t *object, const char *key);
bool probed_flag(const json_t *object, const char *key);
Box probed_box(const json_t *object, const char *key);

void desktop_resize(Desktop *desktop, int width, int height);
void desktop_click(Desktop *desktop, Point point);
void desktop_drag(Desktop *desktop, Point from, Point to);

/* One key with no modifier, by the name on its cap: "R", "Esc", "Enter". */
void desktop_key(Desktop *desktop, const char *cap);

/* On a Canadian French keyboard. */
void desktop_type(Desktop *desktop, const char *text);

#endif
