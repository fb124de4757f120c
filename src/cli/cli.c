#include "cli/commands.h"
#include "store/replay_file.h"

#include <errno.h>
#include <string.h>

#define COMMON_OPTIONS (OPTION_BIT(MOD) | OPTION_BIT(JSON) | OPTION_BIT(HELP))

typedef struct {
    const char *name;
    const char *operands;
    int least_operands;
    int most_operands;
    unsigned options;                   /* besides the common ones */
    CliStatus (*run)(const Call *call); /* NULL for one that opens the window */
    const char *summary;
    const char *details;
} Verb;

/* clang-format off */
static const Verb verbs[] = {
    {"", "", 0, 0, OPTION_BIT(ENCOUNTER) | OPTION_BIT(DIFFICULTY) | OPTION_BIT(SEED) | OPTION_BIT(VERSION),
     NULL, "Opens the game, or with --encounter that battle", ""},
    {"replay", "FILE", 1, 1, OPTION_BIT(SEED) | OPTION_BIT(DESKTOP), NULL,
     "Opens a replay in the theatre", ""},
    {"show", "TABLE [NAME]", 1, 2, 0, command_show, "Prints a table, or one entry",
     "TABLE is monsters, classes, weapons, armour, items, spells, affects, perks, maps, "
     "campaigns, encounters, triggers, scenes or choices. NAME is an id or a display name, in any case; a monster is also AREA:ID, such as "
     "6:68."},
    {"levels", "[FILE|crossfire]", 0, 1, 0, command_levels,
     "Prints an experience table as it was read",
     "FILE is a 2DA file. With none it prints Icewind Dale's table, or the last mod's."},
    {"hero", "CLASS --rolls LIST", 1, 1,
     OPTION_BIT(ROLLS) | OPTION_BIT(SCORE) | OPTION_BIT(LEVELS) | OPTION_BIT(PERKS) | OPTION_BIT(SEED), command_hero,
     "Prints that hero's sheet, or why the class or a perk is refused",
     "Each roll is from 3 to 18, and they total 82 to 116. The hero has no gear, and seed 0."},
    {"damage", "ATTACK TARGET", 2, 2,
     OPTION_BIT(STRENGTH) | OPTION_BIT(CLASS) | OPTION_BIT(LEVEL), command_damage,
     "Prints the exact damage of one hit or spell, with a histogram",
     "ATTACK is a weapon, ammunition, a spell, a monster, or MONSTER/NAME for one of its weapons or "
     "powers. TARGET is a monster, a class, or party:NAME/HERO; its defences count. Where names clash, "
     "begin one with spell:, monster: or class:."},
    {"fight", "SIDE SIDE", 1, 2,
     OPTION_BIT(ENCOUNTER) | OPTION_BIT(DIFFICULTY) |
     OPTION_BIT(MAP) | OPTION_BIT(LEVEL) | OPTION_BIT(FIGHTS) | OPTION_BIT(AI) |
     OPTION_BIT(NO_MORALE) | OPTION_BIT(RECORD) | OPTION_BIT(THREADS) | OPTION_BIT(SEED),
     command_fight, "Prints one fight's log, or the odds over many",
     "A SIDE is a list such as \"3 troll, 2 4:35, beholder\", or party:ready (the ready-made party), "
     "party:NAME (a saved one) or party:FILE. Over many fights the sides change ends each time. "
     "With --encounter give one SIDE, which keeps its end; a party takes the encounter's level."},
    {"rank", "", 0, 0,
     OPTION_BIT(FIGHTS) | OPTION_BIT(AI) | OPTION_BIT(NO_MORALE) | OPTION_BIT(THREADS) |
     OPTION_BIT(SEED) | OPTION_BIT(CSV), command_rank, "Ranks the monsters in a round robin",
     "Each meets every other on the open field, changing ends each fight. One AI plays both sides. "
     "Ctrl-C stops it and prints the ranking so far."},
    {"autoplay", "CAMPAIGN", 1, 1,
     OPTION_BIT(CHOOSE) | OPTION_BIT(DIFFICULTY) | OPTION_BIT(SEED) | OPTION_BIT(THREADS), command_autoplay,
     "Plays a campaign to its end, with the steward and retries",
     "CAMPAIGN is an id, for the ready-made party, or a saved campaign's file, which is not changed. "
     "It takes the named choices where they are offered, and otherwise draws one. The seed is 0 by "
     "default, or the saved one. Ctrl-C stops it and prints the road so far."},
    {"balance", "TABLE", 1, 1,
     OPTION_BIT(CAMPAIGN) | OPTION_BIT(REPEATS) | OPTION_BIT(DIFFICULTY) | OPTION_BIT(CLASS) | OPTION_BIT(PERKS) | OPTION_BIT(SEED) | OPTION_BIT(THREADS), command_balance,
     "Measures a campaign by playing it",
     "TABLE says which of the ready-made party's wins to count. battles: at the first try, in whole "
     "campaigns, by roads that take in every fork. encounters: in each battle alone, rested. classes: with each class in its last "
     "place. parties: in campaigns with six of each class. lineups: in Quick Battles. perks: in close "
     "battles, with and without each perk. The seed is 0 by default."},
    {"verify", "FILE", 1, 1, 0, command_verify, "Checks a replay, and re-simulates it if it can",
     "It is re-simulated if the rules and the rows of data that it used are still the same."},
    {"review", "FILE", 1, 1, OPTION_BIT(EFFORT) | OPTION_BIT(SEED) | OPTION_BIT(THREADS), command_review,
     "Tells a replay's luck from its skill",
     "It prints the chance to win through the battle, what each side's choices and the dice did to it, "
     "and the worst choices. The seed is 0 by default. Ctrl-C stops it and prints the chart so far."},
    {"check", "[DIR]", 0, 1, 0, command_check_data, "Reports every fault in the data, or in a mod",
     "Each has its file, line and column. Errors give status 1; warnings alone do not."},
    {"mod", "new DIR", 2, 2, 0, command_mod, "Writes a starter mod",
     "It is a CSV file with every column for each of the chief tables. Nothing is written over."},
};
/* clang-format on */

static const Verb *find_verb(const char *name, Error *error)
{
    char names[ERROR_SIZE] = "";
    for (int i = 1; i < COUNT_OF(verbs); i++) {
        if (strcmp(verbs[i].name, name) == 0) {
            return &verbs[i];
        }
        text_join(names, sizeof names, ", ", verbs[i].name);
    }
    error_set(error, "there is no command \"%s\"; the commands are %s", name, names);
    return NULL;
}

static void print_overview(const Console *console)
{
    console_say(console, "Azurefire, a tactical fantasy role-playing game.\n\n"
                         "Usage: azurefire [COMMAND] [OPTION...]\n\nCommands:\n");
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        char usage[NAME_SIZE];
        text_format(usage, sizeof usage, "%s %s", i == 0 ? "(none)" : verbs[i].name,
                    verbs[i].operands);
        console_say(console, "  %-24s %s\n", usage, verbs[i].summary);
    }
    console_say(console, "\nOptions:\n");
    options_explain(verbs[0].options | COMMON_OPTIONS, console);
    console_say(console, "\n\"azurefire COMMAND --help\" gives a command's own options.\n"
                         "Exit status: 0 done, 1 bad input or failure, 2 bad usage.\n");
}

static void print_help(const Verb *verb, const Console *console)
{
    if (verb == &verbs[0]) {
        print_overview(console);
        return;
    }
    console_say(console, "Usage: azurefire %s %s [OPTION...]\n\n%s.\n", verb->name, verb->operands,
                verb->summary);
    console_wrap(console, 0, verb->details);
    console_say(console, "\nOptions:\n");
    options_explain(verb->options | COMMON_OPTIONS, console);
}

static CliStatus print_version(const Options *options, const Console *console)
{
    if (options_have(options, OPTION_JSON)) {
        return console_json(console,
                            json_pack("{s:s, s:i, s:i}", "version", AZUREFIRE_VERSION, "rules",
                                      RULES_VERSION, "replay_format", REPLAY_VERSION));
    }
    console_say(console, "azurefire %s\n", AZUREFIRE_VERSION);
    return CLI_DONE;
}

static bool check_usage(const Verb *verb, const Options *options, Error *error)
{
    const int operand_count = int_max(options->word_count - 1, 0);
    if (operand_count < verb->least_operands) {
        return error_set(error, "too few arguments; write: azurefire %s %s", verb->name,
                         verb->operands);
    }
    if (operand_count > verb->most_operands) {
        return error_set(error, "\"%s\" is one argument too many; put quotes round one with spaces",
                         options->words[verb->most_operands + 1]);
    }
    return options_check(options, verb->options | COMMON_OPTIONS, error);
}

static CliStatus run_headless(const Verb *verb, const Options *options, const Console *console)
{
    Call call = {console, options, &options->words[1], NULL, options_have(options, OPTION_JSON)};
    if (verb->run == command_check_data || verb->run == command_mod) {
        return verb->run(&call);
    }
    Faults faults = {0};
    Catalogue *catalogue = call_load(options, NULL, &faults);
    console_report(console, &faults);
    faults_free(&faults);
    call.catalogue = catalogue;
    const CliStatus status = catalogue == NULL ? CLI_FAILED : verb->run(&call);
    catalogue_free(catalogue);
    return status;
}

/* A replay that cannot be played fails at once, as a script expects. But one who double-clicked it
 * has no terminal in which to read why, and gets the window. */
static CliResult ask_for_window(const Options *options, const Console *console)
{
    CliResult result = {.wants_window = true,
                        .wants_theatre = options->words[1] != NULL,
                        .encounter = options->values[OPTION_ENCOUNTER],
                        .mod_count = options->mod_count,
                        .has_seed = options_have(options, OPTION_SEED),
                        .seed = options->numbers[OPTION_SEED]};
    Error error;
    if (!options_encounter_difficulty(options, &result.difficulty, &error)) {
        return (CliResult){.status = console_misuse(console, "", &error)};
    }
    memcpy(result.mods, options->mods, sizeof result.mods);
    if (result.wants_theatre) {
        result.replay = replay_load(options->words[1], &result.is_replay_complete, &result.trouble);
        result.status = result.replay != NULL ? CLI_DONE : console_fail(console, &result.trouble);
        result.wants_window = result.replay != NULL || options_have(options, OPTION_DESKTOP);
    }
    return result;
}

static CliResult dispatch(int argc, char *const argv[], const Console *console)
{
    Options options;
    Error error;
    const bool is_parsed = options_parse(&options, argc, argv, &error);
    const Verb *verb = options.word_count == 0 ? &verbs[0] : find_verb(options.words[0], &error);
    if (!is_parsed || verb == NULL) {
        return (CliResult){.status = console_misuse(console, verb ? verb->name : "", &error)};
    }
    if (options_have(&options, OPTION_HELP)) {
        print_help(verb, console);
        return (CliResult){.status = CLI_DONE};
    }
    if (options_have(&options, OPTION_VERSION)) {
        return (CliResult){.status = print_version(&options, console)};
    }
    if (!check_usage(verb, &options, &error)) {
        return (CliResult){.status = console_misuse(console, verb->name, &error)};
    }
    return verb->run == NULL ? ask_for_window(&options, console)
                             : (CliResult){.status = run_headless(verb, &options, console)};
}

CliResult cli_run(int argc, char *const argv[], FILE *out, FILE *err)
{
    const Console console = {out, err};
    CliResult result = dispatch(argc, argv, &console);
    if (fflush(out) != 0 || ferror(out)) {
        Error error;
        error_set(&error, "cannot write the result: %s", strerror(errno));
        result.status = console_fail(&console, &error);
    }
    return result;
}
