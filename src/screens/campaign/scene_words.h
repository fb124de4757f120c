/* A scene's choices, and what came of them, in words that last until the screen is next described.
 */
#ifndef SCREENS_CAMPAIGN_SCENE_WORDS_H
#define SCREENS_CAMPAIGN_SCENE_WORDS_H

#include "campaign/story.h"
#include "ui/ui.h"

/* Its price, what it requires, who would try it and what a failure risks; or why it is closed. May
 * be empty. */
const char *words_offer(Ui *ui, const Campaign *campaign, const Offer *offer);

/* "Corvin tried Climbing, needed 65 or less, and rolled 43: success." */
const char *words_roll(Ui *ui, const Catalogue *catalogue, const JournalEntry *entry,
                       const ChoiceRow *choice);

/* "Paid 20 gold, 500 score each, Dagger +1"; empty if it only sets facts. */
const char *words_outcome(Ui *ui, const Catalogue *catalogue, const SceneOutcome *outcome);

#endif
