#include "content/mod_files.h"

#include "base/file.h"
#include "content/mod_folder.h"
#include "content/rows.h"
#include "content/table_text.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Folders that are not read are searched this deep, and for this many files in all. */
    STRAY_DEPTH_MAX = 4,
    STRAYS_MAX = 500,
};

static const char *const WORKBOOKS[] = {".xlsx", ".xlsm", ".xls", ".ods", ".fods", ".numbers"};
static const char *const PICTURES[] = {".svg", ".png"};
static const char *const OTHER_PICTURES[] = {".jpg",  ".jpeg", ".gif",  ".bmp",  ".webp", ".tif",
                                             ".tiff", ".tga",  ".svgz", ".avif", ".heic"};
/* Whatever their suffix, these are for people. */
static const char *const PAPERS[] = {"readme",  "license", "licence",   "copying",
                                     "credits", "authors", "changelog", MOD_SOURCES};

typedef struct {
    const char *data;
    NameList tables; /* with no suffix */
    Faults *faults;
    int strays;
} FolderScan;

/* A file or folder, with its name in parts. */
typedef struct {
    char path[PATH_SIZE];
    const char *name;
    char stem[NAME_SIZE];
    const char *suffix;
    bool is_folder;
} ModFile;

#define IS_AMONG(word, words) is_among(word, words, COUNT_OF(words))

static bool is_among(const char *word, const char *const *words, int count)
{
    while (--count >= 0 && !text_same(words[count], word)) {
    }
    return count >= 0;
}

/* False if it is one that nobody expects the game to read. */
static bool take_entry(ModFile *entry, const char *folder, const char *name)
{
    text_format(entry->path, sizeof entry->path, "%s/%s", folder, name);
    entry->name = name;
    text_format(entry->stem, sizeof entry->stem, "%.*s", (int)strcspn(name, "."), name);
    entry->suffix = strrchr(name, '.') != NULL ? strrchr(name, '.') : "";
    entry->is_folder = platform_is_folder(entry->path);
    return !mod_folder_is_litter(name) && !IS_AMONG(entry->stem, PAPERS);
}

static const char *nearest_table(const FolderScan *scan, const char *stem)
{
    const char *nearest = "monsters";
    for (int i = 0; i < scan->tables.count; i++) {
        if (text_distance(scan->tables.names[i], stem) < text_distance(nearest, stem)) {
            nearest = scan->tables.names[i];
        }
    }
    return nearest;
}

static bool is_table(const FolderScan *scan, const ModFile *entry)
{
    return text_same(entry->name, MOD_LEVELS_FILE) ||
           rows_file_is(entry->name, nearest_table(scan, entry->stem));
}

static bool is_part(const ModFile *entry)
{
    static const char *const parts[] = {"maps", "art", "assets"};
    return entry->is_folder && IS_AMONG(entry->name, parts);
}

/* Looks for a folder that would do as a mod, from `folder` down, and gives its path. */
static bool find_mod(FolderScan *scan, const char *folder, int depth, char found[static PATH_SIZE])
{
    NameList files;
    platform_list(folder, "", &files, NULL);
    bool is_found = false;
    for (int i = 0; i < files.count && !is_found; i++) {
        ModFile entry;
        if (!take_entry(&entry, folder, files.names[i])) {
            continue;
        }
        is_found = is_table(scan, &entry) || is_part(&entry)
                       ? text_copy(found, PATH_SIZE, folder)
                       : entry.is_folder && depth < STRAY_DEPTH_MAX &&
                             scan->strays++ < STRAYS_MAX &&
                             find_mod(scan, entry.path, depth + 1, found);
    }
    name_list_free(&files);
    return is_found;
}

/* Remarks on a file, or on each file in a folder. */
static void note_stray(FolderScan *scan, const ModFile *stray, int depth, const char *reason)
{
    if (!scan->faults->wants_remarks || scan->strays++ > STRAYS_MAX) {
        return;
    }
    if (scan->strays > STRAYS_MAX) {
        faults_remark(scan->faults, (Place){.path = stray->path},
                      "it is not read, and past %d such files no more are listed", STRAYS_MAX);
    } else if (!stray->is_folder || depth == STRAY_DEPTH_MAX) {
        faults_remark(scan->faults, (Place){.path = stray->path}, "it is not read; %s", reason);
    } else {
        NameList files;
        platform_list(stray->path, "", &files, NULL);
        for (int i = 0; i < files.count; i++) {
            ModFile entry;
            if (take_entry(&entry, stray->path, files.names[i])) {
                note_stray(scan, &entry, depth + 1, reason);
            }
        }
        name_list_free(&files);
    }
}

/* Warns of a table or a picture that is of the wrong form or in the wrong place. */
static void check_unread(FolderScan *scan, const ModFile *entry, const char *reason)
{
    const Place place = {.path = entry->path};
    if (is_table(scan, entry)) {
        faults_warn(scan->faults, place, "it is not read; a table belongs in the mod's own folder");
    } else if (IS_AMONG(entry->suffix, OTHER_PICTURES)) {
        faults_remark(scan->faults, place, "it is not read; export it as PNG or SVG");
    } else {
        note_stray(scan, entry, 0, reason);
    }
}

static void check_maps(FolderScan *scan, const char *folder)
{
    NameList files;
    platform_list(folder, "", &files, NULL);
    for (int i = 0; i < files.count; i++) {
        ModFile entry;
        if (take_entry(&entry, folder, files.names[i]) && !text_same(entry.suffix, ".txt")) {
            check_unread(scan, &entry, "a map is a grid of text, saved as maps/ID.txt");
        }
    }
    name_list_free(&files);
}

/* `model` is the same folder in the game's own art. */
static void check_art(FolderScan *scan, const char *folder, const char *model)
{
    NameList files;
    platform_list(folder, "", &files, NULL);
    for (int i = 0; i < files.count; i++) {
        ModFile entry;
        if (!take_entry(&entry, folder, files.names[i]) || IS_AMONG(entry.suffix, PICTURES)) {
            continue;
        }
        char inner[PATH_SIZE];
        text_format(inner, sizeof inner, "%s/%s", model, entry.name);
        if (entry.is_folder && platform_is_folder(inner)) {
            check_art(scan, entry.path, inner);
        } else {
            check_unread(scan, &entry,
                         "a picture is a PNG or SVG in art, or in its folders monsters, icons, "
                         "terrain, doll, shooting and faces");
        }
    }
    name_list_free(&files);
}

static void check_part(FolderScan *scan, const char *folder, const ModFile *part)
{
    char read[PATH_SIZE];
    mod_folder_part(folder, part->name, read);
    char model[PATH_SIZE];
    text_format(model, sizeof model, "%s/../assets%s", scan->data,
                text_same(part->name, "art") ? "/art" : "");
    if (strcmp(read, part->path) != 0) {
        faults_warn(scan->faults, (Place){.path = part->path}, "it is not read, as %s is",
                    file_name(read));
    } else if (text_same(part->name, "maps")) {
        check_maps(scan, part->path);
    } else {
        check_art(scan, part->path, model);
    }
}

/* One that is older than the table beside it is most likely where that came from. */
static void check_workbook(const FolderScan *scan, const char *folder, const ModFile *workbook)
{
    const char *table = nearest_table(scan, workbook->stem);
    const Place place = {.path = workbook->path};
    char saved[PATH_SIZE] = "";
    for (int is_tsv = 0; is_tsv < 2 && !platform_is_file(saved); is_tsv++) {
        char name[NAME_SIZE];
        text_format(name, sizeof name, "%s.%s", table, is_tsv ? "tsv" : "csv");
        mod_folder_part(folder, name, saved);
    }
    if (!text_same(workbook->stem, table) || !platform_is_file(saved)) {
        faults_warn(scan->faults, place, "it is not read; save it as CSV, such as %s.csv", table);
    } else if (platform_written_at(workbook->path) > platform_written_at(saved)) {
        faults_warn(scan->faults, place,
                    "it is not read, and is newer than %s, which is; save it as that again",
                    file_name(saved));
    } else {
        faults_remark(scan->faults, place,
                      "it is not read, but %s is; save each change as that, and keep this in a "
                      "folder called " MOD_SOURCES,
                      file_name(saved));
    }
}

/* Returns whether it is read, or has been warned of. */
static bool check_entry(FolderScan *scan, const char *folder, const ModFile *entry)
{
    if (is_table(scan, entry) || IS_AMONG(entry->suffix, PICTURES)) {
        return true;
    }
    const Place place = {.path = entry->path};
    const char *table = nearest_table(scan, entry->stem);
    char inner[PATH_SIZE];
    if (is_part(entry)) {
        check_part(scan, folder, entry);
    } else if (IS_AMONG(entry->suffix, WORKBOOKS) ||
               (text_same(entry->stem, table) && !entry->is_folder)) {
        check_workbook(scan, folder, entry);
    } else if (text_same(entry->suffix, ".csv") || text_same(entry->suffix, ".tsv")) {
        faults_warn(scan->faults, place,
                    "it is not read, as no table has that name; the nearest is %s%s", table,
                    entry->suffix);
    } else if (text_same(entry->suffix, ".2da")) {
        faults_warn(scan->faults, place, "it is not read; an experience table is " MOD_LEVELS_FILE);
    } else if (entry->is_folder && find_mod(scan, entry->path, 1, inner)) {
        faults_warn(scan->faults, place,
                    "it is not read; \"%s\" looks like a mod itself, so use that folder, or move "
                    "its files up into \"%s\"",
                    inner + strlen(folder) + 1, file_name(folder));
    } else {
        check_unread(scan, entry,
                     text_same(entry->suffix, ".txt")
                         ? "a map belongs in maps, and a description in " MOD_README
                         : "what the game does not need can go in a folder called " MOD_SOURCES);
        return false;
    }
    return true;
}

static void check_readme(const char *folder, Faults *faults)
{
    char path[PATH_SIZE];
    mod_folder_part(folder, MOD_README, path);
    if (platform_is_file(path)) {
        free(table_text_read(path, faults));
    }
}

void mod_files_check(const char *folder, const char *data, Faults *faults)
{
    FolderScan scan = {.data = data, .faults = faults};
    NameList files;
    platform_list(data, ".tsv", &scan.tables, NULL);
    platform_list(folder, "", &files, NULL);
    for (int i = 0; i < scan.tables.count; i++) {
        *strrchr(scan.tables.names[i], '.') = '\0';
    }
    bool is_bare = true;
    for (int i = 0; i < files.count; i++) {
        ModFile entry;
        if (take_entry(&entry, folder, files.names[i]) && check_entry(&scan, folder, &entry)) {
            is_bare = false;
        }
    }
    if (is_bare) {
        faults_warn(faults, (Place){.path = folder},
                    "the mod has no tables, maps or art; they belong in this folder itself");
    }
    check_readme(folder, faults);
    name_list_free(&scan.tables);
    name_list_free(&files);
}
