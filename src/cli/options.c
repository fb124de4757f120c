#include "cli/options.h"

#include "base/platform.h"
#include "campaign/balance.h"
#include "review/review.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *value; /* what help calls it; NULL if it takes none */
    const char *help;
    uint64_t min;
    uint64_t max; /* 0 if it is not a number */
} OptionForm;

/* clang-format off */
static const OptionForm forms[OPTION_COUNT] = {
    [OPTION_STRENGTH] = {"strength", "STR", "On the monsters' scale, such as 17 or \"18(99)\"; 10 by default", 0, 0},
    [OPTION_CLASS] = {"class", "CLASS", "The wielder's class, or the only class to measure", 0, 0},
    [OPTION_ROLLS] = {"rolls", "LIST", "STR,DEX,CON,INT,WIS,POW,CHA, before the class's modifiers", 0, 0},
    [OPTION_SCORE] = {"score", "N", "Experience; 0 by default", 0, INT64_MAX},
    [OPTION_LEVELS] = {"levels", "TABLE", "An experience table: a 2DA file, or crossfire", 0, 0},
    [OPTION_PERKS] = {"perks", "ID,ID", "The hero's perks, or the only ones to measure", 0, 0},
    [OPTION_MAP] = {"map", "MAP", "Where to fight; open by default", 0, 0},
    [OPTION_ENCOUNTER] = {"encounter", "ID", "A battle of a campaign, with its foes and its map", 0, 0},
    [OPTION_CAMPAIGN] = {"campaign", "ID", "The campaign to measure; the game's main one by default", 0, 0},
    [OPTION_CHOOSE] = {"choose", "ID,ID", "Choices to take where they are offered", 0, 0},
    [OPTION_DIFFICULTY] = {"difficulty", "NAME", "Of encounters: easy, normal (the default) or hard", 0, 0},
    [OPTION_LEVEL] = {"level", "N", "The level of the heroes", 1, PARTY_LEVEL_MAX},
    [OPTION_FIGHTS] = {"fights", "N", "How many fights; by default 1, or 100 a pair in a ranking", 1, SERIES_FIGHTS_MAX},
    [OPTION_REPEATS] = {"repeats", "N", "How many times to play each campaign or battle; 20 by default", 1, BALANCE_REPEATS_MAX},
    [OPTION_EFFORT] = {"effort", "N", "How many playouts to make, in per cent of the usual", 1, REVIEW_THOROUGHNESS_MAX},
    [OPTION_AI] = {"ai", "AI[,AI]", "tactical (the default), master, classic or idle, for both sides or for each", 0, 0},
    [OPTION_NO_MORALE] = {"no-morale", NULL, "Nobody loses heart", 0, 0},
    [OPTION_RECORD] = {"record", "FILE", "Saves a single fight as a replay", 0, 0},
    [OPTION_DESKTOP] = {"desktop", NULL, "Says in the window, too, why a replay cannot be played", 0, 0},
    [OPTION_THREADS] = {"threads", "N", "How many threads; one for each core by default", 1, CREW_THREADS_MAX},
    [OPTION_SEED] = {"seed", "N", "The same seed gives the same dice", 0, UINT64_MAX},
    [OPTION_MOD] = {"mod", "DIR", "Adds a mod, by folder or name; repeat it for more, and later ones win", 0, 0},
    [OPTION_CSV] = {"csv", NULL, "Prints the result as CSV", 0, 0},
    [OPTION_JSON] = {"json", NULL, "Prints the result as JSON", 0, 0},
    [OPTION_HELP] = {"help", NULL, "Prints help", 0, 0},
    [OPTION_VERSION] = {"version", NULL, "Prints the version", 0, 0},
};
/* clang-format on */

/* `name` follows the two dashes, and ends at any "=". */
static int find_option(const char *name, Error *error)
{
    char wanted[ID_SIZE];
    text_format(wanted, sizeof wanted, "%.*s", (int)strcspn(name, "="), name);
    int nearest = 0;
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (strcmp(forms[i].name, wanted) == 0) {
            return i;
        }
        if (text_distance(forms[i].name, wanted) < text_distance(forms[nearest].name, wanted)) {
            nearest = i;
        }
    }
    if (text_distance(forms[nearest].name, wanted) <= 2) {
        error_set(error, "there is no option --%s; did you mean --%s?", wanted,
                  forms[nearest].name);
    } else {
        error_set(error, "there is no option --%s", wanted);
    }
    return NONE;
}

static bool read_number(const OptionForm *form, const char *text, uint64_t *number, Error *error)
{
    int64_t grouped = 0;
    bool is_number = text_to_unsigned(text, number);
    if (!is_number && cell_read_number(text, &grouped) && grouped >= 0) {
        *number = (uint64_t)grouped;
        is_number = true;
    }
    return (is_number && *number >= form->min && *number <= form->max) ||
           error_set(error, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
                     form->name, form->min, form->max, text);
}

static bool set_value(Options *options, Option option, const char *value, Error *error)
{
    options->values[option] = value;
    if (option == OPTION_MOD) {
        if (options->mod_count == CLI_MODS_MAX) {
            return error_set(error, "--mod is past the limit of %d mods", CLI_MODS_MAX);
        }
        options->mods[options->mod_count++] = value;
    }
    return forms[option].max == 0 ||
           read_number(&forms[option], value, &options->numbers[option], error);
}

/* Steps `*at` past a value that is the next argument. */
static bool parse_option(Options *options, int argc, char *const argv[], int *at, Error *error)
{
    const char *argument = strcmp(argv[*at], "-h") == 0 ? "--help" : argv[*at];
    if (argument[1] != '-') {
        return error_set(error, "there is no option %s; options begin with two dashes", argument);
    }
    const int option = find_option(argument + 2, error);
    if (option == NONE) {
        return false;
    }
    const OptionForm *form = &forms[option];
    const char *equals = strchr(argument, '=');
    if (form->value == NULL) {
        return equals == NULL ? set_value(options, (Option)option, "", error)
                              : error_set(error, "--%s takes no value", form->name);
    }
    const char *value = equals != NULL ? equals + 1 : "";
    if (equals == NULL && *at + 1 < argc && strncmp(argv[*at + 1], "--", 2) != 0) {
        value = argv[++*at];
    }
    return value[0] != '\0' ? set_value(options, (Option)option, value, error)
                            : error_set(error, "--%s needs a value: --%s %s", form->name,
                                        form->name, form->value);
}

/* A side such as "-1 troll" is a word, though not a good one. */
static bool looks_like_option(const char *argument)
{
    return argument[0] == '-' && argument[1] != '\0' && (argument[1] < '0' || argument[1] > '9');
}

bool options_parse(Options *options, int argc, char *const argv[], Error *error)
{
    *options = (Options){0};
    bool takes_options = true;
    for (int at = 1; at < argc; at++) {
        if (takes_options && strcmp(argv[at], "--") == 0) {
            takes_options = false;
        } else if (takes_options && looks_like_option(argv[at])) {
            if (!parse_option(options, argc, argv, &at, error)) {
                return false;
            }
        } else if (options->word_count < WORDS_MAX) {
            options->words[options->word_count++] = argv[at];
        }
    }
    return true;
}

bool options_check(const Options *options, unsigned allowed, Error *error)
{
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (options_have(options, option) && (allowed >> option & 1U) == 0) {
            return error_set(error, "--%s does not go with this command", forms[option].name);
        }
    }
    return true;
}

uint64_t options_seed(const Options *options)
{
    return options_have(options, OPTION_SEED) ? options->numbers[OPTION_SEED]
                                              : platform_fresh_seed();
}

bool options_difficulty(const Options *options, Difficulty *difficulty, Error *error)
{
    const char *name = options_text(options, OPTION_DIFFICULTY, "normal");
    const int found = vocabulary_find(&difficulty_words, name);
    if (found == NONE) {
        return error_set(error, "--difficulty takes easy, normal or hard, not \"%s\"", name);
    }
    *difficulty = (Difficulty)found;
    return true;
}

void options_explain(unsigned set, const Console *console)
{
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionForm *form = &forms[option];
        if (set >> option & 1U) {
            char usage[ID_SIZE];
            text_format(usage, sizeof usage, "--%s %s", form->name,
                        form->value == NULL ? "" : form->value);
            console_say(console, "  %-18s %s\n", usage, form->help);
        }
    }
}

bool options_encounter_difficulty(const Options *options, Difficulty *difficulty, Error *error)
{
    return options_difficulty(options, difficulty, error) &&
           (!options_have(options, OPTION_DIFFICULTY) || options_have(options, OPTION_ENCOUNTER) ||
            error_set(error, "--difficulty needs --encounter"));
}
