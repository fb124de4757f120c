/* Dresses the paper doll: one group for each layer, from several files, in the hero's colours. */
#ifndef RENDER_DOLL_H
#define RENDER_DOLL_H

#include "content/figure.h"
#include "render/painter.h"

/* The doll as one SVG, for the caller to free. NULL if its class has no picture; any other missing
 * part leaves the class's own in its place. */
char *doll_compose(const Painter *painter, const Figure *figure);

#endif
