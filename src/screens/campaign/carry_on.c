#include "screens/campaign/carry_on.h"

#include "screens/battle/battle_screen.h"
#include "screens/campaign/realm_screen.h"
#include "store/last_played.h"

bool carry_on_is_possible(const Game *game)
{
    char path[PATH_SIZE];
    CampaignFile file;
    const LastPlayed last =
        last_played(game_catalogue(game), game_host(game)->save_folder, path, &file);
    return last == LAST_PLAYED_CAMPAIGN ? !campaign_is_lost(&file.campaign)
                                        : last != LAST_PLAYED_NOTHING;
}

void carry_on(Game *game)
{
    char path[PATH_SIZE];
    CampaignFile file;
    const LastPlayed last =
        last_played(game_catalogue(game), game_host(game)->save_folder, path, &file);
    if (last == LAST_PLAYED_BATTLE) {
        carry_on_battle(game, path);
    } else if (last == LAST_PLAYED_CAMPAIGN) {
        realm_screen_open(game, &file);
    } else {
        screen_notice(game, "There is nothing to continue");
    }
}

void carry_on_battle(Game *game, const char *path)
{
    CampaignFile file;
    if (last_played_campaign(game_catalogue(game), game_host(game)->save_folder, file_name(path),
                             &file)) {
        realm_screen_open(game, &file);
    } else {
        battle_screen_resume(game, path);
    }
}
