/* Bonus goals on the command line. */
#include "store/replay_file.h"
#include "support/console.h"
#include "support/test.h"

/* A mod whose battle `trial` has those cells for `bonus` and `bonus_gold`. */
static TestPath mod_with(const char *cells)
{
    static int made;
    char name[NAME_SIZE];
    char table[CELL_TEXT_SIZE];
    text_format(name, sizeof name, "mod-%d/encounters.csv", ++made);
    text_format(table, sizeof table,
                "id,like,order,place,rounds,foes,bonus_text,bonus,bonus_gold\n"
                "trial,the-wet-dog,5,\"5, 5\",40,2 bar-patron,\"Quick, now: 100%%s\",%s\n",
                cells);
    scratch_file(name, table);
    *strchr(name, '/') = '\0';
    return scratch_path(name);
}

static json_t *fights_with(const char *cells, const char *player)
{
    return run_json("fight", "party:ready", "--encounter", "trial", "--mod", mod_with(cells).text,
                    "--fights", "4", "--seed", "1", "--ai", player);
}

TEST(fights_count_the_wins_that_met_it)
{
    assert_member(fights_with("rounds 20,5", "tactical"), "bonus", "4");
    assert_member(fights_with("rounds 20,5", "idle"), "bonus", "0");
    assert_member(fights_with("protect bar-patron,5", "tactical"), "bonus", "0");
    assert_member(fights_with(",", "tactical"), "bonus", "0");
    const Printed *printed = run_cli("fight", "party:ready", "--encounter", "trial", "--mod",
                                     mod_with("unbloodied,5").text, "--fights", "2");
    assert_contains(printed->out, "(bonus goal met)");
}

TEST(a_replay_has_the_goal_and_its_prize_with_the_mod_gone)
{
    const TestPath path = scratch_path("trial.azr");
    const Printed *printed = run_cli("fight", "party:ready", "--encounter", "trial", "--mod",
                                     mod_with("rounds 20,1250").text, "--record", path.text);
    assert_contains(printed->out, "Bonus goal: Win by round 20. It was met.");
    Replay *replay = replay_load(path.text, NULL, NULL);
    const Terms *terms = &replay->setup->terms;
    assert_string_equal(bonus_cell(&terms->bonus).text, "rounds 20");
    assert_string_equal(terms->bonus_text, "Quick, now: 100%s");
    assert_string_equal(terms->bonus_prize, "1,250 gold");
    replay_free(replay);
}

TEST(show_gives_the_cell_as_it_was_understood)
{
    const TestPath mod = mod_with("PROTECT Bar Patron,5");
    json_t *rows = run_json("show", "encounters", "trial", "--mod", mod.text);
    assert_member(json_array_get(rows, 0), "bonus", "\"protect bar-patron\"");
    assert_contains(run_cli("show", "encounters", "--mod", mod.text)->out, "protect bar-patron");
}

TEST(check_names_what_is_wrong_with_one)
{
    static const struct {
        const char *cells;
        CliStatus status;
        const char *words;
    } CASES[] = {
        {"flawless,5", CLI_FAILED, "\"flawless\" is not a bonus goal"},
        {"rounds,5", CLI_FAILED, "rounds needs a number from 1 to 99"},
        {"rounds 0,5", CLI_FAILED, "rounds needs a number from 1 to 99"},
        {"unbloodied 3,5", CLI_FAILED, "takes nothing after it"},
        {"unbloodied; rounds 3,5", CLI_FAILED, "only one bonus goal"},
        {"protect,5", CLI_FAILED, "needs a monster"},
        {"protect trol,5", CLI_FAILED, "troll"},
        {"protect troll,5", CLI_FAILED, "there is no troll in trial to protect"},
        {"protect 2 bar-patron,5", CLI_FAILED, "takes no count"},
        {"fact gate shut,5", CLI_FAILED, "one word"},
        {"fact gate,5", CLI_FAILED, "no trigger of trial sets gate"},
        {"rounds 40,5", CLI_DONE, "every win meets it"},
        {",5", CLI_DONE, "has no bonus goal"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Printed *printed = run_cli("check", mod_with(CASES[i].cells).text);
        assert_contains(printed->err, CASES[i].words);
        assert_int_equal(printed->result.status, CASES[i].status);
    }
}
