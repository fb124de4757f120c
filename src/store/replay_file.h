/* Whole replays to and from .azr files, whose format is in docs/makers/formats.md. */
#ifndef STORE_REPLAY_FILE_H
#define STORE_REPLAY_FILE_H

#include "base/file.h"
#include "store/replay.h"

#define REPLAY_SUFFIX ".azr"

enum {
    REPLAY_VERSION = 2, /* each only adds words and columns to the one before */
    REPLAY_BYTES_MAX = 64 * MEBIBYTE,
    REPLAY_LINE_MAX = 2 * MEBIBYTE,
};

/* Free the result with replay_free. A file that was cut short is read as far as it is whole, and
 * `is_complete`, which may be NULL, says whether it reached its closing line. Returns NULL, naming
 * the line, for one that is damaged, contradicts itself or is past a limit. */
Replay *replay_load(const char *path, bool *is_complete, Error *error);

/* On failure any old file is untouched. For a path that a user gave, ask replay_may_replace. */
bool replay_save(const Replay *replay, const char *path, Error *error);

#endif
