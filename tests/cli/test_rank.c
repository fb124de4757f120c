#include "support/console.h"
#include "support/content.h"
#include "support/test.h"

#include "base/text.h"

TEST(the_ranking_is_best_first_at_any_thread_count)
{
    json_t *one = json_incref(
        run_json("rank", "--ai", "classic", "--fights", "2", "--seed", "5", "--threads", "1"));
    const json_t *ranking = json_object_get(one, "ranking");
    const int count = test_catalogue()->listed_monster_count;
    assert_int_equal(json_array_size(ranking), count);
    const char *last_published = "";
    double above = 1;
    for (size_t i = 0; i < json_array_size(ranking); i++) {
        int rank = 0;
        int wins = 0;
        int losses = 0;
        int draws = 0;
        double score = 0;
        assert_int_equal(json_unpack(json_array_get(ranking, i), "{s:i, s:f, s:i, s:i, s:i}",
                                     "rank", &rank, "score", &score, "wins", &wins, "losses",
                                     &losses, "draws", &draws),
                         0);
        assert_int_equal(rank, i + 1);
        assert_int_equal(wins + losses + draws, 2 * (count - 1));
        assert_float_equal(score, ((wins + draws / 2.0) / (2 * (count - 1))), 1e-6);
        assert_true(score <= above);
        above = score;
        const char *key = json_string_value(json_object_get(json_array_get(ranking, i), "key"));
        last_published = strchr(key, ':') != NULL ? key : last_published;
    }
    assert_string_equal(last_published, "2:6");
    assert_true(json_equal(one, run_json("rank", "--ai", "classic", "--fights", "2", "--seed", "5",
                                         "--threads", "3")));
    json_decref(one);
}

TEST(a_csv_ranking_holds_no_formula_and_no_key)
{
    scratch_file("mod/monsters.tsv", "id\tlike\tname\nsum\togre\t=1+1 \"x\"\n");
    const TestPath mod = scratch_path("mod");
    const Printed *printed =
        run_cli("rank", "--csv", "--ai", "classic", "--fights", "1", "--mod", mod.text);
    assert_int_equal(printed->result.status, CLI_DONE);
    assert_contains(printed->out, ",sum,\"'=1+1 \"\"x\"\"\",");
    assert_memory_equal(printed->out, "\xEF\xBB\xBFrank,id,", strlen("\xEF\xBB\xBFrank,id,"));
    assert_null(strchr(printed->out, ':'));
    const int count = test_catalogue()->listed_monster_count + 1;
    char pairs[ID_SIZE];
    text_format(pairs, sizeof pairs, "%d pairs", count * (count - 1) / 2);
    assert_contains(printed->err, pairs);
}

TEST(bad_options_are_bad_usage)
{
    assert_refused(run_cli("rank", "--ai", "clever"), CLI_MISUSED, "clever");
    assert_refused(run_cli("rank", "--csv", "--json"), CLI_MISUSED, "--csv");
}
