/* Turns the mouse into activations. A click is a press and a release on the same widget. */
#ifndef UI_POINTER_H
#define UI_POINTER_H

#include "ui/state.h"

enum {
    SLIDER_KNOB = 18
};

void pointer_move(Ui *ui, Point point);
void pointer_leave(Ui *ui);
void pointer_down(Ui *ui, MouseButton button);
void pointer_up(Ui *ui, MouseButton button);
void pointer_wheel(Ui *ui, int notches);

/* After a description: finds what is under the pointer now. */
void pointer_settle(Ui *ui);

#endif
