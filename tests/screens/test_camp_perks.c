/* Perks in a campaign: the reminders, the camp's page, the sheet and the inspector. */
#include "support/campaign_driver.h"
#include "support/test.h"

#include "campaign/training.h"
#include "party/perks.h"
#include "screens/common/dossier.h"
#include "screens/common/perk_order.h"
#include "support/heroes.h"
#include "support/recording.h"

enum {
    PURSE = 5000,
    HIGH_LEVEL = 12,
};

static Game *make_camp(const char *folder, const Campaign *campaign)
{
    Game *game = driver_campaign(folder, campaign);
    driver_key(game, 'c');
    return game;
}

/* Its first hero has Tough, and no choice waiting. */
static Campaign trained(int gold)
{
    Campaign campaign = test_ready_campaign();
    campaign.gold = gold;
    campaign.party.heroes[0].perk_count = 0;
    assert_true(training_take(&campaign, 0, test_perk("tough"), NULL));
    Error outcome;
    assert_true(
        perk_order_do_in((PerkOrder){.kind = ORDER_SUGGEST_FOR_ALL}, &campaign, 0, &outcome));
    return campaign;
}

TEST(camp_and_the_briefing_tell_of_waiting_choices_until_they_are_made)
{
    Campaign campaign = test_ready_campaign();
    campaign.party.heroes[1].perk_count = 1;
    Game *game = driver_campaign("waiting", &campaign);
    driver_click(game, "To battle");
    assert_true(driver_sees(game, "has a perk to choose"));
    driver_click(game, "Camp");
    assert_true(driver_sees(game, "1 perk can be chosen"));
    driver_click(game, "Perks");
    assert_screen_sound(game);
    driver_key(game, KEY_ENTER);
    const Campaign saved = driver_saved_campaign("waiting");
    assert_int_equal(saved.party.heroes[1].perk_count, 2);
    assert_int_equal(saved.gold, campaign.gold);
    driver_click(game, "Done");
    assert_false(driver_sees(game, "perk"));
    driver_stop(game);
}

TEST(the_spoils_tell_of_a_perk_that_a_level_brings)
{
    Party party = test_ready_party();
    for (int i = 0; i < party.count; i++) {
        Hero *hero = &party.heroes[i];
        hero->score = hero_level_row(party.rules.levels, hero, NULL)->scores[HIGH_LEVEL - 1] - 1;
        perks_suggest(test_catalogue(), hero, HIGH_LEVEL - 1);
    }
    const Campaign campaign = test_campaign(&party);
    Game *game = driver_campaign("spoils", &campaign);
    driver_click(game, "To battle");
    driver_click(game, "Fight");
    driver_await(game);
    driver_key(game, 'a');
    driver_await(game);
    assert_screen(game, "spoils");
    assert_true(driver_sees(game, "A new perk"));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(a_change_in_camp_is_priced_confirmed_and_can_be_undone)
{
    const Campaign campaign = trained(PURSE);
    const int fee = training_fee(&campaign, 0);
    char label[NAME_SIZE];
    Game *game = make_camp("change", &campaign);
    driver_click(game, "Perks");
    driver_click(game, "Tough");
    text_format(label, sizeof label, "Change it: %s", gold_text(fee).text);
    driver_click(game, label);
    assert_true(driver_sees(game, "In place of Tough"));
    assert_screen_sound(game);
    driver_key(game, KEY_ENTER);
    assert_true(driver_sees(game, "will give up Tough") && driver_sees(game, gold_text(fee).text));
    driver_key(game, KEY_ESCAPE);
    assert_int_equal(driver_saved_campaign("change").gold, PURSE);

    driver_key(game, 't');
    driver_click(game, "Change");
    Campaign saved = driver_saved_campaign("change");
    assert_int_equal(saved.gold, PURSE - fee);
    assert_int_equal(saved.party.heroes[0].perk_count, 2);
    assert_false(perks_has(&saved.party.heroes[0], test_perk("tough")));
    driver_click(game, "Undo");
    saved = driver_saved_campaign("change");
    assert_campaigns_equal(&saved, &campaign);
    driver_stop(game);
}

TEST(a_poor_party_is_told_the_price)
{
    const Campaign campaign = trained(0);
    Game *game = make_camp("poor", &campaign);
    driver_click(game, "Perks");
    assert_true(driver_sees(game, "Changing a perk costs"));
    driver_key(game, KEY_ENTER);
    assert_false(driver_sees(game, "In place of"));
    driver_click(game, "Suggest");
    const Campaign saved = driver_saved_campaign("poor");
    assert_campaigns_equal(&saved, &campaign);
    driver_stop(game);
}

TEST(the_sheet_and_the_inspector_name_a_perk_that_is_only_a_figure)
{
    const Campaign campaign = trained(0);
    Game *game = make_camp("sheet", &campaign);
    driver_key(game, 'h');
    assert_non_null(driver_find(game, "Tough"));
    driver_stop(game);

    Matchup matchup = test_matchup("party", "ogre", "open");
    matchup.armies[SIDE_FIRST].party = campaign.party;
    Setup *setup = matchup_setup(&matchup, test_catalogue(), false, NULL);
    static Battle battle;
    static DossierPage page;
    battle_open(&battle, setup);
    dossier_write(test_catalogue(), &battle, 0, &page);
    assert_contains(page.text, "Perks");
    assert_contains(page.text, "Tough");
    setup_free(setup);
}
