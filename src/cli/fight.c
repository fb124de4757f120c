#include "base/platform.h"
#include "battle/bonus_goal.h"
#include "battle/narration.h"
#include "campaign/rehearsal.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "cli/who_did_what.h"
#include "sim/series.h"
#include "store/party_file.h"
#include "store/replay_index.h"
#include "store/replay_recorder.h"

#include <inttypes.h>
#include <string.h>

#define PARTY_PREFIX "party:"

static bool read_players(const char *list, AiKind players[static SIDE_COUNT], Error *error)
{
    char copy[NAME_SIZE];
    text_copy(copy, sizeof copy, list);
    char *rest = copy;
    const int first = vocabulary_find(&ai_words, text_split(&rest, ","));
    const int second = rest == NULL ? first : vocabulary_find(&ai_words, rest);
    if (first == NONE || second == NONE) {
        return error_set(
            error, "--ai takes tactical, master, classic or idle, or one for each side, not \"%s\"",
            list);
    }
    players[SIDE_FIRST] = (AiKind)first;
    players[SIDE_SECOND] = (AiKind)second;
    return true;
}

static bool read_series(const Options *options, Series *series, Error *error)
{
    series->fights = options_int(options, OPTION_FIGHTS, 1);
    series->threads = options_int(options, OPTION_THREADS, platform_core_count());
    series->seed = options_seed(options);
    if (options_have(options, OPTION_RECORD) && series->fights > 1) {
        return error_set(error, "--record needs a single fight");
    }
    return read_players(options_text(options, OPTION_AI, "tactical"), series->players, error);
}

/* With nowhere to save there are no saved parties, but the ready-made one and files still do. */
static bool read_party(const Call *call, const char *name, int level, Party *party, Error *error)
{
    char folder[PATH_SIZE];
    if (!platform_player_folder(folder, sizeof folder, NULL)) {
        folder[0] = '\0';
    }
    if (!party_file_find(call->catalogue, folder, name, party, error)) {
        return false;
    }
    call_report_changes(call, party);
    const bool sound = level == 0 || party_set_level(call->catalogue, party, level, error);
    call_report_changes(call, party);
    return sound;
}

/* A party keeps its own level and gear if `level` is 0. */
static bool read_army(const Call *call, const char *side, int level, Army *army, Error *error)
{
    char prefix[sizeof PARTY_PREFIX];
    text_copy(prefix, sizeof prefix, side);
    if (text_same(prefix, PARTY_PREFIX)) {
        return read_party(call, side + strlen(PARTY_PREFIX), level, &army->party, error);
    }
    Faults notes = {0};
    const bool sound = army_parse(army, call->catalogue, side, &notes, error);
    console_report(call->console, &notes);
    faults_free(&notes);
    return sound;
}

/* Fails on bad usage. */
static bool read_terms(const Call *call, Matchup *matchup, Error *error)
{
    const Options *options = call->options;
    const bool has_second_side = call->operands[SIDE_SECOND] != NULL;
    *matchup = (Matchup){.terms = USUAL_TERMS};
    if (!options_encounter_difficulty(options, &matchup->difficulty, error)) {
        return false;
    }
    matchup->terms.has_morale = !options_have(options, OPTION_NO_MORALE);
    if (options_have(options, OPTION_ENCOUNTER)) {
        return (!has_second_side && !options_have(options, OPTION_MAP)) ||
               error_set(error, "--encounter stands for the second side and the map");
    }
    return has_second_side || error_set(error, "fight needs SIDE SIDE, or SIDE and --encounter");
}

static bool read_encounter(const Call *call, Matchup *matchup, Error *error)
{
    const Encounter *encounter =
        catalogue_encounter(call->catalogue, call->options->values[OPTION_ENCOUNTER], error);
    if (encounter == NULL) {
        return false;
    }
    matchup->encounter = encounter;
    matchup->map = &call->catalogue->maps[encounter->map.index];
    const int level = options_int(call->options, OPTION_LEVEL, encounter->level);
    const bool is_own_level = level == encounter->level;
    Army *army = &matchup->armies[SIDE_FIRST];
    const bool sound =
        read_army(call, call->operands[SIDE_FIRST], is_own_level ? 0 : level, army, error) &&
        (!is_own_level || army->party.count == 0 ||
         rehearsal_outfit(call->catalogue, encounter, &army->party, error));
    call_report_changes(call, &army->party);
    return sound;
}

static bool read_matchup(const Call *call, Matchup *matchup, Error *error)
{
    if (options_have(call->options, OPTION_ENCOUNTER)) {
        return read_encounter(call, matchup, error);
    }
    const int level = options_int(call->options, OPTION_LEVEL, 0);
    matchup->map =
        catalogue_map(call->catalogue, options_text(call->options, OPTION_MAP, "open"), error);
    return matchup->map != NULL &&
           read_army(call, call->operands[SIDE_FIRST], level, &matchup->armies[SIDE_FIRST],
                     error) &&
           read_army(call, call->operands[SIDE_SECOND], level, &matchup->armies[SIDE_SECOND],
                     error);
}

static ReplayFacts named_facts(const Series *series, void (*name)(const Army *, char *, size_t))
{
    ReplayFacts facts = {0};
    platform_date(facts.date, sizeof facts.date);
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        name(&series->matchup->armies[side], facts.sides[side].name, sizeof facts.sides[side].name);
        facts.sides[side].player = player_of_ai(series->players[side]);
    }
    if (series->matchup->encounter != NULL) {
        text_copy(facts.sides[SIDE_SECOND].name, sizeof facts.sides[SIDE_SECOND].name,
                  series->matchup->encounter->name);
    }
    return facts;
}

static ReplayFacts facts_of(const Series *series)
{
    return named_facts(series, army_name);
}

static json_t *result_json(const Series *series, const SeriesResult *result)
{
    const ReplayFacts facts = named_facts(series, army_published_name);
    return json_pack(
        "{s:[o, o], s:[s, s], s:s, s:b, s:o, s:i, s:[i, i], s:i, s:i, s:f}", "sides",
        console_json_text(facts.sides[SIDE_FIRST].name),
        console_json_text(facts.sides[SIDE_SECOND].name), "ai",
        ai_words.words[series->players[SIDE_FIRST]], ai_words.words[series->players[SIDE_SECOND]],
        "map", series->matchup->map->id, "morale", series->matchup->terms.has_morale, "seed",
        json_sprintf("%" PRIu64, series->seed), "fights", result->fights, "wins",
        result->wins[SIDE_FIRST], result->wins[SIDE_SECOND], "draws", result->draws, "bonus",
        result->bonuses, "mean_rounds", (double)result->rounds / result->fights);
}

static void print_heading(const Series *series, const Console *console)
{
    const ReplayFacts facts = facts_of(series);
    console_say(console, "%s (%s) against %s (%s)\nMap: %s. Morale: %s. Seed: %" PRIu64 ".\n",
                facts.sides[SIDE_FIRST].name, ai_words.words[series->players[SIDE_FIRST]],
                facts.sides[SIDE_SECOND].name, ai_words.words[series->players[SIDE_SECOND]],
                series->matchup->map->name, series->matchup->terms.has_morale ? "on" : "off",
                series->seed);
}

static void print_log(const Replay *replay, const Console *console)
{
    static const char *const margins[] = {
        [LINE_HEADING] = "\n", [LINE_DEED] = "  ", [LINE_RESULT] = "    "};
    Battle battle;
    replay_seek(replay, 0, &battle);
    for (int i = 0; i < replay->event_count; i++) {
        Narration line;
        if (narrate_event(&battle, &replay->events[i], NARRATE_FULL, &line)) {
            console_say(console, "%s%s\n", margins[line.rank], line.text);
        }
        battle_apply(&battle, &replay->events[i]);
    }
}

static void print_bonus(const Battle *battle, const Console *console)
{
    if (setup_has_bonus(battle->setup)) {
        console_say(console, "Bonus goal: %s. It was %s%s.\n", bonus_rule_of(battle->setup).text,
                    bonus_is_earned(battle) ? "met" : "lost: ", bonus_reason(battle).text);
    }
}

static CliStatus print_fight(const Call *call, const Series *series, const Replay *replay)
{
    const HashText hash = call_hash_text(replay_hash(replay));
    const int winner = replay->last.winner;
    if (call->is_json) {
        SeriesResult result = {0};
        series_count(&result, &replay->last, false);
        json_t *object = result_json(series, &result);
        json_object_set_new(object, "winner", winner == NONE ? json_null() : json_integer(winner));
        json_object_set_new(object, "hash", json_string(hash.text));
        return console_json(call->console, who_did_what_json(object, series->card, 1));
    }
    print_heading(series, call->console);
    print_log(replay, call->console);
    const CliStatus status = who_did_what_print(series->card, 1, call->console);
    console_say(call->console, "\n");
    print_bonus(&replay->last, call->console);
    console_say(call->console, "Winner: %s. Rounds: %d. Hash: %s.\n",
                winner == NONE ? "none" : replay->facts.sides[winner].name, replay->last.round,
                hash.text);
    return status;
}

/* The result is printed even if it cannot be recorded. The path is looked at again, since a long
 * fight leaves time for a file to appear. */
static CliStatus finish_fight(const Call *call, const Series *series, const Replay *replay)
{
    Error error;
    const char *path = call->options->values[OPTION_RECORD];
    const bool is_recorded =
        path == NULL || (replay_may_replace(path, &error) && replay_save(replay, path, &error));
    const CliStatus status = print_fight(call, series, replay);
    return is_recorded ? status : console_fail(call->console, &error);
}

/* It is the first fight of the series that has that seed. */
static CliStatus fight_once(const Call *call, const Series *series)
{
    Error error;
    const ReplayFacts facts = facts_of(series);
    Setup *setup = matchup_setup(series->matchup, call->catalogue, false, &error);
    Recorder *recorder =
        setup == NULL ? NULL
                      : recorder_start(setup, series_fight_seed(series->seed, 0), &facts, &error);
    if (recorder == NULL) {
        return console_fail(call->console, &error);
    }
    const Replay *replay = recorder_replay(recorder);
    Scorer *scorer = scorer_new(replay->setup, false);
    recorder_call_witness(recorder, scorer_witness(scorer));
    ProgressBar bar = {.shown = NONE};
    recorder_play_on(recorder, series->players,
                     series_is_slow(series) ? progress_bar_start(&bar, call->console)
                                            : (Progress){0});
    progress_bar_finish(&bar);
    scorer_end_fight(scorer, &replay->last);
    scorecard_start(series->card, replay->setup);
    scorer_hand_in(scorer, series->card);
    const bool is_fought =
        scorecard_finish(series->card, &error) &&
        (battle_is_over(&replay->last) ||
         error_set(&error, "the fight was stopped in round %d", replay->last.round));
    const CliStatus status =
        is_fought ? finish_fight(call, series, replay) : console_fail(call->console, &error);
    recorder_free(recorder);
    return status;
}

static void add_share(Grid *grid, const char *name, int count, int fights)
{
    const Interval interval = series_interval(count, fights);
    grid_add(grid, "%s", name);
    grid_add(grid, "%d", count);
    grid_add(grid, "%.1f%%", 100.0 * count / fights);
    grid_add(grid, "%.1f%% to %.1f%%", 100 * interval.low, 100 * interval.high);
}

static CliStatus print_odds(const Series *series, const SeriesResult *result,
                            const Console *console)
{
    const ReplayFacts facts = facts_of(series);
    Grid grid = {0};
    grid_head(&grid, "Winner|>Fights|>Share|>95% interval");
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        add_share(&grid, facts.sides[side].name, result->wins[side], result->fights);
    }
    add_share(&grid, "(draw)", result->draws, result->fights);
    const Encounter *encounter = series->matchup->encounter;
    if (encounter != NULL && encounter->bonus.kind != BONUS_NONE) {
        add_share(&grid, "(bonus goal met)", result->bonuses, result->fights);
    }
    print_heading(series, console);
    console_say(console, "%d fights, of %.1f rounds on average.\n\n", result->fights,
                (double)result->rounds / result->fights);
    const CliStatus status = grid_print(&grid, console);
    return status == CLI_DONE ? who_did_what_print(series->card, result->fights, console) : status;
}

static CliStatus fight_many(const Call *call, Series series)
{
    ProgressBar bar;
    const int wanted = series.fights;
    series.progress = progress_bar_start(&bar, call->console);
    series.must_stop = platform_was_interrupted;
    progress_tell(series.progress, 0, wanted);
    SeriesResult result;
    Error error;
    const bool is_fought =
        series_run(&series, call->catalogue, &result, &error) &&
        (result.fights == wanted ||
         error_set(&error, "stopped after %d of %d fights", result.fights, wanted));
    progress_bar_finish(&bar);
    if (!is_fought) {
        return console_fail(call->console, &error);
    }
    return call->is_json
               ? console_json(call->console, who_did_what_json(result_json(&series, &result),
                                                               series.card, result.fights))
               : print_odds(&series, &result, call->console);
}

CliStatus command_fight(const Call *call)
{
    Matchup matchup;
    Scorecard card = {0};
    Series series = {.matchup = &matchup, .card = &card};
    Error error;
    if (!read_terms(call, &matchup, &error) || !read_series(call->options, &series, &error)) {
        return console_misuse(call->console, "fight", &error);
    }
    const char *record = call->options->values[OPTION_RECORD];
    if ((record != NULL && !replay_may_replace(record, &error)) ||
        !read_matchup(call, &matchup, &error)) {
        return console_fail(call->console, &error);
    }
    const CliStatus status =
        series.fights == 1 ? fight_once(call, &series) : fight_many(call, series);
    scorecard_free(&card);
    return status;
}
