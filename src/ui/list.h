/* Scrolling. A list widget's `value` is its first row in view, and `limit` the most that can be. */
#ifndef UI_LIST_H
#define UI_LIST_H

#include "ui/state.h"

/* The topmost list at a point, or NULL. */
const Widget *list_at(const Ui *ui, Point point);

/* Returns whether the list moved. It shows at the next description. */
bool list_scroll_by(Ui *ui, const Widget *list, int rows);

/* Scrolls so that the middle of the thumb is at `y`. */
void list_drag_to(Ui *ui, const Widget *list, int y);

int list_rows_in_view(const Ui *ui, const Widget *list);

/* The scroll bar, and the thumb that slides in it. Only a list with a `limit` has them. */
Box list_bar(const Widget *list);
Box list_thumb(const Ui *ui, const Widget *list);

#endif
