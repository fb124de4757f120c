/* Parties on disk: a JSON file each, in the folder `parties` among the player's files. Reading
 * never changes a file, whatever is wrong with it. */
#ifndef STORE_PARTY_FILE_H
#define STORE_PARTY_FILE_H

#include "base/platform.h"
#include "party/party.h"
#include "store/save_stamp.h"

typedef struct {
    char *path;
    Party party;
    bool is_sound;
    Error error; /* why it is not sound; then only its name and `absent_mods` may be known */
} SavedParty;

/* Owns its entries, which are in order of name with the unsound ones last. */
typedef struct {
    SavedParty *entries;
    int count;
} PartyList;

/* Fails, naming the file, if it is damaged, is from a newer version, or needs a missing mod. */
bool party_file_read(const Catalogue *catalogue, const char *path, Party *party, Error *error);

/* On failure the old file is untouched. */
bool party_file_write(const char *path, const Party *party, Error *error);

/* Writes to a file that did not exist, and puts its path in `path`. */
bool party_file_create(const char *player_folder, const Party *party, char *path, size_t size,
                       Error *error);

/* For editing. It reads the file again, and leaves `party` alone if it cannot. */
SaveStamp party_file_take(const Catalogue *catalogue, const char *path, Party *party);

/* Writes to `path`. If that is empty, or its file has been changed by something else since the
 * stamp was taken, it writes a new file instead and puts that one in `path`. */
bool party_file_keep(const char *player_folder, const Party *party, char path[static PATH_SIZE],
                     SaveStamp *stamp, Error *error);

/* Saves where the party's heroes like to start, and leaves the rest of the file as it finds it. */
bool party_file_keep_formation(const char *path, const Party *party, Error *error);

bool party_file_delete(const char *path, Error *error);

/* Fails only if the folder cannot be read. Free the list either way. */
bool party_list_read(const Catalogue *catalogue, const char *player_folder, PartyList *list,
                     Error *error);
void party_list_free(PartyList *list);

/* The entry with that path, which may be NULL; or NONE. */
int party_list_find(const PartyList *list, const char *path);

/* Calls the party "Party 1", or the first such name that none in the list has. */
void party_list_name_anew(const PartyList *list, Party *party);

/* What follows "party:" in a command: "ready", a saved party's name in any case, or a file. */
bool party_file_find(const Catalogue *catalogue, const char *player_folder, const char *name,
                     Party *party, Error *error);

#endif
