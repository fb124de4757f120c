/* What the JSON files of parties and campaigns have in common. Reading never changes a file, and a
 * write that fails leaves the old one whole. */
#ifndef STORE_SAVE_FILE_H
#define STORE_SAVE_FILE_H

#include "base/platform.h"
#include "store/save_stamp.h"

#include <jansson.h>

#define SAVE_SUFFIX ".json"

/* A new reference, or NULL with the file named in the error. */
json_t *save_read(const char *path, Error *error);

/* Takes the reference. NULL stands for memory having run out. A file of a later version than
 * `json` is not written over. */
bool save_write(const char *path, json_t *json, Error *error);

/* Take it before reading the file, so that a change between the two is not missed. */
SaveStamp save_stamp(const char *path);

/* As save_write, and brings the stamp up to date. If `path` is empty, or the file no longer fits
 * the stamp, it writes a new file in `folder` instead, and on success puts that one in `path`. */
bool save_write_stamped(char path[static PATH_SIZE], SaveStamp *stamp, const char *folder,
                        const char *noun, json_t *json, Error *error);

/* Makes the folder, and finds a name in it such as "party-1f00ba42.json" that no file has. */
bool save_new_path(const char *folder, const char *noun, char *path, size_t size, Error *error);

bool save_delete(const char *path, Error *error);

/* Fails unless its format is "azurefire-NOUN", in this version or an older one. */
bool save_check_format(json_t *json, const char *noun, int version, Error *error);

/* json_unpack, with `part` named in the error. */
bool save_unpack(json_t *json, const char *part, Error *error, const char *shape, ...);

/* An entry that names a computer player: "master", or "tactical", for which none is written. The
 * second fails as save_unless_failed does. */
bool save_read_is_master(json_t *json, const char *key, bool *is_master, Error *error);
json_t *save_with_master(json_t *json, const char *key, bool is_master);

/* Says that a row is missing, and returns false. */
bool save_needs_mod(const char *noun, const char *id, Error *error);

/* Jansson's calls return -1 on failure, so `failures` can collect them all. Unless it is 0 this
 * drops the reference and returns NULL. */
json_t *save_unless_failed(json_t *json, int failures);

#endif
