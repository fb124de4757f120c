/* A replay, with its hashes made good: listed, verified, watched, and taken over at its last
 * command, so that the rules run on whatever rows and events the file brought. */
#include "fuzz/harness.h"

#include "store/replay_verify.h"
#include "support/reseal.h"
#include "view/view.h"

enum {
    TICKS_MAX = 2000
};

static void watch(const Replay *replay)
{
    static View view;
    const Box screen = {0, 0, 1280, 720};
    view_open(&view, replay, screen);
    view.tempo = TEMPO_FAST;
    for (int i = 0; i < TICKS_MAX && !view_has_reached(&view, replay->event_count); i++) {
        view_tick(&view, replay->event_count, screen);
    }
    view_seek(&view, replay->event_count / 2);
    view_release(&view);
    memset(&view, 0, sizeof view);
}

static TestPath write_resealed(const uint8_t *data, size_t size)
{
    char *text = malloc(size + 1);
    fuzz_require(text != NULL, "there is memory", NULL);
    memcpy(text, data, size);
    test_reseal(text, size);
    platform_make_folder(scratch_path("replays").text, NULL);
    const TestPath path = fuzz_file("replays/input.azr", text, size);
    free(text);
    return path;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const TestPath path = write_resealed(data, size);
    ReplayIndex replays;
    Error error;
    fuzz_require(replay_index_read(scratch_path("replays").text, &replays, &error),
                 "no file blocks the list", &error);
    replay_index_free(&replays);

    Replay *replay = replay_load(path.text, NULL, &error);
    if (replay != NULL) {
        Verdict verdict;
        replay_verify(path.text, fuzz_catalogue(), &verdict, &error);
        watch(replay);
        fuzz_fight_on(recorder_take_over(replay, replay->command_count, 1, &replay->facts, NULL));
    }
    replay_free(replay);
    return 0;
}
