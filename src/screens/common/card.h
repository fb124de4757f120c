/* Cards and notes that float over the field, beside what they tell of. The pointer passes through
 * them. */
#ifndef SCREENS_COMMON_CARD_H
#define SCREENS_COMMON_CARD_H

#include "ui/ui.h"
#include "view/view.h"

/* A place in the clear part of the screen that is near `subject` and does not cover it, and covers
 * as little as it can of the creatures, the path and the notes already added. */
Box card_place(const Ui *ui, const View *view, int w, int h, Body subject);

/* The same, but it goes as far off as it must to cover nobody. */
Box card_place_aside(const Ui *ui, const View *view, int w, int h, Body subject);

/* How much of the View's sketches a card there would cover. */
int card_hidden_sketches(const View *view, Box place);

/* A few lines on a dark note, edged in a tone. */
void card_note(Ui *ui, const View *view, Body subject, Tone tone, const char *text);

enum {
    CARD_PADDING = 16,
    CARD_HEADING = 30,
    CARD_LINE = 20,
    CARD_GAP = 6,
};

Widget *card_label(Ui *ui, Box box, TextStyle style, const char *text);
void card_rule(Ui *ui, Box *rest);

/* Adds the parchment and its heading, and returns the room left. */
Box card_open(Ui *ui, Box box, const char *icon, const char *title, const char *aside);

#endif
