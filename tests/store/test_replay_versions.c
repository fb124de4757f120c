/* A replay of each format that has been released can be used in every way that a new one can. */
#include "store/replay_verify.h"
#include "support/recording.h"
#include "support/test.h"

#define FIXTURES AZUREFIRE_CHECKOUT "/tests/store/fixtures/"

enum {
    OPENING_LINES = 2,
    KEPT_COMMANDS = 9,
};

/* A scratch copy of the first lines of the fixture of version 1. */
static TestPath old_file(const char *name, int line_count)
{
    char *text = test_read(FIXTURES "replay-1.azr");
    char *end = text;
    for (int line = 0; line < line_count && *end != '\0'; line++) {
        end += strcspn(end, "\n") + 1;
    }
    *end = '\0';
    const TestPath path = scratch_file(name, text);
    free(text);
    return path;
}

static void assert_file_has(const char *path, const char *part)
{
    char *text = test_read(path);
    assert_contains(text, part);
    free(text);
}

static Verdict verdict_of(const char *path)
{
    Verdict verdict;
    Error error = {""};
    replay_verify(path, test_catalogue(), &verdict, &error);
    assert_string_equal(error.message, "");
    return verdict;
}

static void assert_finished_under_new_rules(const char *path)
{
    const Verdict verdict = verdict_of(path);
    assert_true(verdict.is_complete);
    assert_false(verdict.is_resimulated);
    assert_contains(verdict.difference.message, "begun under version 1 of the rules");
    assert_file_has(path, "\"version\":2,");
}

TEST(renaming_and_exporting_keep_the_version)
{
    const TestPath path = old_file("named.azr", TO_THE_END);
    const uint64_t hash = verdict_of(path.text).hash;
    TestPath copy;
    assert_true(replay_relabel(path.text, "Old times", true, NULL));
    assert_true(replay_export(path.text, scratch_path("exports").text, copy.text, NULL));
    assert_file_has(path.text, "\"version\":1,");
    assert_file_has(copy.text, "\"version\":1,");
    assert_string_equal(verdict_of(copy.text).facts.title, "Old times");
    assert_int_equal(verdict_of(copy.text).hash, hash);
}

TEST(an_old_battle_that_is_carried_on_keeps_its_past_and_takes_the_new_version)
{
    const TestPath path = old_file("carried.azr", OPENING_LINES + KEPT_COMMANDS);
    assert_true(replay_relabel(path.text, "Half way", true, NULL));
    char *before = test_read(path.text);
    Recorder *recorder = recorder_resume(path.text, NULL);
    assert_int_equal(recorder_replay(recorder)->command_count, KEPT_COMMANDS);
    assert_null(recorder_resume(path.text, NULL));
    test_play(recorder, TO_THE_END);
    recorder_free(recorder);
    assert_finished_under_new_rules(path.text);
    assert_file_has(path.text, strchr(before, '\n'));
    assert_string_equal(verdict_of(path.text).facts.title, "Half way");
    assert_true(verdict_of(path.text).facts.is_favourite);
    free(before);
}

TEST(a_finished_old_battle_is_left_as_it_is)
{
    const TestPath path = old_file("finished.azr", TO_THE_END);
    recorder_free(recorder_resume(path.text, NULL));
    char *fixture = test_read(FIXTURES "replay-1.azr");
    assert_file_has(path.text, fixture);
    free(fixture);
}

TEST(an_old_battle_can_be_taken_over)
{
    Replay *old = replay_load(FIXTURES "replay-1.azr", NULL, NULL);
    Recorder *recorder = recorder_take_over(old, KEPT_COMMANDS, 7, &old->facts, NULL);
    assert_true(recorder_keep_in(recorder, scratch_path("over").text, NULL));
    test_play(recorder, TO_THE_END);
    assert_finished_under_new_rules(recorder_path(recorder));
    recorder_free(recorder);
    replay_free(old);
}

TEST(what_the_first_release_wrote_and_then_refused_plays)
{
    assert_true(verdict_of(FIXTURES "replay-1-huge-bonus.azr").is_complete);
    static const char *const slips[] = {FIXTURES "replay-1-fallen-touch.azr",
                                        FIXTURES "replay-1-stray-charges.azr"};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        assert_true(verdict_of(slips[i]).is_complete);
        Error error;
        const TestPath newer = test_tamper(slips[i], 2, "\"rules\":1", "\"rules\":2", true);
        assert_null(replay_load(newer.text, NULL, &error));
        assert_contains(error.message, "impossible");
    }
}

TEST(the_braziers_of_an_old_battle_are_lit)
{
    Replay *old = replay_load(FIXTURES "replay-1-mid-battle.azr", NULL, NULL);
    assert_int_equal(ground_terrain(map_ground(&old->setup->map), square_at(11, 1))->light, 3);
    assert_int_equal(ground_terrain(map_ground(&old->setup->map), square_at(12, 1))->light, 0);
    replay_free(old);
}

TEST(a_replay_of_format_version_2_plays)
{
    bool is_complete = false;
    Replay *replay = replay_load(FIXTURES "replay-2.azr", &is_complete, NULL);
    assert_true(is_complete);
    assert_int_equal(replay->event_count, 280);
    assert_int_equal(replay_hash(replay), UINT64_C(0x16843e259edeadf8));
    replay_free(replay);
}
