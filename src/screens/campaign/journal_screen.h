/* The journal: each battle won and each scene played, with what was chosen and what came of it. */
#ifndef SCREENS_CAMPAIGN_JOURNAL_SCREEN_H
#define SCREENS_CAMPAIGN_JOURNAL_SCREEN_H

#include "campaign/campaign.h"
#include "game/screen.h"

/* Borrows the campaign, and opens at its latest entry. */
void journal_screen_open(Game *game, const Campaign *campaign);

/* At that row of its annals. */
void journal_screen_open_at(Game *game, const Campaign *campaign, int row);

void journal_button(Ui *ui, Box box, int action);

#endif
