/* Where the parts of a button go. The renderer draws by it, and the tests check by it that every
 * label fits. */
#ifndef UI_BUTTON_H
#define UI_BUTTON_H

#include "ui/ui.h"

/* A part that the button does not have is an empty box. */
typedef struct {
    Box icon;
    Box label;
    Box cap;
    Align align;
} ButtonLayout;

/* For buttons and tiles. A tall, narrow button has its cap under its label. */
ButtonLayout button_layout(const Ui *ui, const Widget *button);

/* Whether a widget of any kind has too little room for its label. */
bool label_is_cut(const Ui *ui, const Widget *widget);

#endif
