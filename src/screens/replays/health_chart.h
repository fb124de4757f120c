/* Each side's hit points through a whole replay. Only those who stand count, for the side that they
 * came with. */
#ifndef SCREENS_REPLAYS_HEALTH_CHART_H
#define SCREENS_REPLAYS_HEALTH_CHART_H

#include "store/replay.h"
#include "ui/widget.h"

int side_hit_points(const Battle *battle, Side side);

/* The points are evenly spaced over the replay's positions, from the first to the last. */
void health_chart_make(Chart *chart, const Replay *replay);

#endif
