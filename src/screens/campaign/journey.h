/* A campaign as it is being played: the file that it is saved in after every change, and its
 * battles. The map screen owns the Journey, and the screens above that one borrow it. */
#ifndef SCREENS_CAMPAIGN_JOURNEY_H
#define SCREENS_CAMPAIGN_JOURNEY_H

#include "game/screen.h"
#include "store/campaign_file.h"

/* What a screen above the map may answer it with. */
enum {
    JOURNEY_ONWARD = 100, /* the party would go on to another campaign */
    JOURNEY_LEAVE,
};

#define ONE_LIFE_MEANING "No retry: the first battle that is not won ends the campaign."

typedef struct {
    CampaignFile file;
    bool is_unsaved;           /* the last save failed, and the player has been told */
    const char *player_folder; /* borrowed; where that save was meant for */
} Journey;

/* A failure is a dialog, and play goes on. */
void journey_save(Journey *journey, Game *game);

/* Tries a failed save again, without a word. Returns whether everything is now saved. */
bool journey_catch_up(Journey *journey);

/* Opens the battle screen. When the battle ends its result is applied, saved and shown. */
void journey_fight(Journey *journey, Game *game, const Encounter *encounter);

/* Takes up the battle that was left midway. One whose replay is gone is called off. */
void journey_resume(Journey *journey, Game *game);

#endif
