#include "support/mod_driver.h"

#include "screens/battle/encounter_battle.h"
#include "store/campaign_file.h"

Game *driver_start_modded(const char *save_folder, const char *const *files)
{
    for (; *files != NULL; files += 2) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/mods/trial/%s", save_folder, files[0]);
        scratch_file(path, files[1]);
    }
    Game *game = driver_start(save_folder);
    driver_click(game, "Settings");
    driver_click(game, "Choose mods");
    driver_click(game, "Turn on");
    assert_int_equal(game_settings(game)->mod_count, 1);
    driver_key(game, KEY_ESCAPE);
    driver_key(game, KEY_ESCAPE);
    assert_screen(game, "title");
    preferences_set_tempo(game, TEMPO_INSTANT);
    return game;
}

void driver_open_encounter(Game *game, const char *id)
{
    Error error;
    if (!encounter_battle_open(game, id, DIFFICULTY_NORMAL, &error)) {
        fail_msg("%s", error.message);
    }
}

void driver_open_briefing(Game *game)
{
    const Catalogue *catalogue = game_catalogue(game);
    CampaignFile file = {.date = "2025-01-02 03:04:05"};
    Party party;
    assert_true(party_ready(catalogue, &party, NULL));
    assert_true(campaign_begin(&file.campaign, catalogue, &party, (Outset){.seed = 1}, NULL));
    assert_true(campaign_file_write(&file, game_host(game)->save_folder, NULL));
    driver_click(game, "Settings"); /* the title looks for saves when it is come back to */
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Continue");
    driver_click(game, "To battle");
    assert_screen(game, "briefing");
}
