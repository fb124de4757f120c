/* The end of a campaign's battle: the story, the prize, each hero's part, and another try. */
#ifndef SCREENS_CAMPAIGN_SPOILS_SCREEN_H
#define SCREENS_CAMPAIGN_SPOILS_SCREEN_H

#include "campaign/sortie.h"
#include "screens/campaign/journey.h"
#include "sim/tally.h"
#include "store/replay_recorder.h"

/* Borrows the journey, which has been settled, and copies what it needs of the rest. */
void spoils_screen_open(Game *game, Journey *journey, const Reward *reward,
                        const Recorder *recorder, const Tally tallies[static CREATURES_MAX]);

#endif
