#include "screens/settings/found_mods.h"

#include "audit/audit.h"
#include "content/mod_folder.h"
#include "game/loading.h"
#include "game/preferences.h"

#include <stdlib.h>
#include <string.h>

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

static bool has_fault(const Faults *faults, const Fault *fault)
{
    int index = faults->kept_count;
    while (--index >= 0 && strcmp(faults->kept[index].message, fault->message) != 0) {
    }
    return index >= 0;
}

/* What the earlier mods give without this one is not its fault. */
static void keep_own(Faults *faults, const Faults *earlier)
{
    int own = 0;
    for (int i = 0; i < faults->kept_count; i++) {
        const Fault *fault = &faults->kept[i];
        if (has_fault(earlier, fault)) {
            *(fault->is_warning ? &faults->warning_count : &faults->error_count) -= 1;
        } else {
            faults->kept[own++] = *fault;
        }
    }
    faults->kept_count = own;
}

void mod_review(ModReview *review, const Game *game, const FoundMod *mod)
{
    mod_changes_free(&review->changes);
    mod_folder_blurb(mod->path, review->blurb, sizeof review->blurb);
    Faults earlier = {.wants_remarks = true};
    Faults faults = {.wants_remarks = true};
    ModOrder *order = loading_order(game);
    if (order != NULL) {
        Catalogue *without = loading_try(game, order, mod->name, NULL, &earlier);
        Catalogue *with = loading_try(game, order, mod->name, mod->path, &faults);
        if (without != NULL && with != NULL) {
            review->changes = mod_changes_find(without, with);
            audit_catalogue(with, &faults);
        }
        if (without != NULL && faults.kept_count > 0) {
            audit_catalogue(without, &earlier);
            keep_own(&faults, &earlier);
        }
        catalogue_free(without);
        catalogue_free(with);
    }
    review->error_count = faults.error_count;
    review->warning_count = faults.warning_count;
    loading_list_faults(game, &faults, review->faults, sizeof review->faults);
    faults_free(&earlier);
    faults_free(&faults);
    free(order);
}
