#include "store/party_file.h"
#include "support/battle_driver.h"
#include "support/test.h"

static Game *open_skirmish(const char *save_folder)
{
    Game *game = driver_start(save_folder);
    driver_click(game, "Skirmish");
    assert_screen(game, "skirmish");
    return game;
}

TEST(what_is_chosen_is_what_is_fought)
{
    Game *game = open_skirmish("chosen");
    assert_screen_sound(game);
    driver_click(game, "Add to the first side");
    assert_screen_sound(game);
    driver_type(game, "eye rays");
    assert_null(driver_find(game, "crocodile"));
    driver_click(game, "beholder");
    driver_click(game, "More Beholder");
    driver_click(game, "first level");
    driver_click(game, "second Classic");
    driver_click(game, "Next map");
    driver_click(game, "Second side");
    driver_click(game, "Seed");
    driver_type(game, "42");
    assert_screen_sound(game);
    driver_click(game, "Fight");

    const Replay *replay = driver_battle_screen(game)->view.replay;
    const Catalogue *catalogue = game_catalogue(game);
    assert_contains(replay->facts.sides[SIDE_FIRST].name, "2 × Beholder");
    assert_int_equal(replay->facts.sides[SIDE_SECOND].player, PLAYER_CLASSIC);
    assert_int_equal(replay->setup->profiles[0].level, PARTY_LEVEL_MAX / 2);
    assert_int_equal(replay->setup->terms.surprise, SURPRISE_SECOND);
    assert_string_equal(
        replay->setup->map.id,
        catalogue->maps[(catalogue->lineups[0].map.index + 1) % catalogue->map_count].id);
    assert_int_equal(replay->seed, 42);
    driver_stop(game);
}

TEST(an_empty_side_or_a_bad_seed_is_refused_with_the_reason)
{
    Game *game = open_skirmish("refused");
    driver_click(game, "Previous first party");
    assert_contains(driver_find(game, "Fight")->disabled, "somebody on each side");
    assert_screen_sound(game);
    driver_click(game, "Next first party");
    assert_null(driver_find(game, "Fight")->disabled);
    driver_click(game, "Seed");
    driver_type(game, "lucky");
    driver_click(game, "Fight");
    assert_screen(game, "skirmish");
    assert_true(driver_sees(game, "whole number"));
    driver_stop(game);
}

TEST(a_saved_party_can_take_either_side)
{
    Game *game = driver_start("saved");
    Party party;
    char path[PATH_SIZE];
    assert_true(party_ready(game_catalogue(game), &party, NULL));
    text_copy(party.name, sizeof party.name, "The Rivals");
    party.rules.levels = hero_tables_levels(&game_catalogue(game)->heroes, "crossfire", NULL);
    assert_true(party_file_create(game_host(game)->save_folder, &party, path, sizeof path, NULL));
    scratch_file("saved/parties/torn.json", "{");
    driver_click(game, "Skirmish");
    driver_click(game, "Next second party");
    driver_click(game, "second level");
    assert_true(driver_sees(game, "Level 15"));
    driver_click(game, "Next second party");
    assert_true(driver_sees(game, "Level 10"));
    assert_int_equal(driver_find(game, "second level")->limit, 10);
    for (int i = 0; i < game_catalogue(game)->lineups[0].foes.entries[0].copies; i++) {
        driver_click(game, "Fewer Troll");
    }
    assert_null(driver_find(game, "Fewer Troll"));
    driver_key(game, 'f');
    assert_contains(driver_battle_screen(game)->view.replay->facts.sides[SIDE_SECOND].name,
                    "The Rivals");
    driver_stop(game);
}

TEST(the_map_is_chosen_from_a_list_and_the_sides_change_ends)
{
    Game *game = open_skirmish("ends");
    driver_click(game, "first Brannoc");
    assert_screen(game, "hero sheet");
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "About Troll");
    assert_true(driver_sees(game, "Regenerates"));
    driver_key(game, KEY_ESCAPE);
    driver_key(game, 'm');
    driver_key(game, KEY_END);
    assert_screen_sound(game);
    driver_key(game, KEY_ESCAPE);
    driver_click(game, "Second side");
    driver_click(game, "Change ends");
    driver_click(game, "Fight");

    const Replay *replay = driver_battle_screen(game)->view.replay;
    const Catalogue *catalogue = game_catalogue(game);
    assert_string_equal(replay->setup->map.id, catalogue->maps[catalogue->map_count - 1].id);
    assert_contains(replay->facts.sides[SIDE_FIRST].name, "Troll");
    assert_int_equal(replay->facts.sides[SIDE_SECOND].player, PLAYER_PERSON);
    assert_int_equal(replay->setup->terms.surprise, SURPRISE_FIRST);
    driver_stop(game);
}

TEST(two_people_take_turns_and_come_back_to_their_choices)
{
    Game *game = open_skirmish("two");
    driver_click(game, "Clear the second side");
    driver_click(game, "Next second party");
    driver_click(game, "second Person");
    driver_click(game, "Fight");
    driver_battle_screen(game)->view.tempo = TEMPO_INSTANT;
    driver_await(game);
    assert_true(driver_sees(game, "First side to play"));
    driver_click(game, "Ready");
    driver_await(game);
    assert_true(driver_sees(game, "Second side to play"));
    assert_screen_sound(game);
    driver_click(game, "Ready");
    driver_pass_to(game, 0);
    assert_true(driver_sees(game, "First side to play"));

    driver_click(game, "Menu");
    driver_click(game, "Retreat");
    driver_click(game, "Retreat");
    driver_await(game);
    assert_true(driver_sees(game, "Second side wins"));
    assert_screen_sound(game);
    driver_click(game, "Done");
    assert_screen(game, "skirmish");
    assert_true(driver_find(game, "second Person")->is_selected);
    assert_null(driver_find(game, "Fewer Troll"));
    driver_stop(game);
}
