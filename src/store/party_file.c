#include "store/party_file.h"

#include "base/file.h"
#include "store/party_json.h"
#include "store/save_file.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "parties"

bool party_file_read(const Catalogue *catalogue, const char *path, Party *party, Error *error)
{
    json_t *json = save_read(path, error);
    if (json == NULL) {
        return false;
    }
    const bool is_sound = party_from_json(catalogue, json, party, error);
    json_decref(json);
    return is_sound || error_prefix(error, "%s", path);
}

bool party_file_write(const char *path, const Party *party, Error *error)
{
    return save_write(path, party_to_json(party), error);
}

bool party_file_create(const char *player_folder, const Party *party, char *path, size_t size,
                       Error *error)
{
    char folder[PATH_SIZE];
    text_format(folder, sizeof folder, "%s/" FOLDER, player_folder);
    return save_new_path(folder, "party", path, size, error) &&
           party_file_write(path, party, error);
}

SaveStamp party_file_take(const Catalogue *catalogue, const char *path, Party *party)
{
    const SaveStamp stamp = save_stamp(path);
    Party latest;
    if (!party_file_read(catalogue, path, &latest, NULL)) {
        return (SaveStamp){0};
    }
    *party = latest;
    return stamp;
}

bool party_file_keep(const char *player_folder, const Party *party, char path[static PATH_SIZE],
                     SaveStamp *stamp, Error *error)
{
    char folder[PATH_SIZE];
    text_format(folder, sizeof folder, "%s/" FOLDER, player_folder);
    return save_write_stamped(path, stamp, folder, "party", party_to_json(party), error);
}

bool party_file_keep_formation(const char *path, const Party *party, Error *error)
{
    json_t *json = save_read(path, error);
    if (json == NULL || !party_json_put_stations(json, party, error)) {
        json_decref(json);
        return false;
    }
    return save_write(path, json, error);
}

bool party_file_delete(const char *path, Error *error)
{
    return save_delete(path, error);
}

static int compare_saved(const void *left, const void *right)
{
    const SavedParty *a = left;
    const SavedParty *b = right;
    if (a->is_sound != b->is_sound) {
        return a->is_sound ? -1 : 1;
    }
    const int by_name = strcmp(a->party.name, b->party.name);
    return by_name != 0 ? by_name : strcmp(a->path, b->path);
}

static bool read_entries(const Catalogue *catalogue, const char *folder, const NameList *files,
                         PartyList *list)
{
    list->entries = calloc((size_t)files->count + 1, sizeof *list->entries);
    if (list->entries == NULL) {
        return false;
    }
    for (; list->count < files->count; list->count++) {
        SavedParty *saved = &list->entries[list->count];
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder, files->names[list->count]);
        saved->path = strdup(path);
        if (saved->path == NULL) {
            return false;
        }
        saved->is_sound = party_file_read(catalogue, path, &saved->party, &saved->error);
    }
    qsort(list->entries, (size_t)list->count, sizeof *list->entries, compare_saved);
    return true;
}

bool party_list_read(const Catalogue *catalogue, const char *player_folder, PartyList *list,
                     Error *error)
{
    *list = (PartyList){0};
    char folder[PATH_SIZE];
    text_format(folder, sizeof folder, "%s/" FOLDER, player_folder);
    NameList files;
    const bool is_read = platform_list(folder, SAVE_SUFFIX, &files, error) &&
                         (read_entries(catalogue, folder, &files, list) ||
                          error_set(error, "%s: out of memory", folder));
    name_list_free(&files);
    return is_read;
}

void party_list_free(PartyList *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->entries[i].path);
    }
    free(list->entries);
    *list = (PartyList){0};
}

int party_list_find(const PartyList *list, const char *path)
{
    for (int i = 0; path != NULL && i < list->count; i++) {
        if (strcmp(list->entries[i].path, path) == 0) {
            return i;
        }
    }
    return NONE;
}

static bool name_is_taken(const PartyList *list, const char *name)
{
    for (int i = 0; i < list->count; i++) {
        if (text_same(list->entries[i].party.name, name)) {
            return true;
        }
    }
    return false;
}

void party_list_name_anew(const PartyList *list, Party *party)
{
    int number = 1;
    do {
        text_format(party->name, sizeof party->name, "Party %d", number++);
    } while (name_is_taken(list, party->name));
}

static bool find_saved(const PartyList *list, const char *name, Party *party, Error *error)
{
    char known[ERROR_SIZE] = "ready";
    const SavedParty *best = NULL;
    for (int i = 0; i < list->count; i++) {
        const SavedParty *saved = &list->entries[i];
        if (text_matches_better(name, saved->party.name, best != NULL ? best->party.name : NULL)) {
            best = saved;
        }
        text_append(known, sizeof known, saved->is_sound ? ", %s" : ", %s (unreadable)",
                    saved->is_sound ? saved->party.name : file_name(saved->path));
    }
    if (best != NULL) {
        *party = best->party;
        return best->is_sound || error_set(error, "%s", best->error.message);
    }
    return error_set(error, "there is no party or file called \"%s\"; the parties are: %s", name,
                     known);
}

bool party_file_find(const Catalogue *catalogue, const char *player_folder, const char *name,
                     Party *party, Error *error)
{
    if (text_same(name, "ready")) {
        return party_ready(catalogue, party, error);
    }
    if (platform_is_file(name)) {
        return party_file_read(catalogue, name, party, error);
    }
    PartyList list;
    const bool is_found = party_list_read(catalogue, player_folder, &list, error) &&
                          find_saved(&list, name, party, error);
    party_list_free(&list);
    return is_found;
}
