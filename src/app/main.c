#include "app/file_manager.h"
#include "app/loop.h"
#include "base/platform.h"
#include "cli/cli.h"
#include "screens/battle/encounter_battle.h"
#include "screens/replays/theatre.h"
#include "screens/title.h"

static bool play(CliResult *request, Error *error)
{
    char root[PATH_SIZE];
    char save_folder[PATH_SIZE];
    platform_root(root, sizeof root);
    if (!platform_player_folder(save_folder, sizeof save_folder, error)) {
        return false;
    }
    Window window;
    bool is_well = window_open(&window, root, error);
    if (is_well && (request->status == CLI_DONE || window_has_display())) {
        Game *game = game_create(&(Host){
            .ruler = fonts_ruler(window.painter.fonts),
            .root = root,
            .mods = request->mods,
            .mod_count = request->mod_count,
            .save_folder = save_folder,
            .date = platform_date,
            .thread_count = platform_core_count(),
            .open_first = title_open,
            .open_file = theatre_open,
            .show_folder = file_manager_show,
            .seed = request->has_seed ? request->seed : platform_fresh_seed(),
        });
        is_well = game != NULL || error_set(error, "out of memory");
        if (is_well && request->wants_theatre) {
            theatre_show(game, request->replay, request->is_replay_complete, &request->trouble);
            request->replay = NULL;
        }
        if (is_well && request->encounter != NULL) {
            is_well = encounter_battle_open(game, request->encounter, request->difficulty, error);
        }
        if (is_well) {
            is_well = loop_run(&window, game, error);
        }
        game_destroy(game);
    }
    window_close(&window);
    return is_well;
}

int main(int argc, char *argv[])
{
    platform_survive_file_limit();
    CliResult request = cli_run(argc, argv, stdout, stderr);
    Error error;
    /* A window that was only to repeat a failure is not missed. */
    if (request.wants_window && !play(&request, &error) && request.status == CLI_DONE) {
        fprintf(stderr, "azurefire: %s\n", error.message);
        request.status = CLI_FAILED;
    }
    replay_free(request.replay);
    return (int)request.status;
}
