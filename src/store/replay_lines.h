/* A replay file line by line, for the files that read and write replays. Every line ends with a
 * hash of its bytes, which from the Setup on runs from one line to the next. The header's stands
 * alone, so that a replay can be renamed without touching the battle. */
#ifndef STORE_REPLAY_LINES_H
#define STORE_REPLAY_LINES_H

#include "store/replay_json.h"

/* Counted from 0. Messages count from 1, as editors do. */
enum {
    REPLAY_HEADER_LINE,
    REPLAY_SETUP_LINE,
    REPLAY_FIRST_COMMAND_LINE,
};

/* How a file stands after a line: all that is needed to write the next. */
typedef struct {
    size_t size;
    uint64_t hash;
} LineEnd;

#define REPLAY_FILE_START ((LineEnd){0, HASH_START})

int replay_line_count(const Replay *replay);

/* These return a line with its line break, for the caller to free; NULL on failure. The first is
 * given the end of the line before, and moves it on. */
char *replay_line_write(const Replay *replay, int line, LineEnd *end, Error *error);
char *replay_header_write(const ReplayEntry *entry, Error *error);

/* Reads the first line of `text` into the entry's version, facts and leaders. Returns its length
 * with its line break, or 0 on failure. */
size_t replay_header_read(const char *text, size_t size, ReplayEntry *entry, Error *error);

/* Owns `replay` and `ends`. */
typedef struct {
    Replay *replay; /* NULL if the file was cut short before the end of its Setup */
    int version;    /* of its format */
    bool is_complete;
    LineEnd *ends; /* of each line that was read and has its line break */
    int end_count;
} ReplayReading;

/* Reads as far as the file is whole. On failure there is nothing to free. */
bool replay_lines_read(const char *path, ReplayReading *reading, Error *error);

/* The same, but it is also a failure if there is no Setup to play. */
bool replay_lines_read_battle(const char *path, ReplayReading *reading, Error *error);

#endif
