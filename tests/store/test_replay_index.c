#include "store/replay_verify.h"
#include "support/recording.h"
#include "support/test.h"

#include <sys/stat.h>

static ReplayIndex index_of(const char *folder)
{
    ReplayIndex replays;
    assert_true(replay_index_read(scratch_path(folder).text, &replays, NULL));
    return replays;
}

static void date_file(const char *path, const char *date)
{
    assert_int_equal(rename(test_tamper(path, 1, "2026-01-31", date, true).text, path), 0);
}

TEST(the_newest_come_first_and_damaged_files_last)
{
    date_file(test_replay_file("all/a.azr", "party", "monkey", TO_THE_END).text, "2026-03-01");
    date_file(test_replay_file("all/b.azr", "ogre", "troll", 4).text, "2026-02-01");
    scratch_file("all/c.azr", "\xFF\xFE{");
    scratch_file("all/d.azr/inside", "");
    assert_int_equal(mkfifo(scratch_path("all/e.azr").text, 0600), 0);
    scratch_file("all/notes.txt", "");

    ReplayIndex replays = index_of("all");
    assert_int_equal(replays.count, 5);
    const ReplayEntry *entries = replays.entries;
    assert_string_equal(replay_title(&entries[0].facts).text, "The Azure Company against Monkey");
    assert_int_equal(entries[0].outcome.ending, ENDING_VICTORY);
    assert_int_equal(entries[0].outcome.winner, SIDE_FIRST);
    assert_true(entries[0].leaders[SIDE_FIRST].is_doll);
    assert_string_equal(entries[0].leaders[SIDE_SECOND].art, "monkey");
    assert_int_equal(entries[1].outcome.ending, ENDING_NONE);
    for (int i = 2; i < replays.count; i++) {
        assert_false(entries[i].is_readable);
        assert_contains(entries[i].fault.message, "it is not an");
    }
    replay_index_free(&replays);

    char path[PATH_SIZE];
    assert_true(replay_find_unfinished(scratch_path("all").text, path));
    assert_string_equal(file_name(path), "b.azr");
}

TEST(there_is_nothing_to_continue_in_a_missing_folder_or_a_computers_battle)
{
    char path[PATH_SIZE];
    assert_false(replay_find_unfinished(scratch_path("none").text, path));
    const TestPath file = test_replay_file("auto/a.azr", "ogre", "troll", 4);
    const TestPath changed =
        test_tamper(file.text, 1, "\"leader\"", "\"player\":\"classic\",\"leader\"", true);
    assert_int_equal(rename(changed.text, file.text), 0);
    assert_false(replay_find_unfinished(scratch_path("auto").text, path));
}

TEST(any_title_is_kept_as_text_and_the_battle_is_untouched)
{
    static const char *const titles[] = {"Éowyn",          "a/b", "../x", "%s%n", "=1+1",
                                         "\",\"hash\":\"", ""};
    const TestPath path = test_replay_file("Štěpán x/a.azr", "ogre", "troll", TO_THE_END);
    Verdict before;
    assert_true(replay_verify(path.text, test_catalogue(), &before, NULL));
    for (int i = 0; i < COUNT_OF(titles); i++) {
        assert_true(replay_relabel(path.text, titles[i], i % 2 == 0, NULL));
        ReplayIndex replays = index_of("Štěpán x");
        assert_int_equal(replays.count, 1);
        assert_string_equal(replays.entries[0].facts.title, titles[i]);
        assert_int_equal(replays.entries[0].facts.is_favourite, i % 2 == 0);
        replay_index_free(&replays);
        Verdict after;
        assert_true(replay_verify(path.text, test_catalogue(), &after, NULL));
        assert_int_equal(after.hash, before.hash);
    }
}

TEST(a_newer_file_is_not_relabelled)
{
    const char *contents = "{\"format\":\"azurefire-replay\",\"version\":3}\n";
    const TestPath path = scratch_file("newer.azr", contents);
    Error error;
    assert_false(replay_relabel(path.text, "Mine", true, &error));
    assert_contains(error.message, "newer version");
    char *text = test_read(path.text);
    assert_string_equal(text, contents);
    free(text);
}

TEST(an_export_has_a_safe_name_and_overwrites_nothing)
{
    static const char *const names[][2] = {
        {"Éowyn", "Éowyn 2026-01-31.azr"}, {"Éowyn", "Éowyn 2026-01-31 (2).azr"},
        {"a/b", "a b 2026-01-31.azr"},     {"../x", "x 2026-01-31.azr"},
        {"%s%n", "%s%n 2026-01-31.azr"},   {"C:\\*?", "C 2026-01-31.azr"},
    };
    const TestPath path = test_replay_file("kept.azr", "ogre", "monkey", TO_THE_END);
    for (int i = 0; i < COUNT_OF(names); i++) {
        char copy[PATH_SIZE];
        assert_true(replay_relabel(path.text, names[i][0], true, NULL));
        assert_true(replay_export(path.text, scratch_path("sent").text, copy, NULL));
        assert_string_equal(copy + strlen(scratch_path("sent/").text), names[i][1]);
        Verdict verdict;
        assert_true(replay_verify(copy, test_catalogue(), &verdict, NULL));
        assert_true(verdict.is_resimulated && !verdict.facts.is_favourite);
    }
}
