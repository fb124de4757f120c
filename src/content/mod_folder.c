#include "content/mod_folder.h"

#include "content/rows.h"
#include "content/table_text.h"

#include <stdlib.h>
#include <string.h>

static const char *const WORKBOOKS[] = {".xlsx", ".xls", ".ods", ".numbers"};
static const char *const PARTS[] = {"maps", "art", "assets", MOD_LEVELS_FILE};

bool mod_folder_find(const char *player_folder, const char *root, const char *name,
                     char path[static PATH_SIZE])
{
    char shipped[PATH_SIZE];
    text_format(shipped, sizeof shipped, "%s/" MODS_SHIPPED "/%s", root, name);
    text_format(path, PATH_SIZE, "%s/" MODS_OF_PLAYER "/%s", player_folder, name);
    return platform_is_folder(path) ||
           (platform_is_folder(shipped) && text_copy(path, PATH_SIZE, shipped));
}

void mod_folder_resolve(const char *player_folder, const char *root, const char *given,
                        char path[static PATH_SIZE])
{
    if (given[0] == '\0' || strchr(given, '/') != NULL || platform_is_folder(given) ||
        !mod_folder_find(player_folder, root, given, path)) {
        text_copy(path, PATH_SIZE, given);
    }
}

void mod_folder_part(const char *folder, const char *name, char path[static PATH_SIZE])
{
    NameList files;
    platform_list(folder, "", &files, NULL);
    for (int i = 0; i < files.count; i++) {
        name = text_same(files.names[i], name) ? files.names[i] : name;
    }
    text_format(path, PATH_SIZE, "%s/%s", folder, name);
    name_list_free(&files);
}

void mod_folder_blurb(const char *folder, char *buffer, size_t size)
{
    char path[PATH_SIZE];
    mod_folder_part(folder, MOD_README, path);
    Faults ignored = {0};
    char *text = table_text_read(path, &ignored);
    char paragraph[FIELD_TEXT_SIZE] = "";
    char *rest = text != NULL ? text_trim(text) : NULL;
    for (const char *line; (line = text_split(&rest, "\n")) != NULL && line[0] != '\0';) {
        text_join(paragraph, sizeof paragraph, " ", line);
    }
    text_printable(buffer, size, paragraph);
    free(text);
    faults_free(&ignored);
}

static bool is_among(const char *word, const char *const *words, int count)
{
    while (--count >= 0 && !text_same(words[count], word)) {
    }
    return count >= 0;
}

/* `tables` are names with no suffix. */
static const char *nearest_table(const NameList *tables, const char *stem)
{
    const char *nearest = "monsters";
    for (int i = 0; i < tables->count; i++) {
        if (text_distance(tables->names[i], stem) < text_distance(nearest, stem)) {
            nearest = tables->names[i];
        }
    }
    return nearest;
}

/* Returns whether the file is read, or has been warned of. */
static bool check_file(const char *path, const NameList *files, const NameList *tables,
                       Faults *faults)
{
    const char *file = file_name(path);
    const char *suffix = strrchr(file, '.') != NULL ? strrchr(file, '.') : "";
    char stem[NAME_SIZE];
    text_format(stem, sizeof stem, "%.*s", (int)strcspn(file, "."), file);
    const char *table = nearest_table(tables, stem);
    if (rows_file_is(file, table) || is_among(file, PARTS, COUNT_OF(PARTS)) ||
        text_same(suffix, ".svg") || text_same(suffix, ".png")) {
        return true;
    }
    /* A workbook beside the table that was saved from it is as it should be. */
    for (int i = 0; i < files->count; i++) {
        if (text_same(stem, table) && rows_file_is(files->names[i], table)) {
            return true;
        }
    }
    const Place place = {.path = path};
    if (text_same(stem, table) || is_among(suffix, WORKBOOKS, COUNT_OF(WORKBOOKS))) {
        faults_warn(faults, place, "it is not read; save it as CSV, such as %s.csv", table);
    } else if (text_same(suffix, ".csv") || text_same(suffix, ".tsv")) {
        faults_warn(faults, place, "it is not read, as no table has that name; the nearest is %s%s",
                    table, suffix);
    } else if (text_same(suffix, ".2da")) {
        faults_warn(faults, place, "it is not read; an experience table is " MOD_LEVELS_FILE);
    } else {
        return false;
    }
    return true;
}

void mod_folder_check(const char *folder, const char *data, Faults *faults)
{
    NameList tables;
    NameList files;
    platform_list(data, ".tsv", &tables, NULL);
    platform_list(folder, "", &files, NULL);
    for (int i = 0; i < tables.count; i++) {
        *strrchr(tables.names[i], '.') = '\0';
    }
    bool is_bare = true;
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder, files.names[i]);
        is_bare = !check_file(path, &files, &tables, faults) && is_bare;
    }
    if (is_bare) {
        faults_warn(faults, (Place){.path = folder},
                    "the mod has no tables, maps or art; they belong in this folder itself");
    }
    name_list_free(&tables);
    name_list_free(&files);
}
