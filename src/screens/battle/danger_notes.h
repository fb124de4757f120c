/* What the cards say of the danger that goes with the order at the cursor. */
#ifndef SCREENS_BATTLE_DANGER_NOTES_H
#define SCREENS_BATTLE_DANGER_NOTES_H

#include "screens/battle/preview.h"

/* Gives the View the foreboding of that order. `previewer` is NULL while no order is awaited. */
void preview_danger(const Previewer *previewer, View *view);

/* Each appends lines to a card's text, or nothing if there is no foreboding. */
void danger_note(const Foreboding *foreboding, const Battle *battle, char *text, size_t size);
void danger_note_briefly(const Foreboding *foreboding, char *text, size_t size);

#endif
