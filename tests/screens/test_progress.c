/* No progress is lost: not by quitting, nor by a new release or a mod in the middle of a battle. */
#include "support/campaign_driver.h"

#include "screens/campaign/realm_screen.h"
#include "support/recording.h"
#include "support/test.h"

#include <stdio.h>

#define FIXTURES AZUREFIRE_CHECKOUT "/tests/store/fixtures/"

enum {
    /* In the battle of the fixture, the wizard has drunk one of its three potions. */
    DRINKER = 5,
    POTIONS_LEFT = 2,
};

static void put_file(const char *folder, const char *name, const char *text)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", folder, name);
    scratch_file(path, text);
}

static void put_half_fought_campaign(const char *folder)
{
    char *campaign = test_read(FIXTURES "campaign-1-mid-battle.json");
    char *replay = test_read(FIXTURES "replay-1-mid-battle.azr");
    put_file(folder, "campaigns/old.json", campaign);
    put_file(folder, "replays/2026-12-30-04-18-48.azr", replay);
    free(campaign);
    free(replay);
}

static int potions_of(const Creature *creature)
{
    int potions = 0;
    for (int i = 0; i < creature->profile->ability_count; i++) {
        potions += creature->profile->abilities[i].kind == ABILITY_POTION ? creature->uses[i] : 0;
    }
    return potions;
}

/* Has the computer win the battle that is open, and checks what the campaign keeps of it. */
static void win_half_fought_battle(Game *game, const char *folder)
{
    assert_int_equal(
        potions_of(&battle_screen_battle(driver_battle_screen(game))->creatures[DRINKER]),
        POTIONS_LEFT);
    char path[PATH_SIZE];
    text_copy(path, sizeof path, recorder_path(driver_battle_screen(game)->recorder));
    preferences_set_tempo(game, TEMPO_INSTANT);
    driver_await(game);
    driver_key(game, 'a');
    driver_await(game);
    assert_true(driver_sees(game, "Victory"));
    driver_stop(game);

    const Campaign won = driver_saved_campaign(folder);
    assert_true(campaign_has_won(&won, won.catalogue->encounters));
    Replay *replay = replay_load(path, NULL, NULL);
    assert_non_null(replay);
    for (int hero = 0; hero < won.party.count; hero++) {
        const Hero *member = &won.party.heroes[hero];
        assert_int_equal(member->pack_count > 0 ? member->pack[0].count : 0,
                         potions_of(&replay->last.creatures[hero]));
    }
    replay_free(replay);
}

TEST(a_battle_left_half_fought_in_the_first_release_is_won_and_counts)
{
    put_half_fought_campaign("old");
    Game *game = driver_start("old");
    driver_click(game, "Continue");
    win_half_fought_battle(game, "old");
}

TEST(it_counts_under_a_mod_that_was_turned_on_since_with_a_word_of_why)
{
    put_half_fought_campaign("modded");
    put_file("modded", "mods/late/encounters.csv", "id,map\nthe-wet-dog,ropewalk\n");
    put_file("modded", "mods/late/classes.csv", "id,restrictions\nthief,no armour\n");
    put_file("modded", "mods/late/items.csv", "id,name\npotion-of-healing,Cordial\n");
    put_file("modded", "settings.json",
             "{\"format\": \"azurefire-settings\", \"version\": 1, \"mods\": [\"late\"]}");
    Game *game = driver_start("modded");
    driver_click(game, "Campaign");
    assert_true(driver_sees(game, "goes to the stash"));
    assert_screen_sound(game);
    driver_click(game, "Carry on");
    assert_true(driver_sees(game, "goes to the stash"));
    driver_click(game, "OK");
    win_half_fought_battle(game, "modded");
}

static void close_window(Game *game)
{
    game_quit(game);
    driver_ticks(game, 1);
}

/* On the map of a campaign that a file called "campaigns" keeps from being saved. */
static Game *start_unsaved(const char *folder)
{
    put_file(folder, "campaigns", "");
    Game *game = driver_start(folder);
    realm_screen_open(game, &(CampaignFile){.campaign = test_ready_campaign()});
    driver_ticks(game, 1);
    driver_key(game, KEY_ENTER);
    driver_key(game, KEY_ESCAPE);
    assert_screen(game, "campaign map");
    return game;
}

TEST(an_unsaved_campaign_is_marked_and_quitting_asks_until_it_is_saved)
{
    Game *game = start_unsaved("marked");
    assert_screen_sound(game);
    driver_click(game, "Camp");
    close_window(game);
    close_window(game);
    assert_true(driver_sees(game, "Quit without saving?"));
    driver_click(game, "Cancel");
    assert_false(game_has_quit(game));
    driver_click(game, "Done");

    assert_int_equal(remove(scratch_path("marked/campaigns").text), 0);
    driver_click(game, "Unsaved");
    assert_null(driver_find(game, "Unsaved"));
    close_window(game);
    assert_true(game_has_quit(game));
    driver_stop(game);
    assert_int_equal(driver_saved_campaign("marked").party.count, PARTY_MAX);
}

TEST(leaving_a_battle_for_the_title_asks_about_its_campaign)
{
    Game *game = start_unsaved("left");
    driver_click(game, "To battle");
    driver_click(game, "Fight");
    driver_await(game);
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Leave for the title");
    assert_true(driver_sees(game, "The campaign still cannot be saved"));
    driver_click(game, "Leave anyway");
    assert_screen(game, "title");
    driver_stop(game);
}

TEST(quitting_asks_about_a_party_that_cannot_be_saved)
{
    put_file("draft", "parties", "");
    Game *game = driver_start("draft");
    driver_click(game, "Parties");
    driver_click(game, "New party");
    driver_key(game, 'q');
    close_window(game);
    assert_false(game_has_quit(game));
    assert_true(driver_sees(game, "The party cannot be saved"));
    driver_click(game, "Quit anyway");
    assert_true(game_has_quit(game));
    driver_stop(game);
}

TEST(quitting_asks_about_a_battle_that_cannot_be_saved)
{
    put_file("battle", "replays", "");
    Game *game = driver_start("battle");
    driver_click(game, "Quick Battle");
    close_window(game);
    assert_false(game_has_quit(game));
    assert_true(driver_sees(game, "The battle could not be saved"));
    driver_stop(game);
}
