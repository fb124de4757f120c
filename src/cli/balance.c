#include "campaign/balance.h"

#include "base/platform.h"
#include "cli/balance_perks.h"

#include <inttypes.h>

enum {
    USUAL_REPEATS = 20,
    EARLY_LEVEL = 5,
    LATE_LEVEL = 10,
};

/* A table as it is gathered, in both of its forms. */
typedef struct {
    const Call *call;
    Sampling sampling;
    const HeroClass *only; /* the one class to report on, or NULL for all */
    Grid grid;
    json_t *rows;
} Report;

static double share(double part, int whole)
{
    return whole == 0 ? 0 : part / whole;
}

static void add_percentage(Grid *grid, int part, int whole)
{
    grid_add(grid, "%.1f%%", 100 * share(part, whole));
}

static void add_battle(Report *report, const Encounter *encounter, const Passage *passage)
{
    const int chapter = report->sampling.catalogue->chapters[encounter->chapter.index].number;
    const double level = share(passage->levels, passage->arrivals);
    const int64_t score = passage->scores / int_max(passage->wins, 1);
    char score_text[ID_SIZE];
    text_thousands(score_text, sizeof score_text, score);
    grid_add(&report->grid, "%d", chapter);
    grid_add(&report->grid, "%s", encounter->id);
    grid_add(&report->grid, "%.1f", level);
    add_percentage(&report->grid, passage->first_try_wins, passage->arrivals);
    grid_add(&report->grid, "%d of %d", passage->wins, passage->arrivals);
    grid_add(&report->grid, "%s", score_text);
    json_array_append_new(report->rows,
                          json_pack("{s:s, s:i, s:f, s:i, s:i, s:i, s:I}", "id", encounter->id,
                                    "chapter", chapter, "level", level, "arrivals",
                                    passage->arrivals, "first_try_wins", passage->first_try_wins,
                                    "wins", passage->wins, "score", (json_int_t)score));
}

static bool report_battles(Report *report, Error *error)
{
    const Catalogue *catalogue = report->sampling.catalogue;
    Tour tour;
    if (!balance_tour(&report->sampling, NULL, &tour, error)) {
        return false;
    }
    grid_head(&report->grid, ">Chapter|Battle|>Level|>First try|>Passed|>Score after");
    for (int i = 0; i < catalogue->encounter_count; i++) {
        if (!catalogue->encounters[i].is_optional) {
            add_battle(report, &catalogue->encounters[i], &tour.passages[i]);
        }
    }
    return true;
}

/* Returns the row's JSON, which the report owns. */
static json_t *add_odds(Report *report, const char *id, int level, WinCount count)
{
    grid_add(&report->grid, "%s", id);
    grid_add(&report->grid, "%d", level);
    add_percentage(&report->grid, count.wins, count.fights);
    json_t *row = json_pack("{s:s, s:i, s:i, s:i}", "id", id, "level", level, "fights",
                            count.fights, "wins", count.wins);
    json_array_append_new(report->rows, row);
    return row;
}

static bool report_encounters(Report *report, Error *error)
{
    const Catalogue *catalogue = report->sampling.catalogue;
    grid_head(&report->grid, "Battle|>Level|>Won|>Won idle|>Bonus in wins|Kind");
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        WinCount count;
        WinCount idle;
        if (!balance_encounter(&report->sampling, i, AI_TACTICAL, &count, error) ||
            !balance_encounter(&report->sampling, i, AI_IDLE, &idle, error)) {
            return false;
        }
        json_t *row = add_odds(report, encounter->id, encounter->level, count);
        json_object_set_new(row, "idle_wins", json_integer(idle.wins));
        add_percentage(&report->grid, idle.wins, idle.fights);
        json_object_set_new(row, "bonus", json_integer(count.bonuses));
        if (encounter->bonus.kind != BONUS_NONE) {
            add_percentage(&report->grid, count.bonuses, count.wins);
        } else {
            grid_add(&report->grid, "%s", "");
        }
        grid_add(&report->grid, "%s", encounter->is_optional ? "optional" : "required");
    }
    return true;
}

static bool report_lineups(Report *report, Error *error)
{
    const Catalogue *catalogue = report->sampling.catalogue;
    grid_head(&report->grid, "Line-up|>Level|>Won");
    for (int i = 0; i < catalogue->lineup_count; i++) {
        WinCount count;
        if (!balance_lineup(&report->sampling, i, &count, error)) {
            return false;
        }
        add_odds(report, catalogue->lineups[i].id, catalogue->lineups[i].level, count);
    }
    return true;
}

static bool add_last_place(Report *report, const HeroClass *last, Error *error)
{
    WinCount early;
    WinCount late;
    if (!balance_last_place(&report->sampling, last, EARLY_LEVEL, &early, error) ||
        !balance_last_place(&report->sampling, last, LATE_LEVEL, &late, error)) {
        return false;
    }
    grid_add(&report->grid, "%s", last == NULL ? "(empty)" : last->name);
    add_percentage(&report->grid, early.wins, early.fights);
    add_percentage(&report->grid, late.wins, late.fights);
    json_array_append_new(report->rows, json_pack("{s:s?, s:[i, i], s:[i, i], s:[i, i]}", "class",
                                                  last == NULL ? NULL : last->id, "levels",
                                                  EARLY_LEVEL, LATE_LEVEL, "fights", early.fights,
                                                  late.fights, "wins", early.wins, late.wins));
    return true;
}

static bool add_party(Report *report, const HeroClass *only, Error *error)
{
    Tour tour;
    if (!balance_tour(&report->sampling, only, &tour, error)) {
        return false;
    }
    const Passage total = tour_total(&tour);
    grid_add(&report->grid, "%s", only == NULL ? "(mixed)" : only->name);
    add_percentage(&report->grid, total.first_try_wins, total.arrivals);
    grid_add(&report->grid, "%.1f", share(total.wins, tour.campaigns));
    grid_add(&report->grid, "%d of %d", tour.finished, tour.campaigns);
    json_array_append_new(report->rows,
                          json_pack("{s:s?, s:i, s:i, s:i, s:i}", "class",
                                    only == NULL ? NULL : only->id, "arrivals", total.arrivals,
                                    "first_try_wins", total.first_try_wins, "wins", total.wins,
                                    "finished", tour.finished));
    return true;
}

/* A row for no class, to compare the rest with, and then a row for each. */
static bool add_each_class(Report *report, bool (*add)(Report *, const HeroClass *, Error *),
                           Error *error)
{
    if (report->only != NULL) {
        return add(report, report->only, error);
    }
    const HeroTables *heroes = &report->sampling.catalogue->heroes;
    bool sound = add(report, NULL, error);
    for (int i = 0; sound && i < heroes->class_count; i++) {
        sound = add(report, &heroes->classes[i], error);
    }
    return sound;
}

static bool report_classes(Report *report, Error *error)
{
    char headings[NAME_SIZE];
    text_format(headings, sizeof headings, "Last place|>Level %d|>Level %d", EARLY_LEVEL,
                LATE_LEVEL);
    grid_head(&report->grid, headings);
    return add_each_class(report, add_last_place, error);
}

static bool report_parties(Report *report, Error *error)
{
    grid_head(&report->grid, "Party of|>First try|>Battles passed|>Finished");
    return add_each_class(report, add_party, error);
}

static bool report_perks(Report *report, Error *error)
{
    return balance_report_perks(report->call, &report->sampling, report->only, &report->grid,
                                report->rows, error);
}

static CliStatus print_report(const Call *call, Report *report)
{
    const Sampling *sampling = &report->sampling;
    const char *difficulty = difficulty_words.words[sampling->difficulty];
    if (call->is_json) {
        return console_json(call->console,
                            json_pack("{s:s, s:i, s:o, s:O}", "difficulty", difficulty, "repeats",
                                      sampling->repeats, "seed",
                                      json_sprintf("%" PRIu64, sampling->seed), "rows",
                                      report->rows));
    }
    console_say(call->console, "Difficulty: %s. Repeats: %d. Seed: %" PRIu64 ".\n\n", difficulty,
                sampling->repeats, sampling->seed);
    return grid_print(&report->grid, call->console);
}

typedef struct {
    const char *name;
    bool (*gather)(Report *report, Error *error);
    bool is_by_class;
} Measure;

static const Measure MEASURES[] = {
    {"battles", report_battles, false}, {"encounters", report_encounters, false},
    {"classes", report_classes, true},  {"parties", report_parties, true},
    {"lineups", report_lineups, false}, {"perks", report_perks, true},
};

/* NULL on bad usage. */
static const Measure *read_measure(const Call *call, Error *error)
{
    for (const Measure *measure = MEASURES; measure < MEASURES + COUNT_OF(MEASURES); measure++) {
        if (!text_same(measure->name, call->operands[0])) {
            continue;
        }
        if (!measure->is_by_class && options_have(call->options, OPTION_CLASS)) {
            error_set(error, "--class goes with classes, parties or perks");
            return NULL;
        }
        if (measure->gather != report_perks && options_have(call->options, OPTION_PERKS)) {
            error_set(error, "--perks goes with perks");
            return NULL;
        }
        return measure;
    }
    error_set(error,
              "balance takes battles, encounters, classes, parties, lineups or perks, not \"%s\"",
              call->operands[0]);
    return NULL;
}

CliStatus command_balance(const Call *call)
{
    const Options *options = call->options;
    Report report = {
        .call = call,
        .sampling = {.catalogue = call->catalogue,
                     .seed = options->numbers[OPTION_SEED],
                     .repeats = options_int(options, OPTION_REPEATS, USUAL_REPEATS),
                     .threads = options_int(options, OPTION_THREADS, platform_core_count())}};
    Error error;
    const Measure *measure = read_measure(call, &error);
    if (measure == NULL || !options_difficulty(options, &report.sampling.difficulty, &error)) {
        return console_misuse(call->console, "balance", &error);
    }
    if (options_have(options, OPTION_CLASS)) {
        report.only =
            hero_tables_class(&call->catalogue->heroes, options->values[OPTION_CLASS], &error);
        if (report.only == NULL) {
            return console_fail(call->console, &error);
        }
    }
    report.rows = json_array();
    const CliStatus status = measure->gather(&report, &error) ? print_report(call, &report)
                                                              : console_fail(call->console, &error);
    grid_free(&report.grid);
    json_decref(report.rows);
    return status;
}
