/* Measures the review: `review_report [BATTLES [THOROUGHNESS [SEED]]]`. It asks whether positions
 * are won as often as the chart says, whether luck averages nothing, and whether the classic player
 * gets the blame. docs/contributors/balance.md has the current figures. */
#include "review/review.h"
#include "sim/series.h"
#include "store/replay_recorder.h"

#include <math.h>
#include <stdio.h>

enum {
    BAND_COUNT = 3
};

static const double BANDS[BAND_COUNT] = {0.2, 0.5, 0.8};
static const double BAND_REACH = 0.1;

/* Each fights its own copy. */
static const char *const ARMIES[] = {
    "4 3:20",
    "3 1:16, 3:21, 3:19",
    "2 troll, 2 2:1, 2:3",
    "wyvern, 2 manticore, 2 4:35",
    "ettin, 2 worg, 2 bugbear",
};

typedef struct {
    int count;
    double sum;
    double squares;
} Mean;

typedef struct {
    Mean given[BAND_COUNT];
    Mean won[BAND_COUNT];
    Mean luck;
    Mean play[SIDE_COUNT];
    int worst[SIDE_COUNT]; /* battles in which it made the worst choice */
} Tallies;

static void mean_add(Mean *mean, double value)
{
    *mean = (Mean){mean->count + 1, mean->sum + value, mean->squares + value * value};
}

static void print_mean(const char *name, Mean mean)
{
    const double count = int_max(mean.count, 2);
    const double spread = (mean.squares - mean.sum * mean.sum / count) / (count - 1);
    printf("  %-28s %6.1f, with a standard error of %.1f, over %d\n", name, 100 * mean.sum / count,
           100 * sqrt(spread / count), mean.count);
}

static void require(bool holds, const Error *error)
{
    if (!holds) {
        fprintf(stderr, "review_report: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

/* A battle counts once in a band, at its first position there. */
static void count_bands(Tallies *tallies, const Findings *findings)
{
    const double result = findings->swings[findings->swing_count - 1].chance;
    for (int band = 0; band < BAND_COUNT; band++) {
        for (int i = 1; i < findings->swing_count; i++) {
            if (fabs(findings->swings[i].chance - BANDS[band]) <= BAND_REACH) {
                mean_add(&tallies->given[band], findings->swings[i].chance);
                mean_add(&tallies->won[band], result);
                break;
            }
        }
    }
}

static Tallies review_battles(const Catalogue *catalogue, AiKind first, int battles,
                              int thoroughness, uint64_t seed)
{
    static Matchup matchup;
    Tallies tallies = {0};
    Error error = {"out of memory"};
    for (int number = 0; number < battles; number++) {
        matchup =
            (Matchup){.map = catalogue_map(catalogue, number % 2 ? "open" : "broken-court", &error),
                      .terms = USUAL_TERMS};
        require(matchup.map != NULL && army_parse(&matchup.armies[SIDE_FIRST], catalogue,
                                                  ARMIES[number % COUNT_OF(ARMIES)], NULL, &error),
                &error);
        matchup.armies[SIDE_SECOND] = matchup.armies[SIDE_FIRST];
        Setup *setup = matchup_setup(&matchup, catalogue, false, &error);
        require(setup != NULL, &error);
        Recorder *recorder =
            recorder_start(setup, series_fight_seed(seed, number), &(ReplayFacts){0}, &error);
        require(recorder != NULL && recorder_play_out(recorder, (AiKind[]){first, AI_TACTICAL}),
                &error);
        Review *review = review_new(recorder_replay(recorder), thoroughness, (uint64_t)number);
        require(review != NULL, &error);
        review_run(review, 1, (Progress){0});
        const Findings *findings = review_findings(review);
        count_bands(&tallies, findings);
        mean_add(&tallies.luck, findings->luck);
        mean_add(&tallies.play[SIDE_FIRST], findings->play[SIDE_FIRST]);
        mean_add(&tallies.play[SIDE_SECOND], findings->play[SIDE_SECOND]);
        if (findings->mistake_count > 0) {
            tallies.worst[findings->swings[findings->mistakes[0].swing].side]++;
        }
        review_free(review);
        recorder_free(recorder);
    }
    return tallies;
}

int main(int argc, char **argv)
{
    int64_t numbers[] = {200, 10, 1};
    for (int i = 1; i < argc; i++) {
        if (i > COUNT_OF(numbers) || !text_to_int(argv[i], &numbers[i - 1]) || numbers[i - 1] < 1 ||
            numbers[i - 1] > REVIEW_THOROUGHNESS_MAX) {
            fprintf(stderr, "usage: review_report [BATTLES [THOROUGHNESS [SEED]]]\n");
            return 2;
        }
    }
    Faults faults = {0};
    Catalogue *catalogue = catalogue_open((Folders){0}, &faults);
    require(catalogue != NULL, &(Error){"the data has faults; run azurefire check"});
    const int battles = (int)numbers[0];
    Tallies tallies =
        review_battles(catalogue, AI_TACTICAL, battles, (int)numbers[1], (uint64_t)numbers[2]);
    printf("tactical against tactical, in points:\n");
    for (int band = 0; band < BAND_COUNT; band++) {
        print_mean("Positions given", tallies.given[band]);
        print_mean("  were won", tallies.won[band]);
    }
    print_mean("Luck", tallies.luck);
    fflush(stdout);
    tallies =
        review_battles(catalogue, AI_CLASSIC, battles / 2, (int)numbers[1], (uint64_t)numbers[2]);
    printf("classic against tactical, in points:\n");
    print_mean("The choices of classic", tallies.play[SIDE_FIRST]);
    print_mean("The choices of tactical", tallies.play[SIDE_SECOND]);
    print_mean("Luck", tallies.luck);
    printf("  The worst choice was by classic in %d, and by tactical in %d\n",
           tallies.worst[SIDE_FIRST], tallies.worst[SIDE_SECOND]);
    catalogue_free(catalogue);
    faults_free(&faults);
    return EXIT_SUCCESS;
}
