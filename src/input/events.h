/* Turns SDL's events into the game's inputs. */
#ifndef INPUT_EVENTS_H
#define INPUT_EVENTS_H

#include "game/game.h"

#include <SDL.h>

/* Queues whatever the event means to the game. `window` is the window's size, in the same units as
 * the event's coordinates. */
void events_queue(Game *game, const SDL_Event *event, SDL_Point window);

/* Turns text input on only while a field is being typed into, so that a hot-key does not type into
 * the field that it opens, and an input method does not swallow hot-keys. */
void events_follow_typing(const Game *game, SDL_Point window);

#endif
