/* The pieces that the campaign's screens share. Text lasts until the screen is next described. */
#ifndef SCREENS_COMMON_CAMPAIGN_PANELS_H
#define SCREENS_COMMON_CAMPAIGN_PANELS_H

#include "campaign/campaign.h"
#include "screens/common/panels.h"

enum {
    MAIN_BUTTON_HEIGHT = 50,
    BACK_BUTTON_WIDTH = 116,
    TEXT_LINE_HEIGHT = 21,
};

const char *icon_of_find(Find find);

/* Gold and rations, off the right of `*strip`. */
void panel_purse(Ui *ui, Box *strip, const Campaign *campaign);

/* An icon beside wrapped text, off the top of `*rest`. */
void panel_point(Ui *ui, Box *rest, const char *icon, const char *text);
int panel_point_height(const Ui *ui, int width, const char *text);

/* A row of a list that is selected by a click or by the focus. Returns its inside. */
Box panel_row(Ui *ui, Box box, const char *name, int action, int row, bool is_selected);

/* A portrait, a name, and a second line. With a NULL figure the portrait is a warning. */
void panel_portrait(Ui *ui, Box box, const Figure *figure, const char *name, const char *detail);

/* Figures side by side over their names, as large as they will all fit. Those who need the temple
 * leave their places empty; `campaign` is NULL for a party that is in none. */
void panel_line_up(Ui *ui, Box box, const Party *party, const Campaign *campaign);

/* What ails the hero, or its hit points, mana and grace as bars. */
void panel_vigour(Ui *ui, Box box, const Campaign *campaign, int hero);

/* Says who leads a campaign's foes. Its action should change that to the other. */
void panel_foes_button(Ui *ui, Box box, bool is_master, int action);

#endif
