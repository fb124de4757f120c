/* A mod's pictures, which may be of any size and from any editor. */
#ifndef RENDER_MOD_ART_H
#define RENDER_MOD_ART_H

#include "content/mods.h"

#include <SDL.h>

typedef enum {
    FIT_STANDING, /* Whole, in the middle of the bottom edge. */
    FIT_COVERING, /* Losing its edges if the shapes differ. */
} Fit;

/* An ARGB8888 surface of exactly `w` by `h` pixels, for the caller to free; NULL if the file cannot
 * be drawn. The picture keeps its shape. This may take seconds: see render/darkroom.h. */
SDL_Surface *mod_art_draw(const ModPicture *picture, int w, int h, Fit fit);

#endif
