#include "sim/crew.h"

#include "base/platform.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    /* Enough batches that the threads end together. */
    BATCHES_A_THREAD = 32,
    /* The computer players keep their maps on the stack, and some systems give threads little. */
    STACK_SIZE = 8 * 1024 * 1024,
};

typedef struct {
    const Job *job;
    int batch;
    atomic_int next;
    atomic_bool is_stopped;
} Crew;

static void work_through(Crew *crew, Progress progress)
{
    const Job *job = crew->job;
    while (!atomic_load(&crew->is_stopped)) {
        const int first = atomic_fetch_add(&crew->next, crew->batch);
        if (first >= job->total) {
            return;
        }
        const int end = int_min(first + crew->batch, job->total);
        job->work(job->context, first, end);
        if (!progress_tell(progress, end, job->total)) {
            atomic_store(&crew->is_stopped, true);
        }
    }
}

static void *help(void *crew)
{
    work_through(crew, (Progress){0});
    return NULL;
}

static bool start_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    const bool started = pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
                         pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

int crew_run(const Job *job)
{
    const int wanted = int_clamp(int_min(job->threads, job->total), 1, CREW_THREADS_MAX);
    Crew crew = {.job = job,
                 .next = job->first,
                 .batch = int_clamp(job->total / (wanted * BATCHES_A_THREAD), 1, job->batch_max)};
    pthread_t helpers[CREW_THREADS_MAX];
    int count = 0;
    while (count + 1 < wanted && start_thread(&helpers[count], help, &crew)) {
        count++;
    }
    work_through(&crew, job->progress);
    for (int i = 0; i < count; i++) {
        pthread_join(helpers[i], NULL);
    }
    return int_min(atomic_load(&crew.next), job->total);
}

struct Errand {
    pthread_t thread;
    void (*work)(void *context, Progress leave);
    void *context;
    atomic_bool is_stopped;
    atomic_bool is_done;
};

static bool may_go_on(void *context, int done, int total)
{
    (void)done;
    (void)total;
    const Errand *errand = context;
    return !errand->is_stopped;
}

static void *run_errand(void *context)
{
    Errand *errand = context;
    platform_lower_thread_priority();
    errand->work(errand->context, (Progress){may_go_on, errand});
    errand->is_done = true;
    return NULL;
}

Errand *errand_start(void (*work)(void *context, Progress leave), void *context, Error *error)
{
    Errand *errand = calloc(1, sizeof *errand);
    if (errand != NULL) {
        errand->work = work;
        errand->context = context;
        if (start_thread(&errand->thread, run_errand, errand)) {
            return errand;
        }
    }
    free(errand);
    error_set(error, "the system has no thread to spare");
    return NULL;
}

bool errand_is_running(const Errand *errand)
{
    return errand != NULL && !errand->is_done;
}

void errand_stop(Errand *errand)
{
    if (errand != NULL) {
        errand->is_stopped = true;
    }
}

void errand_end(Errand *errand)
{
    if (errand != NULL) {
        errand->is_stopped = true;
        pthread_join(errand->thread, NULL);
        free(errand);
    }
}

struct Lock {
    pthread_mutex_t mutex;
};

Lock *lock_new(void)
{
    Lock *lock = malloc(sizeof *lock);
    if (lock != NULL && pthread_mutex_init(&lock->mutex, NULL) != 0) {
        free(lock);
        return NULL;
    }
    return lock;
}

void lock_free(Lock *lock)
{
    if (lock != NULL) {
        pthread_mutex_destroy(&lock->mutex);
        free(lock);
    }
}

void lock_take(Lock *lock)
{
    pthread_mutex_lock(&lock->mutex);
}

void lock_release(Lock *lock)
{
    pthread_mutex_unlock(&lock->mutex);
}
