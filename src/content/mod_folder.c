#include "content/mod_folder.h"

#include "content/column.h"
#include "content/table_text.h"

#include <stdlib.h>
#include <string.h>

bool mod_folder_find(const char *player_folder, const char *root, const char *name,
                     char path[static PATH_SIZE])
{
    char shipped[PATH_SIZE];
    text_format(shipped, sizeof shipped, "%s/" MODS_SHIPPED "/%s", root, name);
    text_format(path, PATH_SIZE, "%s/" MODS_OF_PLAYER "/%s", player_folder, name);
    return platform_is_folder(path) ||
           (platform_is_folder(shipped) && text_copy(path, PATH_SIZE, shipped));
}

bool mod_folder_make_home(const char *player_folder, char path[static PATH_SIZE], Error *error)
{
    text_format(path, PATH_SIZE, "%s/" MODS_OF_PLAYER, player_folder);
    return platform_make_folder(path, error);
}

static bool find_in_any_case(const char *home, const char *mods, const char *name,
                             char path[static PATH_SIZE])
{
    char folder[PATH_SIZE];
    text_format(folder, sizeof folder, "%s/%s", home, mods);
    mod_folder_part(folder, name, path);
    return platform_is_folder(path);
}

void mod_folder_resolve(const char *player_folder, const char *root, const char *given,
                        char path[static PATH_SIZE])
{
    if (given[0] == '\0' || strchr(given, '/') != NULL || platform_is_folder(given) ||
        !(mod_folder_find(player_folder, root, given, path) ||
          find_in_any_case(player_folder, MODS_OF_PLAYER, given, path) ||
          find_in_any_case(root, MODS_SHIPPED, given, path))) {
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
    char paragraph[CELL_TEXT_SIZE] = "";
    char *rest = text != NULL ? text_trim(text) : NULL;
    for (const char *line; (line = text_split(&rest, "\n")) != NULL && line[0] != '\0';) {
        text_join(paragraph, sizeof paragraph, " ", line);
    }
    text_printable(buffer, size, paragraph);
    free(text);
    faults_free(&ignored);
}

bool mod_folder_is_litter(const char *name)
{
    return text_same(name, "__MACOSX") || text_same(name, "Thumbs.db") ||
           text_same(name, "desktop.ini") || strncmp(name, "~$", strlen("~$")) == 0;
}
