#include "sim/tourney.h"

#include <pthread.h>

/* What the fighting thread hands over. Results below `pairs_done` are never written again. */
typedef struct {
    int pairs_done;
    Standing *standings;
    Error trouble;
} Bulletin;

struct Tourney {
    int threads;
    Errand *errand;
    RoundRobin fought; /* the errand's own while it runs */
    Progress leave;    /* likewise */
    int slice_end;     /* likewise */

    pthread_mutex_t lock;
    Bulletin posted; /* under the lock */

    RoundRobin shown;
    Bulletin read;
};

static bool goes_on(void *context, int done, int total)
{
    const Tourney *tourney = context;
    return tourney->leave.tell(tourney->leave.context, done, total) && done < tourney->slice_end;
}

/* Each slice gives every monster two more opponents. */
static void fight(void *context, Progress leave)
{
    Tourney *tourney = context;
    RoundRobin *robin = &tourney->fought;
    tourney->leave = leave;
    for (bool sound = true; sound && robin->pairs_done < robin->pair_count &&
                            leave.tell(leave.context, robin->pairs_done, robin->pair_count);) {
        tourney->slice_end = robin->pairs_done + robin->catalogue->listed_monster_count;
        Bulletin news = {0};
        sound =
            round_robin_run(robin, tourney->threads, (Progress){goes_on, tourney}, &news.trouble);
        news.pairs_done = robin->pairs_done;
        news.standings = ranking_make(robin);
        pthread_mutex_lock(&tourney->lock);
        free(tourney->posted.standings);
        tourney->posted = news;
        pthread_mutex_unlock(&tourney->lock);
    }
}

bool tourney_resume(Tourney *tourney, Error *error)
{
    tourney_stop(tourney);
    tourney->errand = errand_start(fight, tourney, error);
    return tourney->errand != NULL;
}

Tourney *tourney_start(const Catalogue *catalogue, RoundRobinRules rules, int threads, Error *error)
{
    Tourney *tourney = calloc(1, sizeof *tourney);
    if (tourney == NULL || pthread_mutex_init(&tourney->lock, NULL) != 0) {
        free(tourney);
        error_set(error, "out of memory");
        return NULL;
    }
    tourney->threads = threads;
    const bool is_ready = round_robin_start(&tourney->fought, catalogue, rules, error);
    tourney->shown = tourney->fought;
    if (!is_ready || !tourney_resume(tourney, error)) {
        tourney_free(tourney);
        return NULL;
    }
    return tourney;
}

void tourney_stop(Tourney *tourney)
{
    errand_end(tourney->errand);
    tourney->errand = NULL;
}

void tourney_free(Tourney *tourney)
{
    if (tourney != NULL) {
        tourney_stop(tourney);
        round_robin_free(&tourney->fought);
        pthread_mutex_destroy(&tourney->lock);
        free(tourney->posted.standings);
        free(tourney->read.standings);
        free(tourney);
    }
}

bool tourney_poll(Tourney *tourney)
{
    const bool is_running = errand_is_running(tourney->errand);
    pthread_mutex_lock(&tourney->lock);
    if (tourney->posted.standings != NULL) {
        free(tourney->read.standings);
        tourney->read = tourney->posted;
        tourney->posted.standings = NULL;
    }
    pthread_mutex_unlock(&tourney->lock);
    tourney->shown.pairs_done = tourney->read.pairs_done;
    return is_running;
}

const RoundRobin *tourney_results(const Tourney *tourney)
{
    return &tourney->shown;
}

const Standing *tourney_standings(const Tourney *tourney)
{
    return tourney->read.standings;
}

const char *tourney_trouble(const Tourney *tourney)
{
    return tourney->read.trouble.message[0] == '\0' ? NULL : tourney->read.trouble.message;
}
