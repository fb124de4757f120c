/* Plays the game with no window, through the same inputs as a person. Every function runs the tick
 * that consumes its input, and fails the test if it cannot do what it is asked. A widget is found
 * by its whole name or label, without spans. */
#ifndef SUPPORT_DRIVER_H
#define SUPPORT_DRIVER_H

#include "game/preferences.h"
#include "game/screen.h"
#include "support/check.h"

/* A game on the title screen, with the real data, a fixed date and seed, and its saves in
 * scratch_path(save_folder). Starting again with the same folder is a restart. */
Game *driver_start(const char *save_folder);

/* The same, with data/ and assets/ taken from `root`. */
Game *driver_start_at(const char *root, const char *save_folder);
void driver_stop(Game *game);

void driver_send(Game *game, Input input);
void driver_ticks(Game *game, int count);
void driver_resize(Game *game, int pixel_width, int pixel_height);

void driver_key(Game *game, Key key);
void driver_type(Game *game, const char *text);

/* Presses Tab (F6 where the screen has taken Tab; arrows in a list) until it has the focus. */
void driver_focus(Game *game, const char *name);

void driver_hover_at(Game *game, Point point);
void driver_click_at(Game *game, Point point, MouseButton button);
void driver_drag(Game *game, Point from, Point to);
void driver_click(Game *game, const char *name);

/* The top screen's widget, or NULL; one that can be pressed is preferred. Good until the next
 * tick. */
const Widget *driver_find(Game *game, const char *name);

/* Whether any label on the top screen, the tooltip or the notice contains the text. */
bool driver_sees(Game *game, const char *text);

#define assert_screen(game, expected) assert_string_equal(screen_top_type(game)->name, expected)

/* Lists, a line each, the top screen's widgets that are off the screen, overlap, are cut short,
 * share a key, or cannot be reached by the pointer or by the keyboard. Returns how many. */
int walk_faults(Game *game, char *report, size_t size);

/* Fails on any such fault, in windows of several shapes. */
#define assert_screen_sound(game) walk_check(game, __FILE__, __LINE__)
void walk_check(Game *game, const char *file, int line);

#endif
