#include "game/found_mods.h"

#include "content/mod_folder.h"
#include "game/loading.h"
#include "game/preferences.h"

#include <stdlib.h>

int found_mods_find(const FoundMods *found, const char *name)
{
    int index = found->count;
    while (--index >= 0 && !mod_names_equal(found->mods[index].name, name)) {
    }
    return index;
}

/* NULL if the list is full, or has a mod of that name. */
static FoundMod *add(FoundMods *found, const char *path)
{
    FoundMod mod = {.place = NONE};
    mod_name(path, mod.name);
    text_copy(mod.path, sizeof mod.path, path);
    if (found_mods_find(found, mod.name) != NONE) {
        return NULL;
    }
    if (found->count == FOUND_MODS_MAX) {
        found->is_cut_short = true;
        return NULL;
    }
    found->mods[found->count] = mod;
    return &found->mods[found->count++];
}

static int place_in(const Settings *settings, const char *name)
{
    int place = settings->mod_count;
    while (--place >= 0 && !mod_names_equal(settings->mods[place], name)) {
    }
    return place;
}

static void add_wanted(FoundMods *found, const Game *game)
{
    const Catalogue *catalogue = game_catalogue(game);
    ModOrder *order = loading_order(game);
    for (int i = 0; order != NULL && i < order->count; i++) {
        FoundMod *mod = add(found, order->paths[i]);
        if (mod == NULL) {
            continue;
        }
        const ModState unused = platform_is_folder(mod->path) ? MOD_FAULTY : MOD_MISSING;
        mod->state =
            catalogue != NULL && mods_have(&catalogue->mods, mod->name) ? MOD_IN_USE : unused;
        if (i < order->count - game_host(game)->mod_count) {
            mod->place = place_in(game_settings(game), mod->name);
        }
    }
    free(order);
}

static void add_all_in(FoundMods *found, const char *home, const char *mods)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s", home, mods);
    NameList folders;
    platform_list(path, "", &folders, NULL);
    for (int i = 0; i < folders.count; i++) {
        text_format(path, sizeof path, "%s/%s/%s", home, mods, folders.names[i]);
        if (platform_is_folder(path) && !mod_folder_is_litter(folders.names[i])) {
            add(found, path);
        }
    }
    name_list_free(&folders);
}

void found_mods_read(FoundMods *found, const Game *game)
{
    found->count = 0;
    found->is_cut_short = false;
    add_wanted(found, game);
    add_all_in(found, game_host(game)->save_folder, MODS_OF_PLAYER);
    add_all_in(found, game_host(game)->root, MODS_SHIPPED);
}
