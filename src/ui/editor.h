/* Editing in a text box, a whole character at a time. The screen owns the text: an edit only
 * sends it the new version. */
#ifndef UI_EDITOR_H
#define UI_EDITOR_H

#include "ui/state.h"

enum {
    EDITOR_PADDING = 12
};

/* The text box that is being typed into, or NULL. */
const Widget *editor_text_box(const Ui *ui);

/* Called as any widget gains the focus. A text box's text is selected, so that typing replaces it.
 */
void editor_begin(Ui *ui, const Widget *widget);

/* Control characters, and whatever is past the limit, are left out. */
void editor_insert(Ui *ui, const Widget *text_box, const char *text);

/* Returns whether the key was the text box's. */
bool editor_key(Ui *ui, const Widget *text_box, Key key);

void editor_click(Ui *ui, const Widget *text_box, int x);

/* Where, on the screen, the text starts and the caret stands. Long text slides left to keep the
 * caret, and any composition after it, in view. */
typedef struct {
    size_t caret;
    float text_x;
    float caret_x;
    float composition_width;
} EditorLayout;

EditorLayout editor_layout(const Ui *ui, const Widget *text_box);

#endif
