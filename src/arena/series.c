#include "arena/series.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

enum {
    /* Threads take this many fights at a time: few enough to end together, and enough that they
     * seldom meet at the counter. */
    BATCH_MAX = 64,
    BATCHES_A_THREAD = 32,
    /* The computer players keep their maps on the stack, and some systems give threads little. */
    STACK_SIZE = 8 * 1024 * 1024,
};

typedef struct {
    const Series *series;
    Setup *setups[2]; /* as given, and swapped */
    int batch;
    atomic_int next_fight;
} Work;

typedef struct {
    Work *work;
    pthread_t thread;
    Progress progress;
    SeriesResult result;
} Worker;

uint64_t series_fight_seed(const Series *series, int fight)
{
    Random random = random_stream(series->seed, PURPOSE_FIGHT_SEED, (uint64_t)fight);
    return random_bits(&random);
}

void series_count(SeriesResult *result, const Battle *battle, bool is_swapped)
{
    result->fights++;
    result->rounds += battle->round;
    if (battle->winner == NONE) {
        result->draws++;
    } else {
        const Side winner = (Side)battle->winner;
        result->wins[is_swapped ? side_other(winner) : winner]++;
    }
}

static void fight(const Work *work, int number, SeriesResult *result)
{
    const Series *series = work->series;
    const bool is_swapped = number % 2 == 1;
    const AiKind players[SIDE_COUNT] = {series->players[is_swapped], series->players[!is_swapped]};
    Referee referee;
    referee_start(&referee, work->setups[is_swapped], series_fight_seed(series, number),
                  (Listener){0});
    ai_play_out(&referee, players);
    series_count(result, &referee.battle, is_swapped);
}

static void *work_through(void *context)
{
    Worker *worker = context;
    Work *work = worker->work;
    const int total = work->series->fights;
    /* Counted apart from the workers, which would share cache lines. */
    SeriesResult result = {0};
    for (int first; (first = atomic_fetch_add(&work->next_fight, work->batch)) < total;) {
        const int end = int_min(first + work->batch, total);
        for (int number = first; number < end; number++) {
            fight(work, number, &result);
        }
        if (worker->progress.tell != NULL) {
            worker->progress.tell(worker->progress.context, end, total);
        }
    }
    worker->result = result;
    return NULL;
}

static bool start(Worker *worker)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    const bool started = pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
                         pthread_create(&worker->thread, &attributes, work_through, worker) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

static void add_result(SeriesResult *sum, const SeriesResult *part)
{
    sum->fights += part->fights;
    sum->wins[SIDE_FIRST] += part->wins[SIDE_FIRST];
    sum->wins[SIDE_SECOND] += part->wins[SIDE_SECOND];
    sum->draws += part->draws;
    sum->rounds += part->rounds;
}

/* The calling thread is the first worker. */
static SeriesResult share_out(Work *work)
{
    const Series *series = work->series;
    const int wanted = int_clamp(int_min(series->threads, series->fights), 1, SERIES_THREADS_MAX);
    work->batch = int_clamp(series->fights / (wanted * BATCHES_A_THREAD), 1, BATCH_MAX);
    Worker workers[SERIES_THREADS_MAX] = {{.work = work, .progress = series->progress}};
    int count = 1;
    for (; count < wanted; count++) {
        workers[count].work = work;
        if (!start(&workers[count])) {
            break;
        }
    }
    work_through(&workers[0]);
    SeriesResult result = workers[0].result;
    for (int i = 1; i < count; i++) {
        pthread_join(workers[i].thread, NULL);
        add_result(&result, &workers[i].result);
    }
    return result;
}

bool series_run(const Series *series, const Catalogue *catalogue, SeriesResult *result,
                Error *error)
{
    Work work = {.series = series};
    work.setups[0] = matchup_setup(series->matchup, catalogue, false, error);
    if (work.setups[0] != NULL) {
        work.setups[1] = matchup_setup(series->matchup, catalogue, true, error);
    }
    const bool is_set_up = work.setups[1] != NULL;
    if (is_set_up) {
        *result = share_out(&work);
    }
    setup_free(work.setups[0]);
    setup_free(work.setups[1]);
    return is_set_up;
}

Interval series_interval(int count, int fights)
{
    const double z = 1.959964;
    const double spread = z * sqrt((double)count * (fights - count) / fights + z * z / 4);
    const double centre = count + z * z / 2;
    const double weight = fights + z * z;
    return (Interval){fmax(0, (centre - spread) / weight), fmin(1, (centre + spread) / weight)};
}
