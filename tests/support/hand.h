/* A hand on the mouse and the keyboard: SDL's own events, in a window's pixels, put through the
 * input layer. None of these runs a tick. */
#ifndef SUPPORT_HAND_H
#define SUPPORT_HAND_H

#include "game/game.h"

#include <SDL.h>

typedef struct {
    Game *game;
    SDL_Point window; /* Its size. */
} Hand;

void hand_resize(Hand *hand, SDL_Point window);

/* The pixel at which a point of the layout is drawn. */
SDL_Point hand_pixel(const Hand *hand, Point point);

void hand_move(const Hand *hand, SDL_Point to);
void hand_button(const Hand *hand, SDL_Point at, Uint8 button, bool is_down);
void hand_click(const Hand *hand, SDL_Point at, Uint8 button);
void hand_wheel(const Hand *hand, int notches);

/* On an American keyboard. */
void hand_key(const Hand *hand, Key key, bool is_repeat);

/* Text that is committed, or that an input method is still composing. */
void hand_type(const Hand *hand, const char *text, bool is_committed);

#endif
