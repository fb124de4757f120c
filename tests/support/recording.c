#include "support/recording.h"

#include "support/reseal.h"

enum {
    PARTY_LEVEL = 7
};

static void fill_army(Army *army, const char *side)
{
    Error error;
    const bool sound =
        strcmp(side, "party") == 0
            ? party_ready(test_catalogue(), &army->party, &error) &&
                  party_set_level(test_catalogue(), &army->party, PARTY_LEVEL, &error)
            : army_parse(army, test_catalogue(), side, NULL, &error);
    assert_string_equal(sound ? "" : error.message, "");
}

Matchup test_matchup(const char *first, const char *second, const char *map)
{
    Matchup matchup = {.map = catalogue_map(test_catalogue(), map, NULL), .terms = USUAL_TERMS};
    assert_non_null(matchup.map);
    fill_army(&matchup.armies[SIDE_FIRST], first);
    fill_army(&matchup.armies[SIDE_SECOND], second);
    return matchup;
}

Recorder *test_recorder_on(const Matchup *matchup, uint64_t seed)
{
    ReplayFacts facts = {.date = "2026-01-31 18:05:09",
                         .sides[SIDE_SECOND].player = PLAYER_CLASSIC};
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        army_name(&matchup->armies[side], facts.sides[side].name, sizeof facts.sides[side].name);
    }
    Setup *setup = matchup_setup(matchup, test_catalogue(), false, NULL);
    assert_non_null(setup);
    Recorder *recorder = recorder_start(setup, seed, &facts, NULL);
    assert_non_null(recorder);
    return recorder;
}

Recorder *test_recorder(const char *first, const char *second, uint64_t seed)
{
    const Matchup matchup = test_matchup(first, second, "open");
    return test_recorder_on(&matchup, seed);
}

void test_play(Recorder *recorder, int command_count)
{
    const Referee *referee = recorder_referee(recorder);
    for (int i = 0; i < command_count && !battle_is_over(&referee->battle); i++) {
        const Command command = ai_decide(AI_CLASSIC, referee);
        assert_int_equal(recorder_submit(recorder, &command), ALLOWED);
    }
}

TestPath test_replay_file(const char *name, const char *first, const char *second,
                          int command_count)
{
    const TestPath path = scratch_file(name, "");
    Recorder *recorder = test_recorder(first, second, 1);
    test_play(recorder, command_count);
    assert_true(replay_save(recorder_replay(recorder), path.text, NULL));
    recorder_free(recorder);
    return path;
}

char *test_read(const char *path)
{
    char *text = file_read(path, REPLAY_BYTES_MAX, NULL, NULL);
    assert_non_null(text);
    return text;
}

TestPath test_tamper(const char *path, int line, const char *old, const char *replacement,
                     bool reseals)
{
    char *text = test_read(path);
    const char *start = text;
    for (int number = 1; number < line && *start != '\0'; number++) {
        start += strcspn(start, "\n") + 1;
    }
    const char *found = strstr(start, old);
    assert_true(found != NULL && found <= start + strcspn(start, "\n"));
    const size_t size = strlen(text) + strlen(replacement) + 1;
    char *changed = malloc(size);
    text_format(changed, size, "%.*s%s%s", (int)(found - text), text, replacement,
                found + strlen(old));
    if (reseals) {
        test_reseal(changed, strlen(changed));
    }
    const TestPath tampered = scratch_file("tampered.azr", changed);
    free(changed);
    free(text);
    return tampered;
}

int test_line_with(const char *path, const char *text)
{
    char *whole = test_read(path);
    const char *found = strstr(whole, text);
    assert_non_null(found);
    int line = 1;
    for (const char *byte = whole; byte < found; byte++) {
        line += *byte == '\n';
    }
    free(whole);
    return line;
}
