/* What a trigger has in store, in words. The text lasts until the screen is next described. */
#ifndef SCREENS_COMMON_OMEN_WORDS_H
#define SCREENS_COMMON_OMEN_WORDS_H

#include "battle/triggers.h"
#include "ui/ui.h"

/* On one line: "Round 3: Drums in the deep", or its deeds if it has no warning. */
const char *omen_words_brief(Ui *ui, const Battle *battle, int trigger);

/* Of each trigger in the set: that, and then its deeds. */
const char *omen_words_full(Ui *ui, const Battle *battle, TriggerSet triggers);

/* Whether it is welcome, unwelcome, or neither for sure. */
Tone omen_tone(const Trigger *trigger);

#endif
