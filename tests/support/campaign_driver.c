#include "support/campaign_driver.h"

#include "store/campaign_file.h"

Game *driver_campaign(const char *save_folder, const Campaign *campaign)
{
    CampaignFile file = {.date = "2025-01-02 03:04:05", .campaign = *campaign};
    assert_true(campaign_file_write(&file, scratch_path(save_folder).text, NULL));
    Game *game = driver_start(save_folder);
    preferences_set_tempo(game, TEMPO_INSTANT);
    driver_click(game, "Continue");
    assert_screen(game, "campaign map");
    return game;
}

Campaign driver_saved_campaign(const char *save_folder)
{
    CampaignList list;
    assert_true(campaign_list_read(test_catalogue(), scratch_path(save_folder).text, &list, NULL));
    assert_int_equal(list.count, 1);
    assert_true(list.entries[0].is_sound);
    const Campaign campaign = list.entries[0].file.campaign;
    campaign_list_free(&list);
    return campaign;
}

void driver_choose_campaign(Game *game, const CampaignRow *row)
{
    driver_click(game, "Campaign");
    driver_click(game, row->name);
    driver_click(game, "Choose a party");
}
