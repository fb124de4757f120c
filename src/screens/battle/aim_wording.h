/* What the forecast makes of the aim that is being previewed, in a few words. */
#ifndef SCREENS_BATTLE_AIM_WORDING_H
#define SCREENS_BATTLE_AIM_WORDING_H

#include "screens/battle/preview.h"
#include "ui/ui.h"

/* NULL if the casting, which must be allowed, may do something; else a sentence on why not. */
const char *casting_futility(const Battle *battle, const Casting *casting);

/* "Best aim: 3 foes", with spans, in text that lasts for the frame. */
const char *aim_verdict(Ui *ui, const Previewer *previewer);

#endif
