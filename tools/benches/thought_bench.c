/* How long the master thinks, and how long a review takes. */
#include "measure.h"
#include "review/review.h"
#include "store/replay_recorder.h"

#include <math.h>

static Setup *require_setup(const Catalogue *catalogue, const char *map, const char *first,
                            const char *second)
{
    const Matchup matchup = require_matchup(catalogue, map, first, second);
    Error error;
    Setup *setup = matchup_setup(&matchup, catalogue, false, &error);
    require(setup != NULL, &error);
    return setup;
}

typedef struct {
    int turns;
    double total;
    double worst;
} Thinking;

static void time_masters_turns(Thinking *thinking, const Setup *setup)
{
    static const AiKind PLAYERS[SIDE_COUNT] = {AI_MASTER, AI_TACTICAL};
    static Referee referee;
    const Battle *battle = &referee.battle;
    referee_start(&referee, setup, 1, (Listener){0});
    while (!battle_is_over(battle)) {
        const CreatureId who = battle->active;
        const bool is_masters = who != NONE && ai_next_player(battle, PLAYERS) == AI_MASTER;
        const double start = cpu_milliseconds();
        do {
            ai_play_command(&referee, PLAYERS);
        } while (!battle_is_over(battle) && battle->active == who);
        const double took = cpu_milliseconds() - start;
        if (is_masters) {
            thinking->turns++;
            thinking->total += took;
            thinking->worst = fmax(thinking->worst, took);
        }
    }
}

static void report_master(const Catalogue *catalogue)
{
    static const char *const MAPS[] = {"open", "broken-court"};
    static const char *const ARMIES[] = {"8 3:20", "4 1:16, 2 3:21, 2 3:19",
                                         "4 5:49, 2 5:50, 2 5:51", "2 wyvern, 3 manticore, 3 4:35"};
    Thinking thinking = {0};
    for (int map = 0; map < COUNT_OF(MAPS); map++) {
        for (int army = 0; army < COUNT_OF(ARMIES); army++) {
            Setup *setup = require_setup(catalogue, MAPS[map], ARMIES[army], ARMIES[army]);
            time_masters_turns(&thinking, setup);
            setup_free(setup);
        }
    }
    report("A master's turn, 8 against 8", thinking.total / int_max(thinking.turns, 1), "ms",
           "target at most 250; the mean of %d", thinking.turns);
    report("The longest such turn", thinking.worst, "ms", "target under 1000");
}

typedef struct {
    Review *review;
    double charted; /* when every decision first had its chance; 0 until then */
} Watch;

static bool watch_chart(void *context, int done, int total)
{
    (void)done;
    (void)total;
    Watch *watch = context;
    if (watch->charted == 0) {
        const Findings *findings = review_findings(watch->review);
        bool is_charted = true;
        for (int i = 0; i < findings->swing_count; i++) {
            is_charted &= findings->swings[i].is_known;
        }
        watch->charted = is_charted ? cpu_milliseconds() : 0;
    }
    return true;
}

static void report_review(const Catalogue *catalogue)
{
    Error error;
    Recorder *recorder = recorder_start(require_setup(catalogue, "open", "6 3:20", "12 1:16"), 1,
                                        &(ReplayFacts){0}, &error);
    require(recorder != NULL, &error);
    require(recorder_play_out(recorder, (AiKind[]){AI_TACTICAL, AI_TACTICAL}),
            &(const Error){"the battle to review did not end"});
    const double start = cpu_milliseconds();
    Watch watch = {review_new(recorder_replay(recorder), REVIEW_THOROUGHNESS, 0), 0};
    require(watch.review != NULL, &(const Error){"out of memory"});
    review_run(watch.review, 1, (Progress){watch_chart, &watch});
    const double end = cpu_milliseconds();
    watch_chart(&watch, 1, 1);
    report("A review's first chart, 6 against 12", watch.charted - start, "ms",
           "target at most 1000");
    report("The whole review", (end - start) / 1e3, "s", "target at most 20; %d decisions",
           review_findings(watch.review)->swing_count);
    review_free(watch.review);
    recorder_free(recorder);
}

int main(void)
{
    Catalogue *catalogue = require_catalogue();
    report_master(catalogue);
    report_review(catalogue);
    catalogue_free(catalogue);
    return EXIT_SUCCESS;
}
