/* Paints a View: the ground, the orders being given, the creatures and the spells. */
#ifndef RENDER_FIELD_FIELD_H
#define RENDER_FIELD_FIELD_H

#include "game/combat/view.h"
#include "render/painter.h"

void paint_battlefield(const Painter *painter, BoxF box, const View *view);

#endif
