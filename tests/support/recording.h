/* Battles between computer players, recorded, and ways to spoil their files. Each function fails
 * the test if it cannot do what it is asked. */
#ifndef SUPPORT_RECORDING_H
#define SUPPORT_RECORDING_H

#include "sim/army.h"
#include "store/replay_file.h"
#include "store/replay_recorder.h"
#include "support/check.h"
#include "support/content.h"

enum {
    TO_THE_END = 1000000
};

/* A side is a list of monsters, or "party" for the ready-made one at level 7. */
Matchup test_matchup(const char *first, const char *second, const char *map);

/* Not yet opened. The replay says that a person plays the first side. */
Recorder *test_recorder_on(const Matchup *matchup, uint64_t seed);

/* The same on the open field. */
Recorder *test_recorder(const char *first, const char *second, uint64_t seed);

/* Has the classic computer give that many commands, or fewer if the battle ends. */
void test_play(Recorder *recorder, int command_count);

/* Fights a battle for that many commands, and saves it in a scratch file. */
TestPath test_replay_file(const char *name, const char *first, const char *second,
                          int command_count);

/* For the caller to free. */
char *test_read(const char *path);

/* A scratch copy of a file with the first `old` on that line (from 1) replaced. With `reseals`, the
 * hashes are worked out afresh, as docs/makers/formats.md describes. */
TestPath test_tamper(const char *path, int line, const char *old, const char *replacement,
                     bool reseals);

/* The number of the first line that contains the text. */
int test_line_with(const char *path, const char *text);

#endif
