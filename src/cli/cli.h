/* The command line. It runs the headless commands itself, and tells the caller when a window is
 * wanted instead. The commands are in docs/players/commands.md. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "store/replay.h"

#include <stdio.h>

enum {
    CLI_MODS_MAX = 32
};

typedef enum {
    CLI_DONE,
    CLI_FAILED, /* bad input, or something went wrong */
    CLI_MISUSED,
} CliStatus;

/* Its strings point into the arguments. */
typedef struct {
    CliStatus status; /* to exit with */
    bool wants_window;
    bool wants_theatre;
    Replay *replay; /* for the theatre; the caller's to free */
    bool is_replay_complete;
    Error trouble;         /* why the theatre has no replay, which has been printed */
    const char *encounter; /* the battle to open, or NULL */
    Difficulty difficulty;
    const char *mods[CLI_MODS_MAX];
    int mod_count;
    bool has_seed;
    uint64_t seed;
} CliResult;

/* Takes main's arguments. Results go to `out`; warnings, errors and progress to `err`. */
CliResult cli_run(int argc, char *const argv[], FILE *out, FILE *err);

#endif
