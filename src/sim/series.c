#include "sim/series.h"

#include "battle/bonus_goal.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

enum {
    /* Few enough to stop soon when asked, and enough that threads seldom meet at the tallies. */
    BATCH_MAX = 64
};

typedef struct {
    const Series *series;
    Setup *setups[2]; /* as given, and swapped */
    atomic_int wins[SIDE_COUNT];
    atomic_int bonuses;
    atomic_int abandoned;
    atomic_llong rounds;
    pthread_mutex_t card_lock;
} Work;

uint64_t series_fight_seed(uint64_t seed, int fight)
{
    Random random = random_stream(seed, PURPOSE_FIGHT_SEED, (uint64_t)fight);
    return random_bits(&random);
}

void series_count(SeriesResult *result, const Battle *battle, bool is_swapped)
{
    result->fights++;
    result->rounds += battle->round;
    result->bonuses += bonus_is_earned(battle);
    if (battle->winner == NONE) {
        result->draws++;
    } else {
        const Side winner = (Side)battle->winner;
        result->wins[is_swapped ? side_other(winner) : winner]++;
    }
}

bool series_is_slow(const Series *series)
{
    return series->players[SIDE_FIRST] == AI_MASTER || series->players[SIDE_SECOND] == AI_MASTER;
}

/* There is a scorer for each Setup, or NULL. */
static void fight(const Work *work, int number, Scorer *const scorers[static 2],
                  SeriesResult *result)
{
    const Series *series = work->series;
    const bool is_swapped = number % 2 == 1 && series->matchup->encounter == NULL;
    const AiKind players[SIDE_COUNT] = {series->players[is_swapped], series->players[!is_swapped]};
    Referee referee;
    referee_start(&referee, work->setups[is_swapped], series_fight_seed(series->seed, number),
                  (Listener){0});
    referee.witness = scorer_witness(scorers[is_swapped]);
    const bool may_stop = series->must_stop != NULL && series_is_slow(series);
    while (!battle_is_over(&referee.battle)) {
        if (may_stop && series->must_stop()) {
            return;
        }
        ai_play_command(&referee, players);
    }
    scorer_end_fight(scorers[is_swapped], &referee.battle);
    series_count(result, &referee.battle, is_swapped);
}

static void fight_batch(void *context, int first, int end)
{
    Work *work = context;
    SeriesResult result = {0};
    Scorecard *card = work->series->card;
    Scorer *scorers[2] = {0};
    for (int i = 0; card != NULL && i < COUNT_OF(scorers); i++) {
        scorers[i] =
            scorer_new(work->setups[i], i == 1 && work->series->matchup->encounter == NULL);
    }
    for (int number = first; number < end; number++) {
        fight(work, number, scorers, &result);
    }
    for (int i = 0; card != NULL && i < COUNT_OF(scorers); i++) {
        pthread_mutex_lock(&work->card_lock);
        scorer_hand_in(scorers[i], card);
        pthread_mutex_unlock(&work->card_lock);
    }
    work->wins[SIDE_FIRST] += result.wins[SIDE_FIRST];
    work->wins[SIDE_SECOND] += result.wins[SIDE_SECOND];
    work->abandoned += end - first - result.fights;
    work->bonuses += result.bonuses;
    work->rounds += result.rounds;
}

static SeriesResult share_out(Work *work)
{
    const Series *series = work->series;
    const int begun =
        crew_run(&(Job){fight_batch, work, 0, series->fights,
                        series_is_slow(series) ? 1 : BATCH_MAX, series->threads, series->progress});
    const int fights = begun - work->abandoned;
    const int decided = work->wins[SIDE_FIRST] + work->wins[SIDE_SECOND];
    return (SeriesResult){fights,
                          {work->wins[SIDE_FIRST], work->wins[SIDE_SECOND]},
                          fights - decided,
                          work->bonuses,
                          work->rounds};
}

static bool set_up(Work *work, const Catalogue *catalogue, Error *error)
{
    work->setups[0] = matchup_setup(work->series->matchup, catalogue, false, error);
    if (work->setups[0] != NULL) {
        work->setups[1] = matchup_setup(work->series->matchup, catalogue, true, error);
    }
    return work->setups[1] != NULL;
}

static void clear_up(Work *work)
{
    setup_free(work->setups[0]);
    setup_free(work->setups[1]);
}

bool series_run(const Series *series, const Catalogue *catalogue, SeriesResult *result,
                Error *error)
{
    Work work = {.series = series, .card_lock = PTHREAD_MUTEX_INITIALIZER};
    const bool is_set_up = set_up(&work, catalogue, error);
    if (is_set_up && series->card != NULL) {
        scorecard_start(series->card, work.setups[0]);
    }
    if (is_set_up) {
        *result = share_out(&work);
    }
    clear_up(&work);
    return is_set_up && (series->card == NULL || scorecard_finish(series->card, error));
}

bool series_find_win(const Series *series, const Catalogue *catalogue, Side army,
                     CountedFight *found, Error *error)
{
    Work work = {.series = series};
    SeriesResult result = {0};
    const bool is_set_up = set_up(&work, catalogue, error);
    while (is_set_up && result.wins[army] == 0 && result.fights < series->fights) {
        fight(&work, result.fights, (Scorer *[2]){0}, &result);
    }
    if (result.wins[army] > 0) {
        const int number = result.fights - 1;
        *found = (CountedFight){work.setups[number % 2], series_fight_seed(series->seed, number)};
        work.setups[number % 2] = NULL;
    } else if (is_set_up) {
        error_set(error, "it won none of the %d fights", series->fights);
    }
    clear_up(&work);
    return result.wins[army] > 0;
}

Interval series_interval(int count, int fights)
{
    const double z = 1.959964;
    const double spread = z * sqrt((double)count * (fights - count) / fights + z * z / 4);
    const double centre = count + z * z / 2;
    const double weight = fights + z * z;
    return (Interval){fmax(0, (centre - spread) / weight), fmin(1, (centre + spread) / weight)};
}
