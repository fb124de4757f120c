/* What there is to continue among the player's files. With a NULL catalogue no campaign is found.
 */
#ifndef STORE_LAST_PLAYED_H
#define STORE_LAST_PLAYED_H

#include "store/campaign_file.h"

typedef enum {
    LAST_PLAYED_NOTHING,
    LAST_PLAYED_BATTLE,
    LAST_PLAYED_CAMPAIGN,
} LastPlayed;

/* The later of the last unfinished battle, whose path it gives, and the last campaign. */
LastPlayed last_played(const Catalogue *catalogue, const char *player_folder,
                       char battle[static PATH_SIZE], CampaignFile *file);

/* The campaign that waits for the battle in that replay or, with NULL, the last one played. */
bool last_played_campaign(const Catalogue *catalogue, const char *player_folder, const char *record,
                          CampaignFile *file);

#endif
