/* How fast battles are fought with nobody listening. */
#include "measure.h"
#include "sim/round_robin.h"

enum {
    SEED = 1,
    PAIR_FIGHTS = 100,
    THREAD_TRIALS = 7,
    COAB_DUELS = 4800,
    COAB_GROUP_FIGHTS = 210
};

static Matchup matchup_of(const Catalogue *catalogue, const char *first, const char *second)
{
    Matchup matchup = require_matchup(catalogue, "open", first, second);
    matchup.terms.has_morale = false;
    return matchup;
}

/* These two return fights a second. */
static double time_round_robin(const Catalogue *catalogue, AiKind player, int threads,
                               clockid_t clock)
{
    RoundRobin robin;
    Error error;
    const double start = milliseconds(clock);
    require(round_robin_start(&robin, catalogue,
                              (RoundRobinRules){player, false, PAIR_FIGHTS, SEED}, &error) &&
                round_robin_run(&robin, threads, (Progress){0}, &error),
            &error);
    const double rate = 1e3 * robin.pair_count * PAIR_FIGHTS / (milliseconds(clock) - start);
    round_robin_free(&robin);
    return rate;
}

static double time_groups(const Catalogue *catalogue, AiKind player, int fights)
{
    const Matchup matchup = matchup_of(catalogue, "6 3:20", "12 1:16");
    const Series series = {
        &matchup, {player, player}, .seed = SEED, .fights = fights, .threads = 1};
    SeriesResult result;
    Error error;
    const double start = cpu_milliseconds();
    require(series_run(&series, catalogue, &result, &error), &error);
    return 1e3 * fights / (cpu_milliseconds() - start);
}

typedef struct {
    double mean;
    double worst;
} TurnCost;

/* In milliseconds, over all the commands of a creature's turn. */
static TurnCost time_turns(const Catalogue *catalogue, const char *army, int fights)
{
    static Referee referee;
    const Matchup matchup = matchup_of(catalogue, army, army);
    Error error;
    Setup *setup = matchup_setup(&matchup, catalogue, false, &error);
    require(setup != NULL, &error);
    const Battle *battle = &referee.battle;
    TurnCost cost = {0};
    int turns = 0;
    for (int fight = 0; fight < fights; fight++) {
        referee_start(&referee, setup, (uint64_t)fight, (Listener){0});
        for (; !battle_is_over(battle); turns++) {
            const CreatureId who = battle->active;
            const double start = cpu_milliseconds();
            while (!battle_is_over(battle) && battle->active == who) {
                ai_play_command(&referee, (AiKind[]){AI_TACTICAL, AI_TACTICAL});
            }
            const double took = cpu_milliseconds() - start;
            cost.mean += took;
            cost.worst = took > cost.worst ? took : cost.worst;
        }
    }
    setup_free(setup);
    cost.mean /= int_max(turns, 1);
    return cost;
}

static void report_rate(const char *work, double rate, int coab, int times)
{
    report(work, rate, "fights/s", "%.1fx coab's %d; target %dx", rate / coab, coab, times);
}

/* The clock also counts the machine's other work, so one trial says little. */
static void report_threads(const Catalogue *catalogue)
{
    double gains[THREAD_TRIALS];
    for (int i = 0; i < THREAD_TRIALS; i++) {
        const double alone = time_round_robin(catalogue, AI_CLASSIC, 1, CLOCK_MONOTONIC);
        gains[i] = time_round_robin(catalogue, AI_CLASSIC, 2, CLOCK_MONOTONIC) / alone;
    }
    const double median = percentile_of(gains, THREAD_TRIALS, 50);
    report("Two threads against one, by the clock", median, "times",
           "target 1.8 or more; the median of %d, from %.2f to %.2f", THREAD_TRIALS, gains[0],
           gains[THREAD_TRIALS - 1]);
}

int main(void)
{
    Catalogue *catalogue = require_catalogue();
    const clockid_t cpu = CLOCK_PROCESS_CPUTIME_ID;
    time_groups(catalogue, AI_CLASSIC, 100);
    const double memory_early = peak_megabytes();
    report_rate("Round robin, classic", time_round_robin(catalogue, AI_CLASSIC, 1, cpu), COAB_DUELS,
                20);
    report_rate("6 3:20 against 12 1:16, classic", time_groups(catalogue, AI_CLASSIC, 10000),
                COAB_GROUP_FIGHTS, 20);
    report_rate("Round robin, tactical", time_round_robin(catalogue, AI_TACTICAL, 1, cpu),
                COAB_DUELS, 5);
    report_rate("6 3:20 against 12 1:16, tactical", time_groups(catalogue, AI_TACTICAL, 1000),
                COAB_GROUP_FIGHTS, 3);

    report_threads(catalogue);
    report("Most memory after all those fights", peak_megabytes(), "MB",
           "target under 50; %.1f after the first 100", memory_early);

    const TurnCost few = time_turns(catalogue, "3 3:20, 4 1:16, 1 3:21, 1 3:19", 200);
    const TurnCost many = time_turns(catalogue, ARMY_OF_90, 10);
    report("A tactical turn, 180 creatures against 18", many.mean / few.mean, "times",
           "target at most 10; %.3f ms against %.3f", many.mean, few.mean);
    report("The longest such turn with 180", many.worst, "ms", "target at most 8");
    catalogue_free(catalogue);
    return EXIT_SUCCESS;
}
