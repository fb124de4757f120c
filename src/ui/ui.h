/* What a screen describes itself with. Widgets are drawn in the order in which they are added, and
 * Tab visits them in that order. The Ui copies every string and figure passed to these functions,
 * and remembers focus, hover, carets and scrolling, so that a screen keeps none of them.
 *
 * Nothing here fails: a widget past the limit is dropped, which the tests' walk reports. */
#ifndef UI_UI_H
#define UI_UI_H

#include "ui/widget.h"

typedef struct Ui Ui;

/* The whole screen: at least LAYOUT_WIDTH by LAYOUT_HEIGHT. */
Box ui_bounds(const Ui *ui);

/* A string that lasts until the screen is next described. */
const char *ui_format(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

/* The width of text on one line, and its height when wrapped to `width`. */
int ui_text_width(const Ui *ui, TypeStyle type, const char *text);
int ui_text_height(const Ui *ui, TypeStyle type, const char *text, int width);

/* A bare widget of any kind: enough for surfaces, rules and the rest that need only a box. */
Widget *ui_add(Ui *ui, WidgetKind kind, Box box);

/* Takes away the widgets so far that lie wholly within the box, for a panel to take their place. */
void ui_cover(Ui *ui, Box box);

/* One line, centred from top to bottom, and cut with an ellipsis if it is too long. */
Widget *ui_label(Ui *ui, Box box, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);

/* Wrapped text that takes as much of the top of `*rest` as it needs, and then a gap. */
Widget *ui_paragraph(Ui *ui, Box *rest, int gap, TextStyle style, const char *text);

Widget *ui_button(Ui *ui, Box box, const char *label, Key key, int action);
Widget *ui_gold_button(Ui *ui, Box box, const char *label, Key key, int action);
Widget *ui_tile(Ui *ui, Box box, const char *icon, const char *label, Key key, int action);

/* One of several: a row, slot, card, swatch, badge or button. */
Widget *ui_choice(Ui *ui, WidgetKind kind, Box box, int action, int argument, bool is_selected);

/* Gives a widget its tooltip, and returns it. */
Widget *ui_explained(Widget *widget, const char *tooltip);

/* From 0 to `limit`. Dragging and the left and right arrows send the new value. */
Widget *ui_slider(Ui *ui, Box box, int value, int limit, int action);

/* Every edit sends the new text, of at most `characters_max` characters. */
Widget *ui_text_box(Ui *ui, Box box, const char *text, int characters_max, int action);

/* Hears every Gesture under `action`. `subject` is borrowed, and is for its painter in render/. */
Widget *ui_canvas(Ui *ui, Box box, const void *subject, int action);

Widget *ui_badge(Ui *ui, Box box, Tone tone, const char *label);
Widget *ui_die(Ui *ui, Box box, int face);
Widget *ui_bar(Ui *ui, Box box, Tone tone, int value, int limit);
Widget *ui_icon(Ui *ui, Box box, const char *icon);

/* Covers the box, losing its edges if the shapes differ. */
Widget *ui_picture(Ui *ui, Box box, const char *picture);

/* As large as fits, standing on the bottom of the box. */
Widget *ui_figure(Ui *ui, Box box, const Figure *figure);
Widget *ui_portrait(Ui *ui, Box box, const Figure *figure, bool is_foe);

/* A key with no button. Hot-keys come before the shell's own use of Tab, Enter, I and the arrows.
 * With a NULL label it stays out of the key list. */
Widget *ui_shortcut(Ui *ui, Key key, const char *label, int action, int argument);

/* A further line for the key list: ui_key_help(ui, "Arrows", "Move the cursor"). */
void ui_key_help(Ui *ui, const char *keys, const char *meaning);

/* Draws the backdrop, the flame and the title, and returns the space below them. `*corner` gets the
 * rest of the heading's strip, for buttons. */
Box ui_page(Ui *ui, const char *title, Box *corner);

/* The space that ui_page returns on a screen of that size. */
Box ui_page_room(Box bounds);

typedef struct {
    int id; /* Tells a screen's lists apart; any number. */
    int row_count;
    int row_height;
    int shown_row;    /* Scrolled into view whenever it changes. */
    bool follows_end; /* Stays at the end as rows are added, like a log. */
    int edition;      /* Goes back to the top whenever this changes: it holds something new. */
} ListSpec;

/* The rows from `first` up to but not including `end` are in view, and the screen adds only those.
 * Their widgets need an action and argument that stay with the row as it scrolls. */
typedef struct {
    int first;
    int end;
    int row_height;
    Box rows;
} ListView;

/* Scrolls by whole rows: with the wheel, its bar, Page Up and Down, and as the focus moves. */
ListView ui_list(Ui *ui, Box box, ListSpec spec);
Box list_row_box(const ListView *view, int row);

/* Wrapped text of any length in a list of its own, with a row for each line. Another text starts at
 * the top. */
ListView ui_scrolling_text(Ui *ui, Box box, int id, TextStyle style, const char *text);

/* How much of the box the widgets of that kind, added so far, lie under. */
int ui_shared_area(const Ui *ui, WidgetKind kind, Box box);

#endif
