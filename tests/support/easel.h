/* A painter that draws into a surface, with no window. */
#ifndef SUPPORT_EASEL_H
#define SUPPORT_EASEL_H

#include "render/render.h"

typedef struct {
    SDL_Surface *surface;
    Painter painter;
} Easel;

Easel easel_open(const Game *game, int w, int h);

/* Draws through an SDL renderer, as the game does where there is a graphics processor. */
Easel easel_open_with_renderer(const Game *game, int w, int h);

void easel_close(Easel *easel);

/* Draws a frame, and returns the hash of its pixels. */
uint64_t easel_draw(Easel *easel, const Game *game);

uint64_t hash_pixels(const SDL_Surface *surface);

#endif
