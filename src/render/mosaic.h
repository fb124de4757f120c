/* A canvas that shows a Mosaic: a square grid of colours with one cell marked. */
#ifndef RENDER_MOSAIC_H
#define RENDER_MOSAIC_H

#include "render/painter.h"
#include "ui/widget.h"

/* `marked` counts cells row by row. */
void paint_mosaic(const Painter *painter, BoxF box, const Mosaic *mosaic, int marked);

#endif
