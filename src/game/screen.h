/* The stack of screens. A screen is a table of functions and a state of its own, and is opened by
 * its own `*_open(Game *, ...)`, which calls screen_push. Only the top screen hears input and
 * ticks. A screen is described after every input and tick, so it never asks to be redrawn. */
#ifndef GAME_SCREEN_H
#define GAME_SCREEN_H

#include "game/bindings.h"
#include "game/game.h"
#include "game/music.h"
#include "ui/ui.h"

/* Only `name`, `describe` and `act` are required. */
typedef struct {
    const char *name;
    size_t state_size;
    bool is_overlay; /* The screen beneath shows through, dimmed. */
    KeyScope keys;   /* Which of the player's bindings apply to its widgets. */
    Music music;     /* MUSIC_NONE goes on with that of the screen beneath. */

    void (*describe)(const void *state, const Game *game, Ui *ui);
    void (*act)(void *state, Game *game, const Activation *activation);

    /* Advances 1/60 s. Returns whether anything is moving; while nothing is, the loop may sleep
     * until the next input. */
    bool (*tick)(void *state, Game *game);

    /* Sees each input before the widgets do, and returns true to keep it from them. */
    bool (*intercept)(void *state, Game *game, const Input *input);

    /* The screen is on top again. */
    void (*resume)(void *state, Game *game);

    /* Tries to save what it holds, before the game or all its screens are closed. Returns NULL, or
     * else a sentence on what would be lost. */
    const char *(*save)(void *state);

    /* Frees what the state owns; not the state itself. Also called when the game ends. */
    void (*release)(void *state);
} ScreenType;

/* Returns the new screen's zeroed state for the caller to fill in; the game owns it. NULL, with a
 * notice on the screen, if there is no room. */
void *screen_push(Game *game, const ScreenType *type);

/* Closes the top screen. Its state lasts until the function that closed it returns, so a screen may
 * close itself and then open another. Esc does this unless a widget has that key. */
void screen_close(Game *game);

/* Closes every screen but the title, with no question: see game/leaving.h. */
void screen_close_all(Game *game);

/* Moves the top screen's focus to the widget with this action, once it has been described. */
void screen_focus(Game *game, int action, int argument);

/* The argument of the top screen's widget under the pointer, if it has this action; else NONE. */
int screen_pointed(Game *game, int action);

/* Closes the top screen and sends an activation to the one beneath: how a dialog answers. */
void screen_answer(Game *game, Activation activation);

/* A line that shows at the top of the window for a few seconds: "Party saved". */
void screen_notice(Game *game, const char *format, ...) PRINTF_LIKE(2, 3);

/* A notice of why something cannot be done, which the next click or key puts away. */
void screen_refuse(Game *game, const char *reason);

/* The widget under the pointer, as the top screen was last described; NULL if there is none. */
const Widget *screen_hovered(const Game *game);

const ScreenType *screen_top_type(const Game *game);
void *screen_top_state(const Game *game);

#endif
