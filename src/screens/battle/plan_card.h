/* The cards that tell what the order at the cursor would do. */
#ifndef SCREENS_BATTLE_PLAN_CARD_H
#define SCREENS_BATTLE_PLAN_CARD_H

#include "screens/battle/preview.h"
#include "screens/common/card.h"

/* The note or card for the previewer's preview. Returns false if it has none. */
bool card_describe_plan(Ui *ui, const View *view, const Previewer *previewer);

/* The rest is for the cards' own files. */

/* Appends a line for each of the preview's risks, and for what the ground where it ends has in
 * store. Returns whether there is any. */
bool card_append_risks(const Previewer *previewer, char *text, size_t size);

void attack_card_describe(Ui *ui, const View *view, const Previewer *previewer);
void spell_card_describe(Ui *ui, const View *view, const Previewer *previewer);
void use_card_describe(Ui *ui, const View *view, const Previewer *previewer);
bool order_card_describe(Ui *ui, const View *view, const Previewer *previewer);

#endif
