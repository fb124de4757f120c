#include "game/loading.h"

#include "content/mod_folder.h"
#include "game/dialog.h"
#include "game/stack.h"

#include <stdlib.h>
#include <string.h>

enum {
    REPORT_SIZE = 16 * 1024
};

/* The game's data folder, and then mods. */
typedef struct {
    char data[PATH_SIZE];
    const char *paths[2 * MODS_MAX + 2];
    int count;
} Layers;

static bool is_called(const char *path, const char *name)
{
    char own[NAME_SIZE];
    mod_name(path, own);
    return mod_names_equal(own, name);
}

static bool is_on_command_line(const Host *host, const char *name)
{
    for (int i = 0; i < host->mod_count; i++) {
        char path[PATH_SIZE];
        mod_folder_resolve(host->save_folder, host->root, host->mods[i], path);
        if (is_called(path, name)) {
            return true;
        }
    }
    return false;
}

ModOrder *loading_order(const Game *game)
{
    const Host *host = &game->host;
    const Settings *settings = game_settings(game);
    ModOrder *order = calloc(1, sizeof *order);
    for (int i = 0; order != NULL && i < settings->mod_count; i++) {
        if (!is_on_command_line(host, settings->mods[i])) {
            mod_folder_find(host->save_folder, host->root, settings->mods[i],
                            order->paths[order->count++]);
        }
    }
    for (int i = 0; order != NULL && i < int_min(host->mod_count, MODS_MAX); i++) {
        mod_folder_resolve(host->save_folder, host->root, host->mods[i],
                           order->paths[order->count++]);
    }
    return order;
}

static void begin(Layers *layers, const Game *game)
{
    text_format(layers->data, sizeof layers->data, "%s/data", game->host.root);
    layers->paths[0] = layers->data;
    layers->count = 1;
}

static Catalogue *load(const Layers *layers, Faults *faults)
{
    return catalogue_load((Folders){layers->paths, layers->count}, faults);
}

Catalogue *loading_try(const Game *game, const ModOrder *order, const char *name, const char *last,
                       Faults *faults)
{
    Layers layers;
    begin(&layers, game);
    for (int i = 0; i < order->count && !is_called(order->paths[i], name); i++) {
        char own[NAME_SIZE];
        mod_name(order->paths[i], own);
        if (game->catalogue != NULL && mods_have(&game->catalogue->mods, own)) {
            layers.paths[layers.count++] = order->paths[i];
        }
    }
    if (last != NULL) {
        layers.paths[layers.count++] = last;
    }
    return load(&layers, faults);
}

static bool is_sound(const Layers *layers, Faults *faults)
{
    Catalogue *catalogue = load(layers, faults);
    const bool has_loaded = catalogue != NULL;
    catalogue_free(catalogue);
    return has_loaded;
}

/* Keeps each mod that leaves the data sound. Every try reads all that is kept again, so the mods
 * are tried in batches, which grow until one fails and then shrink to find the one at fault. */
static Catalogue *load_sound_mods(const Game *game, const ModOrder *order, Faults *faults)
{
    Layers layers;
    begin(&layers, game);
    for (int next = 0, batch = 1; next < order->count;) {
        batch = int_min(batch, order->count - next);
        Layers tried = layers;
        for (int i = 0; i < batch; i++) {
            tried.paths[tried.count++] = order->paths[next + i];
        }
        Faults ignored = {0};
        if (is_sound(&tried, batch == 1 ? faults : &ignored)) {
            layers = tried;
            next += batch;
            batch *= 2;
        } else if (batch == 1) {
            next++;
        } else {
            batch /= 2;
        }
        faults_free(&ignored);
    }
    return load(&layers, faults);
}

static Catalogue *load_wanted(const Game *game, const ModOrder *order, Faults *faults)
{
    Layers layers;
    begin(&layers, game);
    for (int i = 0; i < order->count; i++) {
        layers.paths[layers.count++] = order->paths[i];
    }
    Catalogue *catalogue = load(&layers, faults);
    if (catalogue == NULL && order->count > 0) {
        faults_free(faults);
        catalogue = load_sound_mods(game, order, faults);
    }
    return catalogue;
}

void loading_read(Game *game, Faults *faults)
{
    ModOrder *order = loading_order(game);
    if (order == NULL) {
        faults_error(faults, (Place){0}, "out of memory");
        return;
    }
    catalogue_free(game->catalogue);
    game->catalogue = load_wanted(game, order, faults);
    game->reloads++;
    free(order);
}

static const char *without_folder(const char *message, const char *folder)
{
    char start[PATH_SIZE];
    text_format(start, sizeof start, "%s/" MODS_OF_PLAYER "/", folder);
    return strncmp(message, start, strlen(start)) == 0 ? message + strlen(start) : message;
}

/* Loading mods one at a time meets an earlier one's warnings again. */
static bool is_repeat(const Faults *faults, int index)
{
    int first = 0;
    while (strcmp(faults->kept[first].message, faults->kept[index].message) != 0) {
        first++;
    }
    return first < index;
}

void loading_list_faults(const Game *game, const Faults *faults, char *buffer, size_t size)
{
    buffer[0] = '\0';
    int seen = 0;
    for (; seen < faults->kept_count && strlen(buffer) + 2 * (size_t)ERROR_SIZE < size; seen++) {
        if (!is_repeat(faults, seen)) {
            const char *message = without_folder(faults->kept[seen].message, game->host.root);
            char line[ERROR_SIZE];
            text_printable(line, sizeof line, without_folder(message, game->host.save_folder));
            text_join(buffer, size, "\n", line);
        }
    }
    const int more = faults->error_count + faults->warning_count - seen;
    if (more > 0) {
        text_append(buffer, size, "\n" SPAN_MUTED "%d more: run azurefire check" SPAN_END, more);
    }
}

void loading_report(Game *game, const Faults *faults)
{
    if (faults->kept_count == 0) {
        return;
    }
    char report[REPORT_SIZE];
    loading_list_faults(game, faults, report, sizeof report);
    const char *title = faults->error_count > 0 ? "A mod was left out" : "The data has warnings";
    dialog_message(game, game->catalogue == NULL ? "The data could not be read" : title, report);
}

void loading_reload(Game *game)
{
    Faults faults = {0};
    loading_read(game, &faults);
    loading_report(game, &faults);
    if (faults.kept_count == 0 && game->catalogue != NULL) {
        const int count = game->catalogue->mods.count;
        screen_notice(game, "Reloaded the data and %d mod%s", count, count == 1 ? "" : "s");
    }
    faults_free(&faults);
}

bool loading_is_over_title(const Game *game)
{
    return game->screen_count == 2;
}
