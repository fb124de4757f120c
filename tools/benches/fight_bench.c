/* How fast battles are fought with nobody listening. docs/performance.md has the current figures.
 */
#include "arena/round_robin.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum {
    SEED = 1,
    COAB_DUELS = 4800,
    COAB_GROUP_FIGHTS = 210
};

static const char *const GROUPS[SIDE_COUNT] = {"6 3:20", "12 1:16"};

static void require(bool holds, const Error *error)
{
    if (!holds) {
        fprintf(stderr, "fight_bench: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static double seconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static Matchup matchup_of(const Catalogue *catalogue, const char *const sides[static SIDE_COUNT])
{
    Error error;
    Matchup matchup = {.map = catalogue_map(catalogue, "open", &error), .terms = USUAL_TERMS};
    matchup.terms.has_morale = false;
    require(matchup.map != NULL &&
                army_parse(&matchup.armies[SIDE_FIRST], catalogue, sides[0], NULL, &error) &&
                army_parse(&matchup.armies[SIDE_SECOND], catalogue, sides[1], NULL, &error),
            &error);
    return matchup;
}

/* These two return fights a second. */
static double time_round_robin(const Catalogue *catalogue, AiKind player, int threads,
                               clockid_t clock)
{
    enum {
        FIGHTS = 100
    };
    RoundRobin robin;
    Error error;
    const double start = seconds(clock);
    require(round_robin_start(&robin, catalogue, (RoundRobinRules){player, false, FIGHTS, SEED},
                              &error) &&
                round_robin_run(&robin, threads, (Progress){0}, &error),
            &error);
    const double rate = robin.pair_count * FIGHTS / (seconds(clock) - start);
    round_robin_free(&robin);
    return rate;
}

static double time_groups(const Catalogue *catalogue, AiKind player, int fights)
{
    const Matchup matchup = matchup_of(catalogue, GROUPS);
    const Series series = {
        &matchup, {player, player}, .seed = SEED, .fights = fights, .threads = 1};
    SeriesResult result;
    Error error;
    const double start = seconds(CLOCK_PROCESS_CPUTIME_ID);
    require(series_run(&series, catalogue, &result, &error), &error);
    return fights / (seconds(CLOCK_PROCESS_CPUTIME_ID) - start);
}

typedef struct {
    double mean;
    double worst;
} TurnCost;

/* In milliseconds, over all the commands of a creature's turn. */
static TurnCost time_turns(const Catalogue *catalogue, const char *army, int fights)
{
    static Referee referee;
    const Matchup matchup = matchup_of(catalogue, (const char *const[]){army, army});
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
            const double start = seconds(CLOCK_PROCESS_CPUTIME_ID);
            while (!battle_is_over(battle) && battle->active == who) {
                ai_play_command(&referee, (AiKind[]){AI_TACTICAL, AI_TACTICAL});
            }
            const double took = 1000 * (seconds(CLOCK_PROCESS_CPUTIME_ID) - start);
            cost.mean += took;
            cost.worst = took > cost.worst ? took : cost.worst;
        }
    }
    setup_free(setup);
    cost.mean /= int_max(turns, 1);
    return cost;
}

static void print_rate(const char *work, double rate, int coab)
{
    printf("%-42s %9.0f a second   coab (classic) %5d   %5.1fx\n", work, rate, coab, rate / coab);
}

int main(void)
{
    Faults faults = {0};
    Catalogue *catalogue = catalogue_open((Folders){0}, &faults);
    require(catalogue != NULL, &(Error){"the data has faults; run azurefire check"});
    const clockid_t cpu = CLOCK_PROCESS_CPUTIME_ID;
    printf("Fights on one core, in CPU time, with no morale\n");
    print_rate("Round robin, classic", time_round_robin(catalogue, AI_CLASSIC, 1, cpu), COAB_DUELS);
    print_rate("6 3:20 against 12 1:16, classic", time_groups(catalogue, AI_CLASSIC, 10000),
               COAB_GROUP_FIGHTS);
    print_rate("Round robin, tactical", time_round_robin(catalogue, AI_TACTICAL, 1, cpu),
               COAB_DUELS);
    print_rate("6 3:20 against 12 1:16, tactical", time_groups(catalogue, AI_TACTICAL, 1000),
               COAB_GROUP_FIGHTS);

    const double alone = time_round_robin(catalogue, AI_CLASSIC, 1, CLOCK_MONOTONIC);
    printf("Two threads against one, by the clock: %.2fx\n",
           time_round_robin(catalogue, AI_CLASSIC, 2, CLOCK_MONOTONIC) / alone);
    const TurnCost few = time_turns(catalogue, "3 3:20, 4 1:16, 1 3:21, 1 3:19", 200);
    const TurnCost many = time_turns(catalogue, "30 3:20, 40 1:16, 10 3:21, 10 3:19", 10);
    printf(
        "A tactical turn with 18 creatures: %.3f ms; with 180: %.3f ms (%.1fx), at worst %.2f ms\n",
        few.mean, many.mean, many.mean / few.mean, many.worst);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("Most memory in use: %.1f MB\n", (double)usage.ru_maxrss / 1024);
    catalogue_free(catalogue);
    faults_free(&faults);
    return EXIT_SUCCESS;
}
