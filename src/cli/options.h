/* The arguments, sorted into words and options. Every string points into the arguments. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/console.h"
#include "content/encounter.h"

typedef enum {
    OPTION_STRENGTH,
    OPTION_CLASS,
    OPTION_ROLLS,
    OPTION_SCORE,
    OPTION_LEVELS,
    OPTION_PERKS,
    OPTION_MAP,
    OPTION_ENCOUNTER,
    OPTION_CAMPAIGN,
    OPTION_CHOOSE,
    OPTION_DIFFICULTY,
    OPTION_LEVEL,
    OPTION_FIGHTS,
    OPTION_REPEATS,
    OPTION_EFFORT,
    OPTION_AI,
    OPTION_NO_MORALE,
    OPTION_RECORD,
    OPTION_DESKTOP,
    OPTION_THREADS,
    OPTION_SEED,
    OPTION_MOD,
    OPTION_CSV,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

/* A set of options. */
#define OPTION_BIT(name) (1U << (unsigned)OPTION_##name)

enum {
    /* More than any command takes. */
    WORDS_MAX = 4
};

typedef struct {
    const char *words[WORDS_MAX]; /* the command and its operands; NULL past the last */
    int word_count;
    const char *values[OPTION_COUNT]; /* NULL for one that was not given */
    uint64_t numbers[OPTION_COUNT];   /* of those that take a number */
    const char *mods[CLI_MODS_MAX];
    int mod_count;
} Options;

/* Takes "--name value" and "--name=value" anywhere, and only words after "--". Of an option that is
 * given twice the last counts, but for --mod. Fails on bad usage. */
bool options_parse(Options *options, int argc, char *const argv[], Error *error);

/* Fails on any option that is not in the set. */
bool options_check(const Options *options, unsigned allowed, Error *error);

static inline bool options_have(const Options *options, Option option)
{
    return options->values[option] != NULL;
}

static inline const char *options_text(const Options *options, Option option, const char *otherwise)
{
    return options_have(options, option) ? options->values[option] : otherwise;
}

/* For an option whose limits fit an int. */
static inline int options_int(const Options *options, Option option, int otherwise)
{
    return options_have(options, option) ? (int)options->numbers[option] : otherwise;
}

/* The one given, or a fresh one. */
uint64_t options_seed(const Options *options);

/* Normal if it was not given. Fails on bad usage. */
bool options_difficulty(const Options *options, Difficulty *difficulty, Error *error);

/* The same, where it is of no use without --encounter. */
bool options_encounter_difficulty(const Options *options, Difficulty *difficulty, Error *error);

/* Prints a line of help for each option in the set. */
void options_explain(unsigned set, const Console *console);

#endif
