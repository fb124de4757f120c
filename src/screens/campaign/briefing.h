/* What the party knows before a battle: the story, the goal, the foes, and what it may regret. */
#ifndef SCREENS_CAMPAIGN_BRIEFING_H
#define SCREENS_CAMPAIGN_BRIEFING_H

#include "screens/campaign/journey.h"

/* Borrows the journey. */
void briefing_open(Game *game, Journey *journey, const Encounter *encounter);

#endif
