/* Draws the game. The renderer only reads it. */
#ifndef RENDER_RENDER_H
#define RENDER_RENDER_H

#include "game/game.h"
#include "render/painter.h"

/* Borrows all that it is given. With no renderer, give the painter's batch a target next. Fails
 * only when memory runs out. */
bool render_open(Painter *painter, SDL_Renderer *renderer, Fonts *fonts, const char *root,
                 Error *error);
void render_close(Painter *painter);

/* After a reset, which may have spoilt both the textures and the last frame. */
void render_forget(Painter *painter);

/* Takes up the output's present size, and returns it in logical units. */
Viewport render_fit(Painter *painter, const Game *game);

/* Draws one frame, for the caller to present. */
void render_frame(Painter *painter, const Game *game);

/* For the pause after a frame is presented: makes pictures that a battle is about to need, so that
 * no one frame has to make them all. It begins none after so many milliseconds, and draws nothing.
 */
void render_ahead(const Painter *painter, const Game *game, int milliseconds);

#endif
