/* Times opening, seeking in and listing replays. Usage: replay_bench EMPTY-FOLDER */
#include "long_fight.h"
#include "measure.h"
#include "store/replay_index.h"
#include "view/view.h"

#include <math.h>

enum {
    LISTED = 1000,
    SEEK_STEP = 499,
};

static bool time_playing(const char *path, Error *error)
{
    double start = cpu_milliseconds();
    Replay *replay = replay_load(path, NULL, error);
    if (replay == NULL) {
        return false;
    }
    static View view;
    view_open(&view, replay, (Box){0, 0, LAYOUT_WIDTH, LAYOUT_HEIGHT});
    report("Opening a long replay", cpu_milliseconds() - start, "ms", "target under 300; %d events",
           replay->event_count);
    double slowest = 0;
    for (int position = replay->event_count; position >= 0; position -= SEEK_STEP) {
        start = cpu_milliseconds();
        view_seek(&view, position);
        slowest = fmax(slowest, cpu_milliseconds() - start);
    }
    report("The slowest seek in it", slowest, "ms", "target under 5");
    view_release(&view);
    replay_free(replay);
    return true;
}

static bool time_listing(const char *folder, Error *error)
{
    ReplayIndex replays;
    const double start = cpu_milliseconds();
    if (!replay_index_read(folder, &replays, error)) {
        return false;
    }
    report("Listing replays", cpu_milliseconds() - start, "ms", "target under 100; %d files",
           replays.count);
    replay_index_free(&replays);
    return true;
}

static bool measure(const Catalogue *catalogue, const char *folder, Error *error)
{
    Recorder *recorder =
        fight_of_trolls(catalogue, CREATURES_MAX / SIDE_COUNT, LONG_FIGHT_EVENTS, error);
    bool sound = recorder != NULL && recorder_keep_in(recorder, folder, error) &&
                 time_playing(recorder_path(recorder), error);
    recorder_free(recorder);

    recorder = sound ? fight_of_trolls(catalogue, 1, LONG_FIGHT_EVENTS / LISTED, error) : NULL;
    sound = recorder != NULL;
    for (int i = 1; sound && i < LISTED; i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/short-%d" REPLAY_SUFFIX, folder, i);
        sound = replay_save(recorder_replay(recorder), path, error);
    }
    recorder_free(recorder);
    return sound && time_listing(folder, error);
}

int main(int argc, char *argv[])
{
    if (argc != 2) {
        fputs("Usage: replay_bench EMPTY-FOLDER\n", stderr);
        return EXIT_FAILURE;
    }
    Catalogue *catalogue = require_catalogue();
    Error error;
    require(measure(catalogue, argv[1], &error), &error);
    catalogue_free(catalogue);
    return EXIT_SUCCESS;
}
