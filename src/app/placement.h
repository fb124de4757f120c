/* Puts the window where the player last left it, and follows it from there. */
#ifndef APP_PLACEMENT_H
#define APP_PLACEMENT_H

#include "app/window.h"
#include "game/game.h"
#include "store/settings_file.h"

enum {
    /* How long the window must rest before its place is taken, so that a drag is saved once. */
    PLACEMENT_REST_MS = 500
};

typedef struct {
    WindowPlace known; /* Where it opened, or was last saved. */
    Uint64 due;        /* The SDL tick at which to look again, or 0 if it has not stirred. */
    bool was_full_screen;
} Placement;

/* Whether a window there is of a size that the displays allow, and can be taken by its top edge. */
bool placement_suits(WindowPlace place, const SDL_Rect *displays, int count);

/* Shows the window: at `saved` if that suits today's displays, and otherwise where it is. */
Placement placement_restore(Window *window, WindowPlace saved);

void placement_notice(Placement *placement, const SDL_Event *event);

/* Saves the place if it has changed, once the window has rested or the game has quit. */
void placement_follow(Placement *placement, const Window *window, Game *game);

#endif
