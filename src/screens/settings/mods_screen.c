#include "screens/settings/mods_screen.h"

#include "content/mod_folder.h"
#include "content/mod_starter.h"
#include "game/dialog.h"
#include "game/loading.h"
#include "game/preferences.h"
#include "screens/settings/mods_view.h"

#include <string.h>

static void select_row(ModsPage *page, const Game *game, int row)
{
    page->selected = int_max(0, int_min(row, page->found.count - 1));
    if (page->found.count > 0) {
        mod_review(&page->review, game, &page->found.mods[page->selected]);
    }
}

/* Reads the list again, and selects the mod of that name. */
static void refresh(ModsPage *page, Game *game, const char *name)
{
    char wanted[NAME_SIZE];
    text_copy(wanted, sizeof wanted, name);
    found_mods_read(&page->found, game);
    select_row(page, game, found_mods_find(&page->found, wanted));
    screen_focus(game, MODS_SELECT, page->selected);
}

/* The page itself shows what is wrong with each mod. */
static void reload(ModsPage *page, Game *game, const char *name)
{
    Faults faults = {0};
    loading_read(game, &faults);
    refresh(page, game, name);
    if (game_catalogue(game) == NULL) {
        loading_report(game, &faults);
    } else if (faults.error_count > 0) {
        screen_notice(game, "A mod was left out");
    }
    faults_free(&faults);
}

/* Turns the mod on, as the last, if `place` is NONE; otherwise turns it off. */
static void switch_mod(ModsPage *page, Game *game, const char *name, int place)
{
    Settings settings = *game_settings(game);
    if (place != NONE) {
        memmove(settings.mods + place, settings.mods + place + 1,
                (size_t)(--settings.mod_count - place) * sizeof *settings.mods);
    } else if (settings.mod_count < MODS_MAX) {
        text_copy(settings.mods[settings.mod_count++], NAME_SIZE, name);
    }
    preferences_change(game, &settings);
    reload(page, game, name);
}

static void move_mod(ModsPage *page, Game *game, const FoundMod *mod, int step)
{
    const Settings *old = game_settings(game);
    Settings settings = *old;
    text_copy(settings.mods[mod->place], NAME_SIZE, old->mods[mod->place + step]);
    text_copy(settings.mods[mod->place + step], NAME_SIZE, old->mods[mod->place]);
    preferences_change(game, &settings);
    reload(page, game, mod->name);
}

static void create_mod(ModsPage *page, Game *game, const char *typed)
{
    const Host *host = game_host(game);
    char name[NAME_SIZE];
    text_to_id(name, sizeof name, typed);
    char path[PATH_SIZE];
    Error error;
    if (name[0] == '\0') {
        error_set(&error, "Its name needs a letter or a digit.");
    } else if (mod_folder_find(host->save_folder, host->root, name, path) ||
               found_mods_find(&page->found, name) != NONE) {
        error_set(&error, "There is a mod called %s already.", name);
    } else if (mod_starter_write(path, &error)) {
        switch_mod(page, game, name, NONE);
        return;
    }
    dialog_failure(game, "The mod was not made", error.message, NULL);
}

static void show_mods_folder(Game *game)
{
    char path[PATH_SIZE];
    Error error;
    if (mod_folder_make_home(game_host(game)->save_folder, path, &error)) {
        dialog_show_folder(game, path);
    } else {
        dialog_failure(game, "There is no mods folder", error.message, NULL);
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    ModsPage *page = state;
    const FoundMod *mod = &page->found.mods[page->selected];
    switch ((ModsAction)activation->action) {
    case MODS_SELECT:
        if (activation->argument != page->selected) {
            select_row(page, game, activation->argument);
        }
        break;
    case MODS_SWITCH:
        switch_mod(page, game, mod->name, mod->place);
        break;
    case MODS_MOVE:
        move_mod(page, game, mod, activation->argument);
        break;
    case MODS_RELOAD:
        screen_notice(game, "Reloaded");
        reload(page, game, mod->name);
        break;
    case MODS_ASK_NAME:
        dialog_prompt(game, (Question){"Name the mod", NULL, "Make it", MODS_CREATE, 0}, "",
                      NAME_CHARACTERS_MAX);
        break;
    case MODS_CREATE:
        create_mod(page, game, activation->text);
        break;
    case MODS_SHOW_MOD:
        dialog_show_folder(game, mod->path);
        break;
    case MODS_SHOW_FOLDER:
        show_mods_folder(game);
        break;
    case MODS_CLOSE:
        screen_close(game);
        break;
    }
}

static void release(void *state)
{
    mod_changes_free(&((ModsPage *)state)->review.changes);
}

static const ScreenType MODS_SCREEN = {
    .name = "mods",
    .state_size = sizeof(ModsPage),
    .describe = mods_view_describe,
    .act = act,
    .release = release,
};

void mods_screen_open(Game *game)
{
    ModsPage *page = screen_push(game, &MODS_SCREEN);
    if (page != NULL) {
        reload(page, game, "");
    }
}
