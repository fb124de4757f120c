/* The player's folder of replays: listing it from each file's first and last lines, and renaming
 * and deleting what is in it. */
#ifndef STORE_REPLAY_INDEX_H
#define STORE_REPLAY_INDEX_H

#include "store/replay_file.h"

enum {
    REPLAY_FILE_NAME_SIZE = 256
};

typedef struct {
    Ending ending; /* ENDING_NONE for a battle that is unfinished */
    int winner;    /* a Side, or NONE */
    int rounds;
} ReplayOutcome;

typedef struct {
    char name[REPLAY_FILE_NAME_SIZE]; /* of the file, within its folder */
    bool is_readable;
    Error fault; /* why it is not; the rest is then blank */
    int version; /* of its format */
    ReplayFacts facts;
    Figure leaders[SIDE_COUNT]; /* each side's first creature */
    ReplayOutcome outcome;
} ReplayEntry;

/* Owns its entries: the newest first, and those that cannot be read last. */
typedef struct {
    ReplayEntry *entries;
    int count;
} ReplayIndex;

/* Where replays are kept within the player's folder. */
void replay_folder(const char *player_folder, char path[static PATH_SIZE]);

/* The path of the replay of that name there. False if there is no such file. */
bool replay_locate(const char *player_folder, const char *name, char path[static PATH_SIZE]);

/* Fails only if the folder cannot be read; a missing one is empty. */
bool replay_index_read(const char *folder, ReplayIndex *replays, Error *error);
void replay_index_free(ReplayIndex *replays);

/* Whether it is an unfinished battle in which a person was playing. */
bool replay_entry_can_continue(const ReplayEntry *entry);

/* Whether a replay can be saved there with no loss but that of an old replay: the path is free, an
 * empty file, or a replay that nobody is fighting or could carry on. */
bool replay_may_replace(const char *path, Error *error);

/* For Continue: the path of the last such battle to be played, for recorder_resume. False if there
 * is none. */
bool replay_find_unfinished(const char *folder, char path[static PATH_SIZE]);

/* Both leave the file untouched when they fail, as they do while a running game is writing it. */
bool replay_relabel(const char *path, const char *title, bool is_favourite, Error *error);
bool replay_delete(const char *path, Error *error);

/* Marks a file of an older format as of today's, whose words may then be added to it. */
bool replay_raise_version(const char *path, Error *error);

/* Makes a copy to send to somebody, in a new file of that folder with a name such as "The Company
 * against Troll 2026-01-31.azr". `copy` receives its path. */
bool replay_export(const char *path, const char *folder, char copy[static PATH_SIZE], Error *error);

#endif
