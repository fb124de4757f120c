/* Paints a View: the ground, the orders being given, the creatures and the spells. */
#ifndef RENDER_FIELD_FIELD_H
#define RENDER_FIELD_FIELD_H

#include "render/painter.h"
#include "ui/state.h"
#include "view/view.h"

void paint_battlefield(const Painter *painter, BoxF box, const View *view);

/* Makes what the next turn or move of the camera may call for: portraits, figures, and the ground
 * just out of sight. */
void rehearse_battlefield(const Painter *painter, const Ui *ui, const Widget *canvas);

#endif
