/* Which piece of music each screen, and each battle, asks for. */
#include "screens/campaign/tale.h"
#include "screens/replays/theatre.h"
#include "screens/settings/settings_screen.h"
#include "support/campaign_driver.h"
#include "support/test.h"
#include "support/tour.h"

static void note_music(Game *game, const char *press, void *context)
{
    (void)press;
    bool *heard = context;
    heard[music_wanted(game)] = true;
    if (strcmp(screen_top_type(game)->name, "title") == 0) {
        assert_int_equal(music_wanted(game), MUSIC_TITLE);
    }
}

TEST(every_screen_has_music)
{
    bool heard[MUSIC_COUNT] = {0};
    tour_take((Tour){1280, 720, "toured", false}, note_music, heard);
    assert_false(heard[MUSIC_NONE]);
    assert_true(heard[MUSIC_TITLE] && heard[MUSIC_ROAD] && heard[MUSIC_CAMP]);
}

TEST(a_battle_keeps_its_piece_under_other_screens_and_in_the_theatre)
{
    Game *game = driver_battle("kept", "knight", "ettin");
    const Replay *fought = driver_battle_screen(game)->view.replay;
    Replay *replay = replay_copy(fought, fought->command_count);
    assert_int_equal(music_wanted(game), MUSIC_BATTLE_BEASTS);
    settings_screen_open(game);
    assert_int_equal(music_wanted(game), MUSIC_BATTLE_BEASTS);
    screen_close_all(game);
    assert_int_equal(music_wanted(game), MUSIC_TITLE);
    theatre_show(game, replay, true, &(Error){0});
    assert_int_equal(music_wanted(game), MUSIC_BATTLE_BEASTS);
    driver_stop(game);
}

TEST(a_leader_has_its_own_piece_and_the_seed_picks_for_the_rest)
{
    Game *game = driver_battle("picked", "ettin", "knight");
    const Replay *fought = driver_battle_screen(game)->view.replay;
    Replay *replay = replay_copy(fought, fought->command_count);
    replay->commands[0].seed = 2;
    assert_int_equal(music_for_battle(replay), MUSIC_BATTLE_MARCH);
    replay->seed++;
    assert_int_equal(music_for_battle(replay), MUSIC_BATTLE_MARCH);
    replay->commands[0].seed = 3;
    assert_int_equal(music_for_battle(replay), MUSIC_BATTLE_STEALTH);
    replay->setup->entrants[1].is_leader = true;
    assert_int_equal(music_for_battle(replay), MUSIC_BOSS);
    replay_free(replay);
    driver_stop(game);
}

TEST(only_the_last_page_of_the_story_has_the_ending)
{
    Campaign campaign = test_ready_campaign();
    const Catalogue *catalogue = campaign.catalogue;
    const Encounter *last = &campaign.row->encounters[campaign.row->encounter_count - 1];
    test_march_to(&campaign, last);
    test_win(&campaign, last);
    Game *game = driver_campaign("told", &campaign);
    tale_open(game, &campaign, &catalogue->chapters[0], TALE_CLOSING);
    assert_int_equal(music_wanted(game), MUSIC_ROAD);
    screen_close(game);
    tale_open(game, &campaign, &catalogue->chapters[campaign.row->chapter_count - 1], TALE_CLOSING);
    assert_int_equal(music_wanted(game), MUSIC_ENDING);
    driver_stop(game);
}
