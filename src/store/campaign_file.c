#include "store/campaign_file.h"

#include "store/campaign_json.h"
#include "store/save_file.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "campaigns"

bool campaign_file_read(const Catalogue *catalogue, const char *path, CampaignFile *file,
                        Error *error)
{
    text_copy(file->path, sizeof file->path, path);
    file->stamp = save_stamp(path);
    json_t *json = save_read(path, error);
    if (json == NULL) {
        return false;
    }
    const bool is_sound = campaign_from_json(catalogue, json, &file->campaign, error);
    const char *date = json_string_value(json_object_get(json, "date"));
    text_printable(file->date, sizeof file->date, date != NULL ? date : "");
    json_decref(json);
    return is_sound || error_prefix(error, "%s", path);
}

bool campaign_file_write(CampaignFile *file, const char *player_folder, Error *error)
{
    char folder[PATH_SIZE];
    text_format(folder, sizeof folder, "%s/" FOLDER, player_folder);
    json_t *json = campaign_to_json(&file->campaign);
    const int failures = json_object_set_new(json, "date", json_string(file->date));
    return save_write_stamped(file->path, &file->stamp, folder, "campaign",
                              save_unless_failed(json, failures), error);
}

bool campaign_file_delete(const char *path, Error *error)
{
    return save_delete(path, error);
}

static int compare_by_date(const void *left, const void *right)
{
    const SavedCampaign *a = left;
    const SavedCampaign *b = right;
    const int order =
        a->is_sound == b->is_sound ? strcmp(b->file.date, a->file.date) : b->is_sound - a->is_sound;
    return order != 0 ? order : strcmp(a->file.path, b->file.path);
}

bool campaign_list_read(const Catalogue *catalogue, const char *player_folder, CampaignList *list,
                        Error *error)
{
    char folder[PATH_SIZE];
    text_format(folder, sizeof folder, "%s/" FOLDER, player_folder);
    NameList files;
    const bool is_listed = platform_list(folder, SAVE_SUFFIX, &files, error);
    *list = (CampaignList){.entries = calloc((size_t)files.count + 1, sizeof *list->entries)};
    if (list->entries == NULL) {
        name_list_free(&files);
        return error_set(error, "%s: out of memory", folder);
    }
    for (; list->count < files.count; list->count++) {
        SavedCampaign *saved = &list->entries[list->count];
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder, files.names[list->count]);
        saved->is_sound = campaign_file_read(catalogue, path, &saved->file, &saved->error);
    }
    qsort(list->entries, (size_t)list->count, sizeof *list->entries, compare_by_date);
    name_list_free(&files);
    return is_listed;
}

void campaign_list_free(CampaignList *list)
{
    free(list->entries);
    *list = (CampaignList){0};
}
