#include "sim/series.h"
#include "support/recording.h"
#include "support/test.h"

static SeriesResult run(Series series)
{
    SeriesResult result;
    assert_true(series_run(&series, test_catalogue(), &result, NULL));
    assert_int_equal(result.wins[0] + result.wins[1] + result.draws, series.fights);
    return result;
}

TEST(a_side_is_a_list_of_counts_and_names)
{
    const Matchup matchup =
        test_matchup(" 3 TROLL,2 4:35, Hell Hound,, 2x monkey, 2 x monkey", "6:68", "open");
    char name[NAME_SIZE];
    army_name(&matchup.armies[SIDE_FIRST], name, sizeof name);
    assert_string_equal(name, "3 × Troll, 2 × Ogre, Hell Hound, 4 × Monkey");
    const Matchup named = test_matchup(name, "2× troll", "open");
    assert_int_equal(army_size(&named.armies[SIDE_FIRST]), 10);
    assert_int_equal(army_size(&named.armies[SIDE_SECOND]), 2);
    assert_int_equal(army_size(&matchup.armies[SIDE_FIRST]), 10);
    assert_int_equal(army_size(&matchup.armies[SIDE_SECOND]), 1);
}

TEST(a_bad_side_says_why)
{
    static const char *const cases[][2] = {
        {"", "needs somebody"},
        {"0 troll", "at least one"},
        {"-2 troll", "at least one"},
        {"3 trol", "did you mean troll"},
        {"150 troll, 51 ogre", "limit of 200"},
        {"99999999999999999999 troll", "limit of 200"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Army army = {0};
        Error error;
        assert_false(army_parse(&army, test_catalogue(), cases[i][0], NULL, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(only_namesakes_that_differ_are_noted)
{
    Army army = {0};
    Faults notes = {0};
    assert_true(army_parse(&army, test_catalogue(), "dracolich, 4:67, rakshasa", &notes, NULL));
    assert_int_equal(notes.warning_count, 1);
    assert_contains(notes.kept[0].message, "figures: rakshasa-6-73 (6:73)");
    faults_free(&notes);
}

TEST(a_swapped_setup_is_the_other_matchup)
{
    Matchup matchup = test_matchup("2 troll", "ogre", "millers-ford");
    const Matchup reverse = test_matchup("ogre", "2 troll", "millers-ford");
    matchup.terms.surprise = SURPRISE_FIRST;
    Setup *swapped = matchup_setup(&matchup, test_catalogue(), true, NULL);
    Setup *expected = matchup_setup(&reverse, test_catalogue(), false, NULL);
    assert_int_equal(swapped->terms.surprise, SURPRISE_SECOND);
    assert_string_equal(swapped->profiles[0].id, "ogre");
    for (int i = 0; i < expected->entrant_count; i++) {
        assert_true(
            schema_rows_equal(&entrant_schema, &swapped->entrants[i], &expected->entrants[i]));
    }
    setup_free(swapped);
    setup_free(expected);
}

TEST(the_result_is_the_same_at_any_thread_count)
{
    const Matchup matchup = test_matchup("troll, 3:21", "2 ogre, 3:19", "open");
    Series series = {&matchup, {AI_TACTICAL, AI_CLASSIC}, .seed = 7, .fights = 61, .threads = 1};
    const SeriesResult alone = run(series);
    for (series.threads = 2; series.threads < 100; series.threads *= 6) {
        const SeriesResult shared = run(series);
        assert_int_equal(shared.wins[SIDE_FIRST], alone.wins[SIDE_FIRST]);
        assert_int_equal(shared.rounds, alone.rounds);
    }
    series.seed++;
    assert_int_not_equal(run(series).rounds, alone.rounds);
}

static bool is_always_stopped(void)
{
    return true;
}

TEST(a_fight_of_the_masters_that_is_stopped_does_not_count)
{
    const Matchup matchup = test_matchup("troll", "2 ogre", "open");
    const Series series = {&matchup,
                           {AI_MASTER, AI_TACTICAL},
                           .fights = 4,
                           .threads = 2,
                           .must_stop = is_always_stopped};
    SeriesResult result;
    assert_true(series_run(&series, test_catalogue(), &result, NULL));
    assert_int_equal(result.fights, 0);
    assert_int_equal(result.draws, 0);
}

TEST(wins_follow_the_armies_when_they_change_ends)
{
    const Matchup matchup = test_matchup("monkey", "dracolich", "open");
    assert_int_equal(run((Series){&matchup, .fights = 20, .threads = 2}).wins[SIDE_SECOND], 20);
}

TEST(intervals_are_wilsons)
{
    assert_between(series_interval(50, 100).low, 0.4038, 0.4039);
    assert_between(series_interval(0, 20).high, 0.1611, 0.1612);
    assert_between(series_interval(0, 20).low, 0, 1e-12);
}
