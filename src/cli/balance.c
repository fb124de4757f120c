#include "campaign/balance.h"

#include "cli/commands.h"

#include <inttypes.h>

enum {
    USUAL_REPEATS = 20,
    EARLY_LEVEL = 5,
    LATE_LEVEL = 10,
};

/* A table as it is gathered, in both of its forms. */
typedef struct {
    Sampling sampling;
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
    json_array_append_new(report->rows,
                          json_pack("{s:s?, s:[i, i], s:[i, i], s:[i, i]}", "class",
                                    last == NULL ? NULL : last->id, "levels", EARLY_LEVEL,
                                    LATE_LEVEL, "fights", early.fights, late.fights, "wins",
                                    early.wins, late.wins));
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

static CliStatus print_report(const Call *call, Report *report)
{
    const Sampling *sampling = &report->sampling;
    const char *difficulty = difficulty_words.words[sampling->difficulty];
    if (call->is_json) {
        return console_json(call->console,
                            json_pack("{s:s, s:i, s:o, s:O}", "difficulty", difficulty, "repeats",
                                      sampling->repeats, "seed",
                                      json_sprintf("%" PRIu64, sampling->seed), "rows", report->rows));
    }
    console_say(call->console, "Difficulty: %s. Repeats: %d. Seed: %" PRIu64 ".\n\n", difficulty,
                sampling->repeats, sampling->seed);
    return grid_print(&report->grid, call->console);
}

CliStatus command_balance(const Call *call)
{
    static const char *const names[] = {"battles", "classes", "parties"};
    static bool (*const gatherers[])(Report *, Error *) = {report_battles, report_classes,
                                                           report_parties};
    const Options *options = call->options;
    const int kind = vocabulary_find(&(Vocabulary)VOCABULARY(names), call->operands[0]);
    Report report = {.sampling = {.catalogue = call->catalogue,
                                  .seed = options->numbers[OPTION_SEED],
                                  .repeats = options_int(options, OPTION_REPEATS, USUAL_REPEATS)}};
    Error error;
    if (kind == NONE) {
        error_set(&error, "balance takes battles, classes or parties, not \"%s\"", call->operands[0]);
    }
    if (kind == NONE || !options_difficulty(options, &report.sampling.difficulty, &error)) {
        return console_misuse(call->console, "balance", &error);
    }
    report.rows = json_array();
    const CliStatus status = gatherers[kind](&report, &error) ? print_report(call, &report)
                                                              : console_fail(call->console, &error);
    grid_free(&report.grid);
    json_decref(report.rows);
    return status;
}
