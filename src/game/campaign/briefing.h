/* What the party knows before a battle: the story, the goal, the foes, and what it may regret. */
#ifndef GAME_CAMPAIGN_BRIEFING_H
#define GAME_CAMPAIGN_BRIEFING_H

#include "game/campaign/journey.h"

/* Borrows the journey. */
void briefing_open(Game *game, Journey *journey, const Encounter *encounter);

#endif
