#include "fuzz/harness.h"

#include "battle/narration.h"
#include "party/sheet.h"
#include "store/replay_file.h"

enum {
    COMMANDS_MAX = 48
};

_Noreturn void fuzz_fail(const char *promise, const Error *error)
{
    fprintf(stderr, "Not so: %s. %s\n", promise, error != NULL ? error->message : "");
    abort();
}

TestPath fuzz_file(const char *name, const void *bytes, size_t size)
{
    const TestPath path = scratch_path(name);
    FILE *file = fopen(path.text, "wb");
    fuzz_require(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
                 "the scratch folder can be written", NULL);
    return path;
}

const Catalogue *fuzz_catalogue(void)
{
    static Catalogue *catalogue;
    if (catalogue == NULL) {
        Faults faults = {0};
        catalogue = catalogue_open((Folders){0}, &faults);
        faults_free(&faults);
        fuzz_require(catalogue != NULL, "the data is sound", NULL);
    }
    return catalogue;
}

static void narrate(const Replay *replay)
{
    Battle battle;
    replay_seek(replay, 0, &battle);
    for (int i = 0; i < replay->event_count; i++) {
        Narration line;
        narrate_event(&battle, &replay->events[i], NARRATE_FULL, &line);
        battle_apply(&battle, &replay->events[i]);
    }
}

static void check_round_trip(const Replay *replay)
{
    const TestPath path = scratch_path("fought.azr");
    Error error;
    fuzz_require(replay_save(replay, path.text, &error), "a battle can be saved", &error);
    Replay *loaded = replay_load(path.text, NULL, &error);
    fuzz_require(loaded != NULL, "a saved battle can be read", &error);
    fuzz_require(replay_hash(loaded) == replay_hash(replay), "it has the same events", NULL);
    replay_free(loaded);
}

void fuzz_fight_on(Recorder *recorder)
{
    if (recorder == NULL) {
        return;
    }
    const Referee *referee = recorder_referee(recorder);
    for (int i = 0; i < COMMANDS_MAX && !battle_is_over(&referee->battle); i++) {
        const Command command =
            ai_decide((AiKind)(referee->battle.round % AI_FIGHTER_COUNT), referee);
        const Refusal refusal = recorder_submit(recorder, &command);
        if (refusal != ALLOWED) {
            Error error;
            error_set(&error, "%s: %s", command_words.words[command.kind], refusal_text(refusal));
            fuzz_require(false, "the computer's command is accepted", &error);
        }
    }
    check_round_trip(recorder_replay(recorder));
    narrate(recorder_replay(recorder));
    recorder_free(recorder);
}

void fuzz_fight(Setup *setup)
{
    fuzz_fight_on(setup != NULL ? recorder_start(setup, 1, &(ReplayFacts){0}, NULL) : NULL);
}

void fuzz_use_party(const Catalogue *catalogue, const Party *party)
{
    for (int i = 0; i < party->count; i++) {
        Sheet sheet;
        sheet_make(&sheet, catalogue, party->rules, &party->heroes[i], NULL);
    }
    Matchup matchup = {.armies[SIDE_FIRST].party = *party,
                       .map = catalogue_map(catalogue, "duelling-floor", NULL),
                       .terms = USUAL_TERMS};
    army_add(&matchup.armies[SIDE_SECOND], catalogue_monster(catalogue, "troll", NULL), 1, NULL);
    fuzz_fight(matchup_setup(&matchup, catalogue, false, NULL));
}
