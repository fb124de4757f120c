/* A bonus goal as the screens put it. The text lasts until the screen is next described. */
#ifndef SCREENS_COMMON_BONUS_WORDS_H
#define SCREENS_COMMON_BONUS_WORDS_H

#include "battle/bonus_goal.h"
#include "ui/ui.h"

#define BONUS_ICON "laurel"

/* "Keep the ferryman afloat (let no Centaur fall)", or the rule alone if it has no story. */
const char *bonus_words_goal(Ui *ui, const Setup *setup);

/* The same before the battle, as a sentence, with its prize if that is wanted. */
const char *bonus_words_offer(Ui *ui, const Catalogue *catalogue, const Encounter *encounter,
                              bool tells_prize);

/* In its tone: "Bonus open, 2 more rounds", "Bonus lost, as Brannoc fell". */
const char *bonus_words_standing(Ui *ui, const Battle *battle);
Tone bonus_tone(const Battle *battle);

/* The standing, the goal, and the prize unless that is lost. */
const char *bonus_words_report(Ui *ui, const Battle *battle);

#endif
