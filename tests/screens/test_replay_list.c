
#include "support/driver.h"
#include "support/recording.h"
#include "support/test.h"

#define WON "The Azure Company against Monkey"
#define LEFT "Ogre against Troll"

/* Listed in this order: a battle won, one left unfinished, and a damaged file. */
static Game *list_of_three(const char *saves)
{
    char name[NAME_SIZE];
    text_format(name, sizeof name, "%s/replays/c.azr", saves);
    test_replay_file(name, "party", "monkey", TO_THE_END);
    text_format(name, sizeof name, "%s/replays/b.azr", saves);
    test_replay_file(name, "ogre", "troll", 3);
    text_format(name, sizeof name, "%s/replays/a.azr", saves);
    scratch_file(name, "junk");
    Game *game = driver_start(saves);
    driver_click(game, "Replays");
    assert_screen(game, "replays");
    return game;
}

TEST(an_empty_list_says_what_it_is_for)
{
    Game *game = driver_start("empty");
    driver_click(game, "Replays");
    assert_true(driver_sees(game, "No battles yet"));
    assert_screen_sound(game);
    driver_click(game, "Back");
    assert_screen(game, "title");
    driver_stop(game);
}

TEST(outcomes_are_shown_and_bad_files_explained)
{
    Game *game = list_of_three("shown");
    assert_true(driver_sees(game, "Victory") && driver_sees(game, "2026-01-31"));
    assert_screen_sound(game);
    driver_click(game, LEFT);
    assert_true(driver_sees(game, "left before its end"));
    driver_click(game, "a.azr");
    assert_true(driver_sees(game, "This file cannot be played"));
    assert_non_null(driver_find(game, "Watch")->disabled);
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(a_replay_is_watched_by_mouse_by_keyboard_and_by_dropping_it)
{
    Game *game = list_of_three("watch");
    driver_click(game, "Watch");
    assert_screen(game, "theatre");
    driver_key(game, KEY_ESCAPE);
    driver_click(game, LEFT);
    assert_screen(game, "replays");
    driver_click(game, LEFT);
    assert_screen(game, "theatre");
    driver_key(game, KEY_ESCAPE);
    driver_focus(game, WON);
    driver_key(game, KEY_ENTER);
    assert_screen(game, "theatre");
    driver_key(game, KEY_ESCAPE);
    const TestPath sent = test_replay_file("sent.azr", "ogre", "ogre", TO_THE_END);
    driver_send(game, (Input){.kind = INPUT_FILE_DROP, .text = sent.text});
    assert_screen(game, "theatre");
    driver_stop(game);
}

TEST(a_name_and_a_favourite_last_over_a_restart)
{
    Game *game = list_of_three("named");
    driver_focus(game, LEFT);
    driver_key(game, 'r');
    driver_type(game, "Éowyn's %s");
    driver_key(game, KEY_ENTER);
    driver_key(game, 'f');
    driver_stop(game);

    game = driver_start("named");
    driver_click(game, "Replays");
    driver_click(game, "Only favourites");
    assert_non_null(driver_find(game, "Éowyn's %s"));
    assert_null(driver_find(game, WON));
    assert_screen_sound(game);
    driver_click(game, "Remove from favourites");
    assert_true(driver_sees(game, "No favourites yet"));
    driver_click(game, "Show all");
    assert_non_null(driver_find(game, WON));
    driver_stop(game);
}

TEST(only_an_unfinished_battle_can_be_continued)
{
    Game *game = list_of_three("continue");
    assert_null(driver_find(game, "Continue"));
    driver_click(game, LEFT);
    assert_screen_sound(game);
    driver_click(game, "Continue");
    assert_screen(game, "battle");
    driver_stop(game);
}

TEST(deleting_asks_first)
{
    Game *game = list_of_three("delete");
    const TestPath path = scratch_path("delete/replays/b.azr");
    driver_click(game, LEFT);
    driver_click(game, "Delete");
    assert_screen(game, "dialog");
    driver_key(game, KEY_ESCAPE);
    assert_true(platform_is_file(path.text));
    driver_key(game, KEY_DELETE);
    driver_click(game, "Delete");
    assert_false(platform_is_file(path.text));
    assert_null(driver_find(game, LEFT));
    assert_non_null(driver_find(game, WON));
    driver_stop(game);
}

TEST(a_battle_that_another_game_is_fighting_is_not_deleted)
{
    Game *game = list_of_three("busy");
    Recorder *other = recorder_resume(scratch_path("busy/replays/b.azr").text, NULL);
    driver_click(game, LEFT);
    driver_click(game, "Delete");
    driver_click(game, "Delete");
    assert_true(driver_sees(game, "The replay was not deleted"));
    assert_true(platform_is_file(recorder_path(other)));
    recorder_free(other);
    driver_stop(game);
}

TEST(an_export_is_named_after_the_battle)
{
    Game *game = list_of_three("export");
    driver_click(game, "Export");
    assert_screen_sound(game);
    assert_true(platform_is_file(scratch_path("export/exports/" WON " 2026-01-31.azr").text));
    driver_click(game, "Show in folder");
    assert_true(driver_sees(game, "No file manager"));
    driver_stop(game);
}
