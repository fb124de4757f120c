/* The headless commands, one to a file. Each prints its result or its reason for failing. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/grid.h"
#include "cli/options.h"
#include "party/party.h"

/* One run of a command, whose count of operands and set of options have been checked. */
typedef struct {
    const Console *console;
    const Options *options;
    const char *const *operands; /* NULL past the last */
    const Catalogue *catalogue;  /* NULL for `mod`, and `check`, which loads its own */
    bool is_json;
} Call;

CliStatus command_show(const Call *call);
CliStatus command_levels(const Call *call);
CliStatus command_hero(const Call *call);
CliStatus command_damage(const Call *call);
CliStatus command_fight(const Call *call);
CliStatus command_rank(const Call *call);
CliStatus command_autoplay(const Call *call);
CliStatus command_balance(const Call *call);
CliStatus command_verify(const Call *call);
CliStatus command_review(const Call *call);
CliStatus command_check_data(const Call *call);
CliStatus command_mod(const Call *call);

/* The data with each --mod, and then `last` unless that is NULL. NULL if there is an error. */
Catalogue *call_load(const Options *options, const char *last, Faults *faults);

/* The monster of that name, with a warning about any namesakes; NULL if there is none. */
const Monster *call_find_monster(const Call *call, const char *name, Error *error);

/* The experience table of that name, or else in that file; the default one if `name` is NULL. A
 * file is read into `own`, which starts zeroed and is the caller's to free. Returns NULL after
 * printing why. */
const LevelTable *call_find_levels(const Call *call, const char *name, LevelTable *own);

enum {
    PERK_LIST_MAX = 100
};

typedef struct {
    int count;
    const Perk *list[PERK_LIST_MAX];
} PerkList;

/* Those that --perks names, by id or display name; none if it was not given. */
bool call_read_perks(const Call *call, PerkList *perks, Error *error);

/* Warns, once, of what was done to a saved party to fit it to the tables. */
void call_report_changes(const Call *call, Party *party);

/* The names of the skills, as a list and as "a, b". */
json_t *call_skills_json(const Call *call, Skills skills);
void call_skills_text(const Call *call, Skills skills, char *buffer, size_t size);

/* An object with a number for each stat. */
json_t *call_stats_json(const int values[static STAT_COUNT]);

/* "0123456789abcdef" */
typedef struct {
    char text[17];
} HashText;

HashText call_hash_text(uint64_t hash);

#endif
