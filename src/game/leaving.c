#include "game/leaving.h"

#include "base/text.h"
#include "game/dialog.h"
#include "game/stack.h"

static void leave(Game *game, const char *title, const char *verb, Deed *deed)
{
    char losses[ERROR_SIZE] = "";
    for (int i = 0; i < game->screen_count; i++) {
        const Screen *screen = game->screens[i];
        const char *loss = screen->type->save != NULL ? screen->type->save(screen->state) : NULL;
        if (loss != NULL) {
            text_append(losses, sizeof losses, "%s%s", losses[0] == '\0' ? "" : "\n\n", loss);
        }
    }
    if (losses[0] == '\0') {
        deed(game);
    } else {
        dialog_confirm_deed(game, (Question){.title = title, .text = losses, .verb = verb}, deed);
    }
}

static void quit(Game *game)
{
    game->has_quit = true;
}

void leaving_quit(Game *game)
{
    leave(game, "Quit without saving?", "Quit anyway", quit);
}

void leaving_for_title(Game *game)
{
    leave(game, "Leave without saving?", "Leave anyway", screen_close_all);
}
