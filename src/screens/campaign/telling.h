/* Story text of any length, beside its speaker's face. What does not fit is scrolled. */
#ifndef SCREENS_CAMPAIGN_TELLING_H
#define SCREENS_CAMPAIGN_TELLING_H

#include "campaign/campaign.h"
#include "screens/common/speech_card.h"

Saying telling_of_scene(const Campaign *campaign, const SceneRow *scene);

/* On whatever surface is there. */
void telling_describe(Ui *ui, Box box, const Saying *saying);

/* The same with no speaker. It takes what it needs of the top of `*rest`, up to `height_max`. */
void telling_paragraph(Ui *ui, Box *rest, int height_max, const char *text);

#endif
