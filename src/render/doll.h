/* Dresses the paper doll: one group for each layer, from several files, in the hero's colours. */
#ifndef RENDER_DOLL_H
#define RENDER_DOLL_H

#include "content/figure.h"
#include "render/painter.h"

enum {
    DOLL_PART_COUNT = 5
};

/* The mods' pictures for its parts, with NULL for each part that is the game's own. */
void doll_sources(const Mods *mods, const Figure *figure,
                  const ModPicture *sources[static DOLL_PART_COUNT]);

/* The doll as one SVG, for the caller to free. NULL if its class has no picture; any other missing
 * part leaves the class's own in its place. Mods' parts that are too costly together give way to
 * the game's own. */
char *doll_compose(const Painter *painter, const Figure *figure);

#endif
