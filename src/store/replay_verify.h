/* Checks a replay file: that it plays, and where possible that today's rules would give the same
 * events for the same commands. */
#ifndef STORE_REPLAY_VERIFY_H
#define STORE_REPLAY_VERIFY_H

#include "store/replay_index.h"

typedef struct {
    bool is_complete;
    ReplayFacts facts;
    ReplayOutcome outcome; /* of an unfinished one, only the rounds so far */
    int command_count;
    int event_count;
    uint64_t hash;
    bool is_resimulated;
    Error difference; /* why it was not: what has changed since it was recorded */
} Verdict;

/* Whether it was made under today's rules, with rows that the catalogue still has unchanged. */
bool replay_is_current(const Replay *replay, const Catalogue *catalogue, Error *difference);

/* Fails, naming the line, on a file that is damaged or contradicts itself or the rules. One that
 * was only cut short passes. */
bool replay_verify(const char *path, const Catalogue *catalogue, Verdict *verdict, Error *error);

#endif
