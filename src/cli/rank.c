#include "base/platform.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "sim/ranking.h"

#include <inttypes.h>

enum {
    USUAL_FIGHTS = 100
};

static bool read_rules(const Call *call, RoundRobinRules *rules, Error *error)
{
    const Options *options = call->options;
    const char *name = options_text(options, OPTION_AI, "tactical");
    const int player = vocabulary_find(&ai_words, name);
    *rules = (RoundRobinRules){
        .player = player == AI_CLASSIC ? AI_CLASSIC : AI_TACTICAL,
        .has_morale = !options_have(options, OPTION_NO_MORALE),
        .fights = options_int(options, OPTION_FIGHTS, USUAL_FIGHTS),
        .seed = options_seed(options),
    };
    if (call->is_json && options_have(options, OPTION_CSV)) {
        return error_set(error, "choose one of --json and --csv");
    }
    return (player != NONE && player < AI_FIGHTER_COUNT) ||
           error_set(error, "--ai takes tactical or classic, not \"%s\"", name);
}

static void print_settings(const RoundRobin *robin, const Console *console)
{
    console_say(console, "%d pairs, %d fights each. AI: %s. Morale: %s. Seed: %" PRIu64 ".\n",
                robin->pairs_done, robin->rules.fights, ai_words.words[robin->rules.player],
                robin->rules.has_morale ? "on" : "off", robin->rules.seed);
}

static CliStatus print_table(const Call *call, const RoundRobin *robin, const Standing *standings)
{
    Grid grid = {0};
    grid_head(&grid, ">Rank|Key|Name|>Score|>Rating|>95%|>Wins|>Losses|>Draws");
    for (int i = 0; i < call->catalogue->listed_monster_count; i++) {
        const Standing *standing = &standings[i];
        grid_add(&grid, "%d", i + 1);
        grid_add(&grid, "%s", standing->monster->key);
        grid_add(&grid, "%s", monster_name(standing->monster));
        grid_add(&grid, "%.1f%%", 100 * standing->score);
        grid_add(&grid, "%.0f", standing->rating);
        grid_add(&grid, "±%.0f", standing->margin);
        grid_add(&grid, "%" PRId64, standing->wins);
        grid_add(&grid, "%" PRId64, standing->losses);
        grid_add(&grid, "%" PRId64, standing->draws);
    }
    print_settings(robin, call->console);
    console_say(call->console, "\n");
    return grid_print(&grid, call->console);
}

static CliStatus print_csv(const Call *call, const RoundRobin *robin, const Standing *standings)
{
    const Console *console = call->console;
    char *csv = ranking_csv(standings, call->catalogue->listed_monster_count);
    if (csv == NULL) {
        return console_fail(console, &(Error){"out of memory"});
    }
    print_settings(robin, &(Console){console->err, console->err});
    char *rest = csv;
    for (const char *line; (line = text_split(&rest, "\n")) != NULL && rest != NULL;) {
        console_say(console, "%s\n", line);
    }
    free(csv);
    return CLI_DONE;
}

static CliStatus print_json(const Call *call, const RoundRobin *robin, const Standing *standings)
{
    json_t *list = json_array();
    for (int i = 0; i < call->catalogue->listed_monster_count; i++) {
        const Standing *standing = &standings[i];
        const Monster *monster = standing->monster;
        json_array_append_new(
            list,
            json_pack("{s:i, s:o, s:o, s:o, s:f, s:f, s:f, s:f, s:I, s:I, s:I}", "rank", i + 1,
                      "key", console_json_text(monster->key), "id", console_json_text(monster->id),
                      "name", console_json_text(monster->name), "score", standing->score, "rating",
                      standing->rating, "rating_low", standing->rating - standing->margin,
                      "rating_high", standing->rating + standing->margin, "wins",
                      (json_int_t)standing->wins, "losses", (json_int_t)standing->losses, "draws",
                      (json_int_t)standing->draws));
    }
    const RoundRobinRules *rules = &robin->rules;
    return console_json(call->console,
                        json_pack("{s:s, s:b, s:i, s:o, s:b, s:o}", "ai",
                                  ai_words.words[rules->player], "morale", rules->has_morale,
                                  "fights", rules->fights, "seed",
                                  json_sprintf("%" PRIu64, rules->seed), "complete",
                                  robin->pairs_done == robin->pair_count, "ranking", list));
}

static CliStatus print_ranking(const Call *call, const RoundRobin *robin)
{
    Standing *standings = ranking_make(robin);
    CliStatus status = CLI_FAILED;
    if (standings == NULL) {
        console_fail(call->console, &(Error){"out of memory"});
    } else if (options_have(call->options, OPTION_CSV)) {
        status = print_csv(call, robin, standings);
    } else {
        status = (call->is_json ? print_json : print_table)(call, robin, standings);
    }
    free(standings);
    if (robin->pairs_done < robin->pair_count) {
        Error error;
        error_set(&error, "stopped after %d of %d pairs; the ranking counts only those",
                  robin->pairs_done, robin->pair_count);
        return console_fail(call->console, &error);
    }
    return status;
}

CliStatus command_rank(const Call *call)
{
    RoundRobinRules rules;
    Error error;
    if (!read_rules(call, &rules, &error)) {
        return console_misuse(call->console, "rank", &error);
    }
    RoundRobin robin;
    ProgressBar bar;
    const Progress progress = progress_bar_start(&bar, call->console);
    const bool is_fought =
        round_robin_start(&robin, call->catalogue, rules, &error) &&
        round_robin_run(&robin, options_int(call->options, OPTION_THREADS, platform_core_count()),
                        progress, &error);
    progress_bar_finish(&bar);
    const CliStatus status =
        is_fought ? print_ranking(call, &robin) : console_fail(call->console, &error);
    round_robin_free(&robin);
    return status;
}
