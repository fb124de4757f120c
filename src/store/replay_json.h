/* The parts of a replay as JSON, for the files that read and write replays.
 *
 * Each writer returns a new reference, or NULL when out of memory. Each reader takes any value at
 * all, NULL included, and passes over members that it does not know. */
#ifndef STORE_REPLAY_JSON_H
#define STORE_REPLAY_JSON_H

#include "store/replay_index.h"

#include <jansson.h>

/* A row as an object of its columns' texts, less the empty texts and zeros. */
json_t *replay_row_to_json(const Schema *schema, const void *row);

/* `row` must start zeroed. */
bool replay_row_from_json(const Schema *schema, const json_t *object, void *row, Error *error);

/* Add `value`, which they take, and return the container. If either is NULL both are freed and
 * NULL is returned, so that a run of them needs one check at its end. */
json_t *replay_json_set(json_t *object, const char *key, json_t *value);
json_t *replay_json_add(json_t *list, json_t *value);

bool replay_int_from_json(const json_t *value, const char *name, int min, int max, int *number,
                          Error *error);

/* A word's place in the vocabulary, or NONE. */
int replay_word_from_json(const json_t *value, const Vocabulary *vocabulary);

/* A seed is a string of digits, as JSON's numbers cannot hold every one. */
json_t *replay_seed_to_json(uint64_t seed);
bool replay_seed_from_json(const json_t *value, uint64_t *seed, Error *error);

/* The first line. It holds the entry's version, facts and leaders. */
json_t *replay_header_to_json(const ReplayEntry *entry);
bool replay_header_from_json(const json_t *object, ReplayEntry *entry, Error *error);

/* Whether the first line says that it is of a replay, and of a version that can be read. */
bool replay_header_check_format(const json_t *object, Error *error);

/* A profile with its sets, abilities, talents and affects. */
json_t *replay_profile_to_json(const Profile *profile);

/* The second line. The reader makes a replay with no commands yet. */
json_t *replay_opening_to_json(const Replay *replay);
Replay *replay_opening_from_json(const json_t *object, const ReplayFacts *facts, Error *error);

/* A command and its events. The reader checks them and adds them to the replay. */
json_t *replay_command_to_json(const Replay *replay, int index);
bool replay_command_from_json(const json_t *object, Replay *replay, Error *error);

/* The last line. */
json_t *replay_outcome_to_json(const Battle *battle);
bool replay_outcome_from_json(const json_t *object, ReplayOutcome *outcome, Error *error);

static inline bool replay_json_is_outcome(const json_t *object)
{
    return json_object_get(object, "ending") != NULL;
}

#endif
