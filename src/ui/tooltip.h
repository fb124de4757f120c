/* Notes that float over a screen: the tooltip of the widget under the pointer or the focus,
 * whichever moved last, and the game's notices. */
#ifndef UI_TOOLTIP_H
#define UI_TOOLTIP_H

#include "ui/state.h"

/* Sets `unshown`: the name of a control that has no label, and a label that is cut short. The row
 * or card that such a label stands on gets it too, for the keyboard. */
void tooltip_find_unshown(Ui *ui, Widget *widget);

bool tooltip_is_offered(const Widget *widget);

/* Starts the wait for a widget's tooltip. NULL hides any that shows. */
void tooltip_aim(Ui *ui, const Widget *widget);

/* Shows it with no wait. */
void tooltip_hurry(Ui *ui, const Widget *widget);

bool tooltip_is_waiting(const Ui *ui);
void tooltip_tick(Ui *ui);

/* Each adds its widgets to a finished description. */
void tooltip_describe(Ui *ui);
void tooltip_describe_notice(Ui *ui, const char *text);

/* Sends the widget's inspect action or, failing that, shows its tooltip at once. */
void tooltip_inspect(Ui *ui, const Widget *widget, Activation activation);

#endif
