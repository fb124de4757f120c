/* A page of the story: a chapter's opening or its close. The last close is the ending. */
#ifndef SCREENS_CAMPAIGN_TALE_H
#define SCREENS_CAMPAIGN_TALE_H

#include "screens/campaign/journey.h"

typedef enum {
    TALE_OPENING,
    TALE_CLOSING,
} TalePart;

/* Borrows the campaign. The pages turn back to the first, and on as far as the party has come. The
 * ending may answer JOURNEY_ONWARD. */
void tale_open(Game *game, const Campaign *campaign, const Chapter *chapter, TalePart part);

/* When the party has just left that chapter: its close, and then the camp if there is more to do.
 */
void tale_open_after(Game *game, Journey *journey, const Chapter *chapter);

/* The button by which the party of a finished campaign goes on to another. */
void onward_button(Ui *ui, Box box, int action);

#endif
