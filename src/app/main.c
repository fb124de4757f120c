#include "app/loop.h"
#include "base/platform.h"

#include <stdlib.h>

static bool play(Error *error)
{
    char root[PATH_SIZE];
    char save_folder[PATH_SIZE];
    platform_root(root, sizeof root);
    if (!platform_player_folder(save_folder, sizeof save_folder, error)) {
        return false;
    }
    Window window;
    bool is_well = window_open(&window, root, error);
    if (is_well) {
        Game *game = game_create(&(Host){
            .ruler = fonts_ruler(window.painter.fonts),
            .root = root,
            .save_folder = save_folder,
            .date = platform_date,
            .seed = platform_fresh_seed(),
        });
        is_well = game != NULL || error_set(error, "out of memory");
        if (is_well) {
            loop_run(&window, game);
        }
        game_destroy(game);
    }
    window_close(&window);
    return is_well;
}

int main(void)
{
    Error error;
    if (!play(&error)) {
        fprintf(stderr, "azurefire: %s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
