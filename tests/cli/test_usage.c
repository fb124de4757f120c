#include "base/text.h"
#include "support/console.h"
#include "support/recording.h"
#include "support/test.h"

#include <sys/wait.h>

TEST(help_and_version_need_no_data)
{
    assert_contains(run_cli("--help")->out, "damage ATTACK TARGET");
    assert_contains(run_cli("fight", "--help", "--mod", "/no/such")->out, "--no-morale");
    assert_contains(run_cli("--version")->out, "azurefire 0.");
    assert_member(run_json("--version"), "replay_format", "2");
}

TEST(bad_usage_is_status_2)
{
    assert_refused(run_cli("dance"), CLI_MISUSED, "no command \"dance\"");
    assert_refused(run_cli("show"), CLI_MISUSED, "too few");
    assert_refused(run_cli("show", "hats"), CLI_MISUSED, "no table \"hats\"");
    assert_refused(run_cli("fight", "3", "troll", "ogre"), CLI_MISUSED, "put quotes");
    assert_refused(run_cli("fight", "a", "b", "--fihgts=2"), CLI_MISUSED, "did you mean --fights");
    assert_refused(run_cli("fight", "a", "b", "--fights", "0"), CLI_MISUSED, "from 1 to");
    assert_refused(run_cli("fight", "a", "b", "--seed", "-1"), CLI_MISUSED, "--seed takes");
    assert_refused(run_cli("fight", "a", "b", "--map"), CLI_MISUSED, "needs a value");
    assert_refused(run_cli("fight", "a", "b", "--ai", "classic,"), CLI_MISUSED, "--ai takes");
    assert_refused(run_cli("fight", "a", "b", "--fights", "2", "--record", "x"), CLI_MISUSED,
                   "single");
    assert_refused(run_cli("show", "maps", "--fights", "2"), CLI_MISUSED, "does not go with");
    assert_refused(run_cli("show", "maps", "--json=yes"), CLI_MISUSED, "takes no value");
    assert_refused(run_cli("hero", "elf"), CLI_MISUSED, "--rolls needs seven");
    assert_refused(run_cli("hero", "elf", "--rolls", "1,2,3,4,5,6,7,8"), CLI_MISUSED, "seven");
    assert_refused(run_cli("damage", "mace", "ogre", "--level", "3"), CLI_MISUSED, "needs --class");
}

TEST(only_the_game_and_a_replay_open_a_window)
{
    const CliResult game =
        run_cli("--mod", "a", "--seed=18446744073709551615", "--mod", "b")->result;
    assert_true(game.wants_window && game.has_seed && !game.wants_theatre);
    assert_int_equal(game.seed, UINT64_MAX);
    assert_int_equal(game.mod_count, 2);
    assert_string_equal(game.mods[1], "b");

    const CliResult battle = run_cli("--encounter", "ropewalk", "--difficulty", "hard")->result;
    assert_true(battle.wants_window && battle.difficulty == DIFFICULTY_HARD);
    assert_string_equal(battle.encounter, "ropewalk");
    assert_refused(run_cli("--difficulty", "hard"), CLI_MISUSED, "needs --encounter");

    const TestPath path = test_replay_file("a.azr", "ogre", "troll", 3);
    const CliResult theatre = run_cli("replay", path.text)->result;
    assert_true(theatre.wants_window && !theatre.has_seed);
    assert_true(theatre.wants_theatre && theatre.status == CLI_DONE && !theatre.is_replay_complete);
    assert_string_equal(setup_name(theatre.replay->setup, 0).text, "Ogre");

    const TestPath damaged_path = scratch_file("b.azr", "{}");
    assert_refused(run_cli("replay", damaged_path.text), CLI_FAILED, "line 1");
    assert_false(run_cli("replay", damaged_path.text)->result.wants_window);
    const Printed *damaged = run_cli("replay", "--desktop", damaged_path.text);
    assert_int_equal(damaged->result.status, CLI_FAILED);
    assert_true(damaged->result.wants_window && damaged->result.wants_theatre);
    assert_null(damaged->result.replay);
    assert_contains(damaged->result.trouble.message, "b.azr, line 1");
    assert_contains(damaged->err, damaged->result.trouble.message);
}

TEST(nothing_printed_carries_a_terminal_escape)
{
    scratch_file("loud/monsters.tsv", "id\tname\nogre\t\033[2JOgre %s%n\n");
    const TestPath mod = scratch_path("loud");
    const Printed *printed = run_cli("fight", "ogre", "troll", "--mod", mod.text);
    assert_contains(printed->out, "[2JOgre %s%n");
    assert_null(strchr(printed->out, '\033'));
    assert_null(strchr(run_cli("show", "monsters", "\033[2J")->err, '\033'));
}

static int program_status(const char *arguments)
{
    char command[PATH_SIZE];
    text_format(command, sizeof command, "cd / && env -u DISPLAY '%s' 2>/dev/null %s",
                AZUREFIRE_PROGRAM, arguments);
    const int status = system(command);
    return WIFEXITED(status) ? WEXITSTATUS(status) : NONE;
}

TEST(the_program_exits_with_the_commands_status_from_any_folder)
{
    assert_int_equal(program_status("fight ogre troll >/dev/null"), CLI_DONE);
    assert_int_equal(program_status("fight ogre nobody"), CLI_FAILED);
    assert_int_equal(program_status("show monsters >&-"), CLI_FAILED);
    assert_int_equal(program_status("fight"), CLI_MISUSED);
}

TEST(a_limit_on_file_size_is_an_error_and_not_a_death)
{
    const TestPath record = scratch_path("limited.azr");
    const TestPath complaint = scratch_path("limited.txt");
    char command[3 * PATH_SIZE];
    text_format(command, sizeof command,
                "ulimit -f 2 && exec '%s' fight party:ready troll --record '%s' >/dev/null 2>'%s'",
                AZUREFIRE_PROGRAM, record.text, complaint.text);
    const int status = system(command);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), CLI_FAILED);
    char *message = test_read(complaint.text);
    assert_contains(message, "File too large");
    free(message);
}
