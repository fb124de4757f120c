/* What a hero's new levels have brought it, in words that last until the screen is next described.
 */
#ifndef SCREENS_CAMPAIGN_GROWTH_H
#define SCREENS_CAMPAIGN_GROWTH_H

#include "campaign/sortie.h"
#include "ui/ui.h"

typedef struct {
    const char *brief; /* "+9 hp, +4 grace, THAC0 16, a new spell" */
    const char *full;  /* a line for each figure that has changed: a tooltip */
} Growth;

Growth growth_since(Ui *ui, const Campaign *campaign, int hero, int level_before);

/* Whether it has raised any hero of the campaign, which has been paid it. */
bool reward_brings_a_level(const Reward *reward, const Campaign *campaign);

#endif
