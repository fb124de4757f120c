/* `azurefire --encounter` opens the battle that `fight party:ready --encounter` fights. */
#include "screens/battle/encounter_battle.h"
#include "store/replay_file.h"
#include "support/battle_driver.h"
#include "support/console.h"
#include "support/test.h"

TEST(it_has_the_party_and_the_foes_of_the_command_and_saves_only_its_replay)
{
    const TestPath path = scratch_path("fought.azr");
    run_cli("fight", "party:ready", "--encounter", "toll-house", "--difficulty", "easy", "--record",
            path.text);
    Replay *fought = replay_load(path.text, NULL, NULL);
    Game *game = driver_start("encounter");
    assert_true(encounter_battle_open(game, "toll-house", DIFFICULTY_EASY, NULL));
    driver_await(game);
    const Setup *setup = driver_battle_screen(game)->view.replay->setup;
    assert_int_equal(setup->entrant_count, fought->setup->entrant_count);
    assert_int_equal(setup->profile_count, fought->setup->profile_count);
    for (int i = 0; i < setup->profile_count; i++) {
        assert_true(profile_equal(&setup->profiles[i], &fought->setup->profiles[i]));
    }
    assert_true(driver_battle_screen(game)->is_waiting);
    driver_stop(game);
    replay_free(fought);

    NameList saved;
    assert_true(platform_list(scratch_path("encounter").text, "", &saved, NULL));
    assert_int_equal(saved.count, 1);
    assert_string_equal(saved.names[0], "replays");
    name_list_free(&saved);
}

TEST(an_unknown_encounter_is_refused_with_the_nearest)
{
    Game *game = driver_start("unknown");
    Error error;
    assert_false(encounter_battle_open(game, "ropewolk", DIFFICULTY_NORMAL, &error));
    assert_contains(error.message, "did you mean");
    driver_stop(game);
}
