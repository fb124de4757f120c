/* A mod as a folder: where to find it, and its parts. */
#ifndef CONTENT_MOD_FOLDER_H
#define CONTENT_MOD_FOLDER_H

#include "base/platform.h"

#define MODS_OF_PLAYER "mods"
#define MODS_SHIPPED "data/mods"
#define MOD_README "README.txt"
#define MOD_SOURCES "source"
#define MOD_LEVELS_FILE "xplevel.2da"

/* The path of the mod of that name in mods/ among the player's files, or else in data/mods/.
 * Returns false if neither has it, and the path is then the player's. */
bool mod_folder_find(const char *player_folder, const char *root, const char *name,
                     char path[static PATH_SIZE]);

/* Makes mods/ among the player's files, unless it is there, and gives its path. */
bool mod_folder_make_home(const char *player_folder, char path[static PATH_SIZE], Error *error);

/* What follows --mod: a folder, or else a name for mod_folder_find, in any case. */
void mod_folder_resolve(const char *player_folder, const char *root, const char *given,
                        char path[static PATH_SIZE]);

/* The path of the folder's file or folder of that name, in whatever letter case it has. */
void mod_folder_part(const char *folder, const char *name, char path[static PATH_SIZE]);

/* The first paragraph of its README, on one line; empty if it has none. */
void mod_folder_blurb(const char *folder, char *buffer, size_t size);

/* Whether a file or folder of that name is one that a system or a spreadsheet leaves behind. */
bool mod_folder_is_litter(const char *name);

#endif
