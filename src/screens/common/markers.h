/* At the edge of the clear part of the field: a marker for each creature or omen that is out of
 * view, and the way back to the whole fight. Their actions are those of spectator.h. */
#ifndef SCREENS_COMMON_MARKERS_H
#define SCREENS_COMMON_MARKERS_H

#include "ui/ui.h"
#include "view/view.h"

enum {
    MARKER_FACE = 36,
    MARKER_PLACE = MARKER_FACE + 2 * POINTER_REACH, /* with room to point any way */
};

void markers_describe(const View *view, Ui *ui);

#endif
