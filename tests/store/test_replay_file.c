#include "store/replay_verify.h"
#include "support/recording.h"
#include "support/test.h"

#include <unistd.h>

enum {
    RANDOM_BATTLES = 40
};

static void assert_load_fails(const char *path, int line, const char *words)
{
    Error error;
    char place[ID_SIZE];
    text_format(place, sizeof place, ", line %d: ", line);
    assert_null(replay_load(path, NULL, &error));
    assert_contains(error.message, place);
    assert_contains(error.message, words);
}

static Recorder *random_battle(int number)
{
    const Catalogue *catalogue = test_catalogue();
    Random random = random_stream(1, PURPOSE_COSMETIC, (uint64_t)number);
    const Map *map = &catalogue->maps[number % catalogue->map_count];
    Matchup matchup = test_matchup(number % 2 == 0 ? "party" : "3:21, 3:19", "5:50", map->id);
    for (int i = 0; i < 5; i++) {
        const Monster *monster =
            &catalogue->monsters[random_below(&random, catalogue->monster_count)];
        assert_true(army_add(&matchup.armies[i % 3 > 0], monster, 1, NULL));
    }
    Recorder *recorder = test_recorder_on(&matchup, random_bits(&random));
    test_play(recorder, TO_THE_END);
    return recorder;
}

static void assert_same_bytes(const char *path, const char *other_path)
{
    char *text = test_read(path);
    char *other = test_read(other_path);
    assert_int_equal(strcmp(text, other), 0);
    free(text);
    free(other);
}

TEST(random_battles_come_back_from_their_files_and_resimulate)
{
    const TestPath path = scratch_path("trip.azr");
    const TestPath again = scratch_path("again.azr");
    int spells = 0;
    for (int number = 0; number < RANDOM_BATTLES; number++) {
        Recorder *recorder = random_battle(number);
        const Replay *fought = recorder_replay(recorder);
        Error error = {""};
        assert_true(replay_save(fought, path.text, NULL));
        Replay *loaded = replay_load(path.text, NULL, &error);
        assert_string_equal(error.message, "");
        assert_int_equal(replay_hash(loaded), replay_hash(fought));
        assert_true(replay_save(loaded, again.text, NULL));
        assert_same_bytes(path.text, again.text);

        Verdict verdict;
        replay_verify(path.text, test_catalogue(), &verdict, &error);
        assert_string_equal(error.message, "");
        assert_string_equal(verdict.difference.message, "");
        assert_true(verdict.is_complete && verdict.is_resimulated);
        assert_int_equal(verdict.outcome.winner, fought->last.winner);
        for (int i = 0; i < loaded->event_count; i++) {
            spells += loaded->events[i].kind == EVENT_SPELL_CAST;
        }
        replay_free(loaded);
        recorder_free(recorder);
    }
    assert_true(spells > RANDOM_BATTLES);
}

TEST(a_file_cut_at_any_byte_plays_as_far_as_it_is_whole)
{
    const TestPath path = test_replay_file("cut.azr", "ogre", "monkey", TO_THE_END);
    char *text = test_read(path.text);
    int line_count = 0;
    for (const char *byte = text; *byte != '\0'; byte++) {
        line_count += *byte == '\n';
    }
    int whole_lines = line_count;
    for (int size = (int)strlen(text) - 1; size >= 0; size--) {
        /* A line that lacks only its line break is still whole. */
        whole_lines -= text[size + 1] == '\n';
        assert_int_equal(truncate(path.text, size), 0);
        bool is_complete = false;
        Replay *replay = replay_load(path.text, &is_complete, NULL);
        if (whole_lines < 2 || text[size] == '\n' || text[size + 1] == '\n') {
            Verdict verdict;
            assert_int_equal(replay_verify(path.text, test_catalogue(), &verdict, NULL),
                             whole_lines >= 1);
        }
        assert_int_equal(is_complete, whole_lines == line_count);
        assert_int_equal(replay == NULL ? NONE : replay->command_count,
                         int_clamp(whole_lines - 2, NONE, line_count - 3));
        replay_free(replay);
    }
    free(text);
}

TEST(a_changed_byte_or_a_lost_line_is_a_wrong_hash)
{
    const TestPath path = test_replay_file("whole.azr", "ogre", "troll", TO_THE_END);
    assert_load_fails(test_tamper(path.text, 1, "Ogre", "Ugre", false).text, 1, "hash is wrong");
    assert_load_fails(test_tamper(path.text, 2, "\"21\"", "\"99\"", false).text, 2,
                      "hash is wrong");
    assert_load_fails(test_tamper(path.text, 3, "100", "10", false).text, 3, "hash is wrong");
    assert_load_fails(test_tamper(path.text, 5, "{", "\n{", false).text, 5, "damaged");

    char *text = test_read(path.text);
    char *opening = strstr(text, "{\"command\"");
    opening[strcspn(opening, "\n") + 1] = '\0';
    const TestPath shorter = test_tamper(path.text, 3, opening, "", false);
    assert_load_fails(shorter.text, 3, "hash is wrong");
    free(text);
}

TEST(what_is_impossible_is_refused_by_line_even_with_good_hashes)
{
    static const char *const cases[][3] = {
        {"[\"turn_began\",", "[\"turn_began\",7,", "who cannot be 7"},
        {"[\"round_began\",1,", "[\"round_began\",2,", "round is out of order"},
        {"[\"round_began\",1,", "[\"sneezed\",1,", "not a kind of event"},
        {"[\"round_began\",1,", "[\"round_began\",1.5,", "missing or out of range"},
        {"\"events\":[[\"stepped\"", "\"events\":[[\"teleported\",0,95,0],[\"stepped\"",
         "x cannot be 95"},
        {"[\"hurt\",", "[\"healed\",0,0,0,0,0,5,900],[\"hurt\",", "do not add up"},
        {"[\"hurt\",", "[\"condition_began\",0,77,0,1,1,0,0],[\"hurt\",", "affect cannot be 77"},
        {"\"command\":\"move\"", "\"command\":\"open\"", "must open the battle"},
        {"\"command\":\"move\"", "\"command\":\"dance\"", "neither a command"},
        {"\"steps\":[", "\"steps\":[8,", "a step is not"},
        {"\"ending\":\"victory\"", "\"ending\":\"stalemate\"", "not what the events lead to"},
        {"\"hp\":\"21\",", "", "column hp: it is missing"},
        {"\"x\":\"", "\"x\":\"9", "column x"},
        {"\"affects\":[{\"id\"", "\"affects\":[{\"was\"", "affect 0 has no id of its own"},
        {"affect=", "affect=no-", "no affect called"},
        {"\"effects\":\"", "\"effects\":\"damage 1; ", "needs a moment"},
        {"\"grid\":[\"", "\"grid\":[\"?", "no terrain has the glyph"},
        {"\"seed\":\"", "\"seed\":\"-", "seed"},
        {"{\"rules\"", "{{\"rules\"", "not JSON"},
    };
    const TestPath path = test_replay_file("whole.azr", "ogre", "troll", TO_THE_END);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const int line = test_line_with(path.text, cases[i][0]);
        const TestPath tampered = test_tamper(path.text, line, cases[i][0], cases[i][1], true);
        assert_load_fails(tampered.text, line, cases[i][2]);
    }
}

TEST(events_that_the_dice_did_not_give_play_but_do_not_verify)
{
    const TestPath path = test_replay_file("whole.azr", "ogre", "troll", TO_THE_END);
    const TestPath tampered = test_tamper(path.text, 2, "\"seed\":\"", "\"seed\":\"7", true);
    Replay *replay = replay_load(tampered.text, NULL, NULL);
    assert_non_null(replay);
    replay_free(replay);
    Verdict verdict;
    Error error;
    assert_false(replay_verify(tampered.text, test_catalogue(), &verdict, &error));
    assert_contains(error.message, "line 3: the events are not what the command leads to");
}

TEST(other_rules_and_unknown_columns_still_play)
{
    const TestPath path = test_replay_file("whole.azr", "ogre", "troll", TO_THE_END);
    TestPath changed = test_tamper(path.text, 2, "\"hp\":", "\"luck\":\"3\",\"hp\":", true);
    changed = test_tamper(changed.text, 2, "\"rules\":", "\"rules\":9", true);
    Verdict verdict;
    assert_true(replay_verify(changed.text, test_catalogue(), &verdict, NULL));
    assert_true(verdict.is_complete);
    assert_false(verdict.is_resimulated);
    assert_contains(verdict.difference.message, "of the rules");
}

TEST(a_newer_format_and_what_is_no_replay_are_refused)
{
    const TestPath path = test_replay_file("whole.azr", "ogre", "troll", TO_THE_END);
    assert_load_fails(test_tamper(path.text, 1, "\"version\":2", "\"version\":3", false).text, 1,
                      "newer version of Azurefire: its format is version 3");
    assert_load_fails(scratch_file("empty.azr", "").text, 1, "not an Azurefire replay");
    assert_load_fails(scratch_file("list.azr", "[1]\n").text, 1, "not an Azurefire replay");
    const int last = test_line_with(path.text, "\"ending\"");
    assert_load_fails(test_tamper(path.text, last, "\n", "\nmore\n", false).text, last + 1,
                      "more after the closing line");
}

TEST(the_limits_are_named)
{
    const TestPath path = test_replay_file("big.azr", "ogre", "troll", 3);
    assert_int_equal(truncate(path.text, (off_t)2 * REPLAY_LINE_MAX), 0);
    assert_load_fails(path.text, 6, "past the limit of 2 MiB");
    assert_int_equal(truncate(path.text, REPLAY_BYTES_MAX + 1), 0);
    Error error;
    assert_null(replay_load(path.text, NULL, &error));
    assert_contains(error.message, "past the limit of 64 MiB");
}

TEST(a_file_sent_through_windows_still_plays)
{
    char *text = test_read(test_replay_file("whole.azr", "ogre", "troll", TO_THE_END).text);
    const size_t size = 2 * strlen(text);
    char *sent = malloc(size);
    text_copy(sent, size, "\xEF\xBB\xBF");
    char *rest = text;
    for (const char *line; (line = text_split(&rest, "\n")) != NULL;) {
        text_append(sent, size, "%s\r\n", line);
    }
    bool is_complete = false;
    replay_free(replay_load(scratch_file("sent.azr", sent).text, &is_complete, NULL));
    assert_true(is_complete);
    free(sent);
    free(text);
}

TEST(a_replay_of_format_version_1_still_plays)
{
    bool is_complete = false;
    Error error = {""};
    Replay *replay =
        replay_load(AZUREFIRE_CHECKOUT "/tests/store/fixtures/replay-1.azr", &is_complete, &error);
    assert_string_equal(error.message, "");
    assert_true(is_complete);
    assert_int_equal(replay->last.winner, SIDE_FIRST);
    assert_int_equal(replay->event_count, 316);
    assert_int_equal(replay_hash(replay), UINT64_C(0xbdf91a4b84724c59));
    replay_free(replay);
}

TEST(a_roll_that_belies_its_result_fails_even_under_other_rules)
{
    static const char *const cases[] = {
        "[\"save_rolled\",0,\"spell\",10,0,15,1],[\"hurt\",",
        "[\"save_rolled\",0,\"spell\",10,5,15,0],[\"hurt\",",
    };
    TestPath path = test_replay_file("whole.azr", "ogre", "troll", TO_THE_END);
    path = test_tamper(path.text, 2, "\"rules\":", "\"rules\":9", true);
    char *text = test_read(path.text);
    path = scratch_file("older.azr", text);
    free(text);
    Verdict verdict;
    Error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const int line = test_line_with(path.text, "[\"hurt\",");
        const TestPath tampered = test_tamper(path.text, line, "[\"hurt\",", cases[i], true);
        assert_false(replay_verify(tampered.text, test_catalogue(), &verdict, &error));
        assert_contains(error.message, "impossible save_rolled event: the roll does not give");
    }
    const int line = test_line_with(path.text, "\"missed\"");
    const TestPath tampered = test_tamper(path.text, line, "\"missed\"", "\"hit\"", true);
    assert_false(replay_verify(tampered.text, test_catalogue(), &verdict, &error));
    assert_contains(error.message, "impossible attacked event: the roll does not give");
}

TEST(bad_json_is_described_as_it_stands_in_the_file)
{
    const TestPath path = test_replay_file("whole.azr", "ogre", "troll", TO_THE_END);
    assert_load_fails(test_tamper(path.text, 3, "]],", "],", true).text, 3,
                      "it is not JSON: ']' expected near ':'");
}
