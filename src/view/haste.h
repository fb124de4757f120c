/* Keeps a player from waiting long for a turn: when much is still to be shown, the View's clock
 * runs faster, and evenly so. */
#ifndef VIEW_HASTE_H
#define VIEW_HASTE_H

#include "view/view.h"

/* How long a tick is to be, from `usual` to `fastest`, with the events up to `limit` to show. */
int haste_tick_length(const View *view, int limit, int usual, int fastest);

#endif
