/* The fonts, opened at the output's pixel size. Lato and Vollkorn are preferred; another
 * font stands in for either if it is missing, and for any character that it lacks. */
#ifndef RENDER_FONTS_H
#define RENDER_FONTS_H

#include "base/error.h"
#include "ui/prose.h"

#include <SDL.h>

typedef struct Fonts Fonts;

/* Looks in assets/fonts under `root`, where a package may bring its own, and then asks the system.
 * Fails only if there is no font at all. Needs no display. */
Fonts *fonts_open(const char *root, Error *error);
void fonts_close(Fonts *fonts);

/* Whether every face is the one that the layouts were made for. */
bool fonts_are_preferred(const Fonts *fonts);

/* Pixels a logical unit; 1 at first. */
void fonts_set_scale(Fonts *fonts, float scale);

/* Borrows the fonts. */
Ruler fonts_ruler(Fonts *fonts);

/* White text for the caller to free, or NULL if there is nothing to draw. Its baseline is
 * fonts_baseline pixels below its top. */
SDL_Surface *fonts_render(Fonts *fonts, Font font, const char *text, size_t length);
int fonts_baseline(const Fonts *fonts, Font font);

#endif
