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
    int early_level; /* at which classes are measured */
    int late_level;
    Routes routes; /* for the tables that play whole campaigns */
    json_t *roads; /* how each of them went */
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

/* Its choices and its battles, for the line that follows the table. */
static void add_road(Report *report, const Route *route, const Tour *tour)
{
    const CampaignRow *campaign = report->sampling.campaign;
    json_t *choices = json_array();
    json_t *battles = json_array();
    for (int i = 0; i < route->count; i++) {
        if (route->steps[i].choice != NULL) {
            json_array_append_new(choices, json_string(route->steps[i].choice->id));
        }
    }
    for (int i = 0; i < campaign->encounter_count; i++) {
        if (tour->passages[i].arrivals > 0) {
            json_array_append_new(battles, json_string(campaign->encounters[i].id));
        }
    }
    json_array_append_new(report->roads,
                          json_pack("{s:o, s:o, s:i, s:f}", "choices", choices, "battles", battles,
                                    "finished", tour->finished, "level",
                                    share(tour->final_levels, tour->finished)));
}

static bool report_battles(Report *report, Error *error)
{
    const CampaignRow *campaign = report->sampling.campaign;
    Tour sum = {0};
    for (int i = 0; i < report->routes.count; i++) {
        Tour tour;
        if (!balance_tour(&report->sampling, (Routes){&report->routes.list[i], 1}, NULL, &tour,
                          error)) {
            return false;
        }
        add_road(report, &report->routes.list[i], &tour);
        tour_add(&sum, &tour);
    }
    grid_head(&report->grid, ">Chapter|Battle|>Level|>First try|>Passed|>Score after");
    for (int i = 0; i < campaign->encounter_count; i++) {
        if (!campaign->encounters[i].is_optional) {
            add_battle(report, &campaign->encounters[i], &sum.passages[i]);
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
    for (int own = 0; own < report->sampling.campaign->encounter_count; own++) {
        const Encounter *encounter = &report->sampling.campaign->encounters[own];
        const int i = (int)(encounter - catalogue->encounters);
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

/* The usual two, but for a campaign that is over by the first of them. */
static void find_levels(const CampaignRow *campaign, int *early, int *late)
{
    int lowest = PARTY_LEVEL_MAX;
    int highest = 1;
    for (int i = 0; i < campaign->encounter_count; i++) {
        if (!campaign->encounters[i].is_optional) {
            lowest = int_min(lowest, campaign->encounters[i].level);
            highest = int_max(highest, campaign->encounters[i].level);
        }
    }
    lowest = int_min(lowest, highest);
    *late = int_clamp(LATE_LEVEL, lowest, highest);
    *early = *late <= EARLY_LEVEL ? lowest : int_max(EARLY_LEVEL, lowest);
}

static bool add_last_place(Report *report, const HeroClass *last, Error *error)
{
    WinCount early;
    WinCount late;
    if (!balance_last_place(&report->sampling, last, report->early_level, &early, error) ||
        !balance_last_place(&report->sampling, last, report->late_level, &late, error)) {
        return false;
    }
    grid_add(&report->grid, "%s", last == NULL ? "(empty)" : last->name);
    add_percentage(&report->grid, early.wins, early.fights);
    add_percentage(&report->grid, late.wins, late.fights);
    json_array_append_new(report->rows,
                          json_pack("{s:s?, s:[i, i], s:[i, i], s:[i, i]}", "class",
                                    last == NULL ? NULL : last->id, "levels", report->early_level,
                                    report->late_level, "fights", early.fights, late.fights, "wins",
                                    early.wins, late.wins));
    return true;
}

static bool add_party(Report *report, const HeroClass *only, Error *error)
{
    Tour tour;
    if (!balance_tour(&report->sampling, report->routes, only, &tour, error)) {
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
    find_levels(report->sampling.campaign, &report->early_level, &report->late_level);
    text_format(headings, sizeof headings, "Last place|>Level %d|>Level %d", report->early_level,
                report->late_level);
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

static void print_roads(const Call *call, const Report *report)
{
    for (size_t i = 0; json_array_size(report->roads) > 1 && i < json_array_size(report->roads);
         i++) {
        const json_t *road = json_array_get(report->roads, i);
        const json_t *choices = json_object_get(road, "choices");
        console_say(call->console, "%sRoad %zu: %d of %d finished, at level %.1f",
                    i == 0 ? "\n" : "", i + 1,
                    (int)json_integer_value(json_object_get(road, "finished")),
                    report->sampling.repeats, json_real_value(json_object_get(road, "level")));
        for (size_t at = 0; at < json_array_size(choices); at++) {
            console_say(call->console, "%s%s", at == 0 ? ", by " : ", ",
                        json_string_value(json_array_get(choices, at)));
        }
        console_say(call->console, ".\n");
    }
}

static CliStatus print_report(const Call *call, Report *report)
{
    const Sampling *sampling = &report->sampling;
    const char *difficulty = difficulty_words.words[sampling->difficulty];
    if (call->is_json) {
        return console_json(
            call->console,
            json_pack("{s:s, s:O, s:s, s:i, s:o, s:O}", "campaign", sampling->campaign->id, "roads",
                      report->roads, "difficulty", difficulty, "repeats", sampling->repeats, "seed",
                      json_sprintf("%" PRIu64, sampling->seed), "rows", report->rows));
    }
    console_say(call->console, "Difficulty: %s. Repeats: %d. Seed: %" PRIu64 ".\n\n", difficulty,
                sampling->repeats, sampling->seed);
    const CliStatus status = grid_print(&report->grid, call->console);
    print_roads(call, report);
    return status;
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
        if ((measure->gather == report_perks || measure->gather == report_lineups) &&
            options_have(call->options, OPTION_CAMPAIGN)) {
            error_set(error, "--campaign goes with battles, encounters, classes or parties");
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
    const CampaignRow *campaign = catalogue_campaign(
        call->catalogue, options_text(options, OPTION_CAMPAIGN, call->catalogue->campaigns->id),
        &error);
    if (campaign == NULL) {
        return console_fail(call->console, &error);
    }
    report.sampling.campaign = campaign;
    report.rows = json_array();
    report.roads = json_array();
    const bool plays_whole = measure->gather == report_battles || measure->gather == report_parties;
    const bool is_gathered =
        (!plays_whole || routes_of(call->catalogue, campaign, &report.routes, &error)) &&
        measure->gather(&report, &error);
    const CliStatus status =
        is_gathered ? print_report(call, &report) : console_fail(call->console, &error);
    grid_free(&report.grid);
    json_decref(report.rows);
    json_decref(report.roads);
    routes_free(&report.routes);
    return status;
}
