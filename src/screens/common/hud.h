/* The panels round the field that tell how the shown battle stands. Their actions are those of
 * spectator.h. */
#ifndef SCREENS_COMMON_HUD_H
#define SCREENS_COMMON_HUD_H

#include "ui/ui.h"
#include "view/view.h"

void hud_describe_heading(const View *view, Ui *ui, Box box);
void hud_describe_order(const View *view, Ui *ui, Box box);
void hud_describe_actor(const View *view, Ui *ui, Box box);
void hud_describe_log(const View *view, Ui *ui, Box box);

/* A creature's face, in its side's frame. */
Widget *hud_portrait(Ui *ui, Box box, const Battle *battle, CreatureId who);

/* The ground of a hero's card or a leader's bar, which explains, marks and picks its creature. */
Widget *hud_card(const View *view, Ui *ui, Box box, CreatureId who);

/* A caption over a number. */
void hud_figure(Ui *ui, Box box, const char *caption, const char *number, const char *meaning);

#endif
