/* SDL's keys as the game's, on any keyboard layout. */
#ifndef INPUT_KEYS_H
#define INPUT_KEYS_H

#include "ui/input.h"

#include <SDL.h>

/* KEY_NONE for a key that the game has no use for. */
Key keys_translate(SDL_Keysym keysym);

#endif
