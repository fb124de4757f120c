/* The hero sheet: a screen of its own, and the last step of making a hero. */
#ifndef SCREENS_PARTIES_SHEET_VIEW_H
#define SCREENS_PARTIES_SHEET_VIEW_H

#include "screens/common/panels.h"

/* `left` is NULL for a hero who is fresh. */
void sheet_view_describe(Ui *ui, Box box, HeroView view, const Remainder *left);

/* The part on parchment: weapons, gear, skills, traits and spells. */
void sheet_view_describe_lists(Ui *ui, Box box, HeroView view, const Sheet *sheet);

#endif
