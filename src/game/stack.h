/* The inside of a Game, shared by game.c and screen.c, and the view of it that the renderer and the
 * tests read. Screens use screen.h. */
#ifndef GAME_STACK_H
#define GAME_STACK_H

#include "game/preferences.h"
#include "game/screen.h"
#include "game/sound.h"
#include "ui/state.h"

enum {
    SCREENS_MAX = 16,
    INPUTS_MAX = 512,
};

typedef struct Screen {
    const ScreenType *type;
    void *state;
    Music music;
    struct Screen *next_closed;
    Ui ui;
} Screen;

typedef struct {
    Input input;
    char *text; /* Owned; `input.text` points at it. */
} QueuedInput;

struct Game {
    Host host;
    Preferences preferences;
    Catalogue *catalogue;
    int reloads; /* How many times the catalogue has been replaced. */
    uint64_t seeds_drawn;
    Box bounds;

    Screen *screens[SCREENS_MAX];
    int screen_count;
    Screen *closed;   /* Not yet freed, since their functions may still be running. */
    bool must_resume; /* A screen has closed, and the one beneath has not been told. */

    QueuedInput inputs[INPUTS_MAX];
    int input_count;

    int64_t ticks;
    int64_t unspent; /* Real time not yet ticked, in millionths of a tick. */
    bool is_moving;
    bool has_quit;

    char notice[ERROR_SIZE];
    int notice_ticks;
    bool notice_is_refusal;

    SoundQueue sounds;
};

static inline Screen *stack_top(const Game *game)
{
    return game->screens[game->screen_count - 1];
}

/* The lowest screen that can be seen: the top one, or what its overlays stand on. */
int stack_first_shown(const Game *game);

/* Passes an input to the top screen. Returns false for a key that means nothing there. */
bool stack_offer(Game *game, const Input *input);

/* Delivers waiting activations, frees closed screens, and describes those that can be seen. */
void stack_settle(Game *game);

void stack_free(Game *game);

#endif
