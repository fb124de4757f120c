/* Everything that is asked of the operating system, beyond standard C, threads and SDL. */
#ifndef BASE_PLATFORM_H
#define BASE_PLATFORM_H

#include "base/error.h"

#include <stdio.h>

enum {
    PATH_SIZE = 4096
};

typedef struct {
    char **names;
    int count;
} NameList;

typedef enum {
    OPEN_NEW, /* to write; it must not exist yet */
    OPEN_TO_WRITE,
    OPEN_TO_READ,
} OpenMode;

/* The variable's value, or NULL if it is unset or empty. */
const char *platform_environment(const char *name);

/* The folder that holds data/ and assets/: $AZUREFIRE_ROOT if set, else ../share/azurefire beside
 * an installed program, else the checkout that the program was built from. */
void platform_root(char *path, size_t size);

/* Where the player's files live. It is SDL's preference folder, worked out here so that the
 * headless commands need no SDL. The folder may not exist yet. */
bool platform_player_folder(char *path, size_t size, Error *error);

bool platform_is_file(const char *path);
bool platform_is_folder(const char *path);
bool platform_exists(const char *path);

/* When the file was last written, in nanoseconds; 0 if there is none. Only for comparing. */
int64_t platform_written_at(const char *path);

/* The path from the root, with no links or dots in it; as it was given if it leads nowhere. */
void platform_full_path(const char *path, char *full, size_t size);

/* Makes the folder and any missing parents. */
bool platform_make_folder(const char *path, Error *error);

/* The names in a folder that end in `suffix` (in any case), sorted; hidden files are left out. A
 * missing folder is an empty one. Free the list with name_list_free. */
bool platform_list(const char *folder, const char *suffix, NameList *list, Error *error);
void name_list_free(NameList *list);

/* Returns a descriptor without waiting, or NONE. When these fail, errno says why. */
int platform_open(const char *path, OpenMode mode);
void platform_close(int descriptor);

/* Until it is closed. False if another has the lock, or has replaced or deleted the file. */
bool platform_lock(int descriptor);

/* Of the open file, and of whatever is at a path: a number that changes when a file is written, and
 * differs from one file to another. It is 0 if there is no file. */
uint64_t platform_open_file_mark(int descriptor);
uint64_t platform_file_mark(const char *path);

/* Cuts the file to `offset` bytes, and adds these. */
bool platform_write_from(int descriptor, size_t offset, const char *bytes, size_t length);
bool platform_sync(int descriptor);

/* Pushes a stream's contents all the way to the disk. On failure errno says why. */
bool platform_flush(FILE *stream);

/* Asks that the file's present name survive a loss of power. Not every file system can say. */
void platform_flush_name(const char *path);

bool platform_is_terminal(FILE *stream);
int platform_process_id(void);
int platform_core_count(void);

/* Makes the calling thread, and those that it starts, give way to others. It does nothing where
 * POSIX's priority is the whole process's, which is everywhere but Linux. */
void platform_lower_thread_priority(void);

/* From now on the first Ctrl-C only makes platform_was_interrupted true; a second ends the program.
 */
void platform_catch_interrupt(void);
bool platform_was_interrupted(void);

/* From now on a write past the limit on a file's size fails, instead of ending the program. */
void platform_survive_file_limit(void);

/* A seed that differs from run to run. */
uint64_t platform_fresh_seed(void);

/* The local date and time, as "2026-01-31 18:05:09". */
void platform_date(char *buffer, size_t size);

#endif
