/* Campaigns on disk: a JSON file each, in the folder `campaigns` among the player's files. Reading
 * never changes a file, whatever is wrong with it. */
#ifndef STORE_CAMPAIGN_FILE_H
#define STORE_CAMPAIGN_FILE_H

#include "base/platform.h"
#include "campaign/campaign.h"
#include "store/save_stamp.h"

enum {
    CAMPAIGN_DATE_SIZE = 20
};

typedef struct {
    char path[PATH_SIZE];
    char date[CAMPAIGN_DATE_SIZE]; /* of the last save, as platform_date gives it */
    Campaign campaign;
    SaveStamp stamp;
} CampaignFile;

typedef struct {
    CampaignFile file;
    bool is_sound;
    /* Why it is not sound. Then only its path is known, and of its party as in a SavedParty. */
    Error error;
} SavedCampaign;

/* Owns its entries: the last saved first, and the unsound ones last. */
typedef struct {
    SavedCampaign *entries;
    int count;
} CampaignList;

/* Fails, naming the file, if it is damaged, is from a newer version, or needs a missing mod. */
bool campaign_file_read(const Catalogue *catalogue, const char *path, CampaignFile *file,
                        Error *error);

/* One with an empty path is given a new file in the player's folder, and so is one whose file has
 * been changed by something else: see its stamp. On failure any old file is untouched. */
bool campaign_file_write(CampaignFile *file, const char *player_folder, Error *error);

bool campaign_file_delete(const char *path, Error *error);

/* Fails only if the folder cannot be read. Free the list either way. */
bool campaign_list_read(const Catalogue *catalogue, const char *player_folder, CampaignList *list,
                        Error *error);
void campaign_list_free(CampaignList *list);

#endif
