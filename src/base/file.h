/* Whole files: reading within a limit, and writing without ever losing the old contents. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/platform.h"

enum {
    MEBIBYTE = 1024 * 1024
};

/* Returns the file's bytes with a zero after them, for the caller to free; NULL on failure.
 * `length` may be NULL. */
char *file_read(const char *path, size_t limit, size_t *length, Error *error);

/* Writes beside the file, flushes, and renames over it. On failure the old file is untouched. */
bool file_replace(const char *path, const void *bytes, size_t length, Error *error);

/* The first of "STEM.azr", "STEM (2).azr" and so on that the folder does not have. */
bool file_unused_path(const char *folder, const char *stem, const char *suffix,
                      char path[static PATH_SIZE], Error *error);

/* The part of a path after its last slash. */
const char *file_name(const char *path);

#endif
