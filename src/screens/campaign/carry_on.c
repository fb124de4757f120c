#include "screens/campaign/carry_on.h"

#include "screens/battle/battle_screen.h"
#include "screens/campaign/realm_screen.h"
#include "store/replay_index.h"

#include <string.h>

static bool find_unfinished(const Game *game, char path[static PATH_SIZE])
{
    char folder[PATH_SIZE];
    replay_folder(game_host(game)->save_folder, folder);
    return replay_find_unfinished(folder, path);
}

/* The campaign that waits for the battle in that replay or, with NULL, the last one played. */
static bool find_campaign(const Game *game, const char *record, CampaignFile *file)
{
    CampaignList list = {0};
    if (game_catalogue(game) != NULL) {
        campaign_list_read(game_catalogue(game), game_host(game)->save_folder, &list, NULL);
    }
    bool is_found = false;
    for (int i = 0; i < list.count && list.entries[i].is_sound && !is_found; i++) {
        *file = list.entries[i].file;
        is_found = record == NULL || strcmp(file->campaign.sortie.record, record) == 0;
    }
    campaign_list_free(&list);
    return is_found;
}

bool carry_on_is_possible(const Game *game)
{
    char path[PATH_SIZE];
    CampaignFile file;
    return find_unfinished(game, path) || find_campaign(game, NULL, &file);
}

void carry_on(Game *game)
{
    char path[PATH_SIZE];
    CampaignFile file;
    const bool has_campaign = find_campaign(game, NULL, &file);
    if (find_unfinished(game, path) &&
        (!has_campaign || platform_written_at(path) >= platform_written_at(file.path))) {
        carry_on_battle(game, path);
    } else if (has_campaign) {
        realm_screen_open(game, &file);
    } else {
        screen_notice(game, "There is nothing to continue");
    }
}

void carry_on_battle(Game *game, const char *path)
{
    CampaignFile file;
    if (find_campaign(game, file_name(path), &file)) {
        realm_screen_open(game, &file);
    } else {
        battle_screen_resume(game, path);
    }
}
