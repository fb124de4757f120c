/* A file that one holder writes bit by bit, while other holders, in any process, are kept out.
 * Readers are not. The hold ends when it is released or the process dies. */
#ifndef BASE_HELD_FILE_H
#define BASE_HELD_FILE_H

#include "base/platform.h"

typedef struct {
    int descriptor; /* NONE while it is not held */
    uint64_t mark;  /* as the holder left it */
    char path[PATH_SIZE];
} HeldFile;

typedef enum {
    HOLD_NEW, /* makes the file */
    HOLD_TO_WRITE,
    HOLD_TO_REPLACE, /* only keeps other holders out */
} HoldPurpose;

typedef enum {
    HOLD_GAINED,
    HOLD_TAKEN, /* another has it; or, for HOLD_NEW, it exists */
    HOLD_FAILED,
} HoldResult;

/* Never waits. Only a hold that was gained needs releasing. */
HoldResult held_file_open(HeldFile *file, const char *path, HoldPurpose purpose, Error *error);
void held_file_release(HeldFile *file);

/* Whether it is held, still at its path, and as the holder left it. A program that does not ask for
 * the hold can still delete, move or overwrite it. */
bool held_file_is_intact(const HeldFile *file);

/* Cuts the file to `offset` bytes and adds these, which then survive the death of the process. */
bool held_file_write_at(HeldFile *file, size_t offset, const char *bytes, size_t length,
                        Error *error);

/* Makes what is written survive a loss of power too. It is slow. */
bool held_file_sync(HeldFile *file, Error *error);

#endif
