#include "store/last_played.h"

#include "store/replay_index.h"

#include <string.h>

bool last_played_campaign(const Catalogue *catalogue, const char *player_folder, const char *record,
                          CampaignFile *file)
{
    CampaignList list = {0};
    if (catalogue != NULL) {
        campaign_list_read(catalogue, player_folder, &list, NULL);
    }
    bool is_found = false;
    for (int i = 0; i < list.count && list.entries[i].is_sound && !is_found; i++) {
        *file = list.entries[i].file;
        is_found = record == NULL || strcmp(file->campaign.sortie.record, record) == 0;
    }
    campaign_list_free(&list);
    return is_found;
}

LastPlayed last_played(const Catalogue *catalogue, const char *player_folder,
                       char battle[static PATH_SIZE], CampaignFile *file)
{
    char folder[PATH_SIZE];
    replay_folder(player_folder, folder);
    const bool has_campaign = last_played_campaign(catalogue, player_folder, NULL, file);
    if (replay_find_unfinished(folder, battle) &&
        (!has_campaign || platform_written_at(battle) >= platform_written_at(file->path))) {
        return LAST_PLAYED_BATTLE;
    }
    return has_campaign ? LAST_PLAYED_CAMPAIGN : LAST_PLAYED_NOTHING;
}
