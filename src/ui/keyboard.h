/* Turns keys into the same activations as the mouse. A key goes to the first of these that wants
 * it: the text box being typed into, a widget's hot-key, and the widget with the focus. */
#ifndef UI_KEYBOARD_H
#define UI_KEYBOARD_H

#include "ui/state.h"

/* Returns false for a key that means nothing on this screen. */
bool keyboard_press(Ui *ui, Key key, bool is_repeat);

/* The widget that has this hot-key, or NULL. One that is enabled is preferred. */
const Widget *keyboard_owner(const Ui *ui, Key key);

/* Whether Enter would go to the focus rather than to the widget that shows its cap. */
bool keyboard_focus_takes_enter(const Ui *ui);

#endif
