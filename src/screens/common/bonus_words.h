/* A bonus goal as the screens put it. The text lasts until the screen is next described. */
#ifndef SCREENS_COMMON_BONUS_WORDS_H
#define SCREENS_COMMON_BONUS_WORDS_H

#include "battle/bonus_goal.h"
#include "ui/ui.h"

#define BONUS_ICON "laurel"

/* Before the battle: "Keep the ferryman afloat (let no Centaur fall), for 250 gold." */
const char *bonus_words_offer(Ui *ui, const Catalogue *catalogue, const Encounter *encounter,
                              bool tells_prize);

Tone bonus_tone(const Battle *battle);

/* "Bonus open, 2 more rounds" or "Bonus lost, as Brannoc fell"; then the goal, and the prize unless
 * that is lost. */
const char *bonus_words_report(Ui *ui, const Battle *battle);

#endif
