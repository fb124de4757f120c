#include "store/replay_verify.h"
#include "support/recording.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static Recorder *kept_battle(const char *folder, int command_count, TestPath *path)
{
    Recorder *recorder = test_recorder("2 ogre, 3:21", "troll, 3:19", 4);
    assert_true(recorder_keep_in(recorder, scratch_path(folder).text, NULL));
    test_play(recorder, command_count);
    text_copy(path->text, sizeof path->text, recorder_path(recorder));
    return recorder;
}

static Verdict verdict_of(const char *path)
{
    Verdict verdict;
    Error error = {""};
    replay_verify(path, test_catalogue(), &verdict, &error);
    assert_string_equal(error.message, "");
    assert_true(verdict.is_resimulated);
    return verdict;
}

static size_t size_of(const char *path)
{
    char *text = test_read(path);
    const size_t size = strlen(text);
    free(text);
    return size;
}

TEST(the_file_holds_each_command_as_soon_as_it_is_run)
{
    TestPath path;
    Recorder *recorder = kept_battle("each", 0, &path);
    const Replay *replay = recorder_replay(recorder);
    while (!battle_is_over(&replay->last)) {
        test_play(recorder, 1);
        const Verdict verdict = verdict_of(path.text);
        assert_int_equal(verdict.hash, replay_hash(replay));
        assert_int_equal(verdict.is_complete, battle_is_over(&replay->last));
    }
    assert_null(recorder_trouble(recorder));
    recorder_free(recorder);
}

TEST(a_refused_command_leaves_no_trace)
{
    TestPath path;
    Recorder *recorder = kept_battle("refused", 1, &path);
    const size_t size = size_of(path.text);
    assert_int_not_equal(recorder_submit(recorder, &(Command){.kind = COMMAND_OPEN}), ALLOWED);
    assert_int_equal(recorder_replay(recorder)->command_count, 1);
    assert_int_equal(size_of(path.text), size);
    recorder_free(recorder);
}

TEST(undo_takes_a_plain_move_out_of_the_battle_and_the_file)
{
    static Battle before;
    TestPath path;
    Recorder *recorder = kept_battle("undo", 1, &path);
    assert_false(recorder_can_undo(recorder));
    const Battle *battle = &recorder_referee(recorder)->battle;
    const size_t size = size_of(path.text);
    battle_copy(&before, battle);
    Refusal refusal = REFUSED_BLOCKED;
    for (uint8_t step = 0; refusal != ALLOWED && step < DIRECTION_COUNT; step++) {
        refusal =
            recorder_submit(recorder, &(Command){COMMAND_MOVE, .step_count = 1, .steps = {step}});
    }
    assert_true(recorder_can_undo(recorder));
    recorder_undo(recorder);
    assert_true(battle_equal(battle, &before));
    assert_int_equal(size_of(path.text), size);

    assert_int_equal(recorder_submit(recorder, &(Command){.kind = COMMAND_END_TURN}), ALLOWED);
    assert_false(recorder_can_undo(recorder));
    test_play(recorder, TO_THE_END);
    assert_true(verdict_of(path.text).is_complete);
    recorder_free(recorder);
}

TEST(a_battle_killed_in_the_middle_of_a_line_resumes_with_its_own_dice)
{
    TestPath path;
    recorder_free(kept_battle("resume", TO_THE_END, &path));
    char *whole = test_read(path.text);
    const size_t size = strlen(whole);
    const size_t opening = (size_t)(strstr(whole, "{\"command\"") - whole);
    const size_t cuts[] = {opening - 1,          opening,  opening + 9,
                           (opening + size) / 2, size - 9, size - 1};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        assert_int_equal(truncate(path.text, (off_t)cuts[i]), 0);
        Recorder *recorder = recorder_resume(path.text, NULL);
        assert_non_null(recorder);
        test_play(recorder, TO_THE_END);
        recorder_free(recorder);
        char *resumed = test_read(path.text);
        assert_int_equal(strcmp(resumed, whole), 0);
        free(resumed);
    }
    free(whole);
}

TEST(two_games_never_share_a_file)
{
    TestPath path;
    TestPath other_path;
    Recorder *recorder = kept_battle("two", 2, &path);
    Recorder *other = kept_battle("two", 5, &other_path);
    assert_string_not_equal(path.text, other_path.text);
    Error error;
    assert_null(recorder_resume(path.text, &error));
    assert_contains(error.message, "in use");
    assert_false(replay_relabel(path.text, "Mine", true, NULL));
    assert_false(replay_delete(path.text, NULL));
    assert_int_equal(verdict_of(path.text).command_count, 2);
    recorder_free(recorder);
    recorder_free(other);
    assert_true(replay_delete(path.text, NULL));
}

TEST(taking_over_keeps_the_past_and_rolls_new_dice)
{
    TestPath path;
    Recorder *first = kept_battle("over", TO_THE_END, &path);
    const Replay *replay = recorder_replay(first);
    const uint64_t hash = replay_hash(replay);
    Recorder *second = recorder_take_over(replay, 6, 99, &replay->facts, NULL);
    assert_int_equal(recorder_replay(second)->event_count, replay_position_after(replay, 6));
    recorder_free(first);

    assert_true(recorder_keep_in(second, scratch_path("over").text, NULL));
    test_play(second, TO_THE_END);
    const Verdict verdict = verdict_of(recorder_path(second));
    assert_true(verdict.is_complete);
    assert_int_not_equal(verdict.hash, hash);
    assert_int_equal(verdict_of(path.text).hash, hash);
    recorder_free(second);
}

/* The battle's file is whole after the next command, and is still held. */
static void assert_regained(Recorder *recorder, const char *path)
{
    test_play(recorder, 1);
    assert_null(recorder_trouble(recorder));
    assert_int_equal(verdict_of(path).hash, replay_hash(recorder_replay(recorder)));
    assert_null(recorder_resume(path, NULL));
}

TEST(a_file_that_is_deleted_or_moved_from_outside_is_written_again)
{
    TestPath path;
    Recorder *recorder = kept_battle("gone", 3, &path);
    assert_int_equal(remove(path.text), 0);
    assert_regained(recorder, path.text);
    assert_int_equal(rename(path.text, scratch_path("moved.azr").text), 0);
    assert_regained(recorder, path.text);
    assert_int_equal(verdict_of(scratch_path("moved.azr").text).command_count, 4);
    assert_int_equal(rename(scratch_path("gone").text, scratch_path("elsewhere").text), 0);
    assert_regained(recorder, path.text);
    assert_int_equal(remove(path.text), 0);
    recorder_free(recorder);
    assert_int_equal(verdict_of(path.text).command_count, 6);
}

TEST(what_replaces_the_file_is_set_aside_unless_it_is_an_older_copy)
{
    TestPath path;
    const TestPath aside = scratch_path("usurped/Set aside.azr");
    Recorder *recorder = kept_battle("usurped", 2, &path);
    char *backup = test_read(path.text);
    test_play(recorder, 2);
    assert_true(file_replace(path.text, backup, strlen(backup), NULL));
    free(backup);
    assert_regained(recorder, path.text);
    assert_false(platform_exists(aside.text));

    const TestPath other = test_replay_file("other.azr", "ogre", "troll", TO_THE_END);
    const uint64_t hash = verdict_of(other.text).hash;
    assert_int_equal(rename(other.text, path.text), 0);
    assert_regained(recorder, path.text);
    assert_int_equal(verdict_of(aside.text).hash, hash);

    FILE *in_place = fopen(path.text, "wb");
    fputs("notes", in_place);
    fclose(in_place);
    assert_regained(recorder, path.text);
    assert_int_equal(size_of(scratch_path("usurped/Set aside (2).azr").text), strlen("notes"));
    recorder_free(recorder);
}

TEST(only_a_replay_that_nobody_needs_may_be_replaced)
{
    TestPath path;
    Error error;
    Recorder *recorder = kept_battle("needed", 2, &path);
    assert_false(replay_may_replace(path.text, &error));
    assert_contains(error.message, "in use");
    recorder_free(recorder);
    assert_false(replay_may_replace(path.text, &error));
    assert_contains(error.message, "unfinished battle");
    recorder = recorder_resume(path.text, NULL);
    test_play(recorder, TO_THE_END);
    recorder_free(recorder);
    assert_true(replay_may_replace(path.text, NULL));
    assert_true(replay_may_replace(scratch_file("blank.azr", "").text, NULL));
    assert_true(replay_may_replace(scratch_path("free.azr").text, NULL));
    assert_false(replay_may_replace(scratch_file("table.azr", "id,hp\n").text, NULL));
}

/* Returns the limit that there was. */
static rlim_t limit_files_to(rlim_t size)
{
    struct rlimit old;
    getrlimit(RLIMIT_FSIZE, &old);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, old.rlim_max});
    return old.rlim_cur;
}

TEST(a_full_disk_is_reported_and_the_file_catches_up_later)
{
    TestPath path;
    Recorder *recorder = kept_battle("full", 2, &path);
    const rlim_t usual = limit_files_to(size_of(path.text) + 20);
    test_play(recorder, 3);
    limit_files_to(usual);
    assert_contains(recorder_trouble(recorder), "cannot write");
    assert_int_equal(verdict_of(path.text).command_count, 2);

    test_play(recorder, 1);
    assert_null(recorder_trouble(recorder));
    assert_int_equal(verdict_of(path.text).command_count, 6);
    recorder_free(recorder);
}

TEST(with_nowhere_to_save_the_battle_is_still_fought)
{
    Recorder *recorder = test_recorder("ogre", "troll", 1);
    Error error;
    assert_false(recorder_keep_in(recorder, scratch_file("not-a-folder", "").text, &error));
    assert_contains(error.message, "cannot make the folder");
    test_play(recorder, TO_THE_END);
    assert_true(battle_is_over(&recorder_replay(recorder)->last));
    assert_string_equal(recorder_path(recorder), "");
    recorder_free(recorder);
}

TEST(a_disk_that_is_full_from_first_to_last_is_left_no_empty_file)
{
    Recorder *recorder = test_recorder("ogre", "troll", 1);
    const rlim_t usual = limit_files_to(0);
    const bool is_kept = recorder_keep_in(recorder, scratch_path("brim").text, NULL);
    TestPath path;
    text_copy(path.text, sizeof path.text, recorder_path(recorder));
    const bool was_made = platform_is_file(path.text);
    recorder_free(recorder);
    limit_files_to(usual);
    assert_true(was_made && !is_kept);
    assert_false(platform_exists(path.text));
}
