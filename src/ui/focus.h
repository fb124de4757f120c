/* Which widget the keyboard acts on, and how that moves. */
#ifndef UI_FOCUS_H
#define UI_FOCUS_H

#include "ui/state.h"

/* NULL only on a screen with nothing to focus. */
const Widget *focus_widget(const Ui *ui);

/* Gives the focus to a widget and sends its focus action. */
void focus_give(Ui *ui, const Widget *widget);

/* To the next widget in order (1) or the one before (-1), wrapping round. A list is one stop. */
void focus_cycle(Ui *ui, int direction);

/* To the nearest widget in a direction, scrolling a list before leaving it. */
void focus_step(Ui *ui, Point direction);

/* Scrolls the list that holds the focus, or else any list, by pages. The focus goes with it. */
void focus_page(Ui *ui, int pages);

/* After a description: grants any wish, and finds a new home for a focus whose widget has gone. */
void focus_settle(Ui *ui);

#endif
