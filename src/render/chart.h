/* A canvas that shows a Chart or a ChanceChart. */
#ifndef RENDER_CHART_H
#define RENDER_CHART_H

#include "render/painter.h"
#include "ui/widget.h"

/* A mark stands `share` of the way across, from 0 to 1, and what lies beyond it is dimmed. */
void paint_chart(const Painter *painter, BoxF box, const Chart *chart, float share);

/* It has the same mark, and dims nothing. */
void paint_chances(const Painter *painter, BoxF box, const ChanceChart *chart, float share);

#endif
