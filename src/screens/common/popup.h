/* The frame of the screens that open over a battle: a panel in the middle, with a title and a
 * button that closes it. */
#ifndef SCREENS_COMMON_POPUP_H
#define SCREENS_COMMON_POPUP_H

#include "game/screen.h"

enum {
    POPUP_CLOSE = 1000, /* the button's action, clear of any screen's own */
    POPUP_GAP = 12,
    POPUP_BUTTON_HEIGHT = 40,
};

/* Returns the room inside. `corner`, which may be NULL, gets the free part of the heading. */
Box popup_describe(Ui *ui, int w, int h, const char *title, Box *corner);

#endif
