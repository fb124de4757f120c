#include "arena/crew.h"

#include <pthread.h>
#include <stdatomic.h>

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
        if (progress.tell != NULL && !progress.tell(progress.context, end, job->total)) {
            atomic_store(&crew->is_stopped, true);
        }
    }
}

static void *help(void *crew)
{
    work_through(crew, (Progress){0});
    return NULL;
}

static bool start_helper(pthread_t *thread, Crew *crew)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    const bool started = pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
                         pthread_create(thread, &attributes, help, crew) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

int crew_run(const Job *job)
{
    const int wanted = int_clamp(int_min(job->threads, job->total), 1, CREW_THREADS_MAX);
    Crew crew = {.job = job,
                 .batch = int_clamp(job->total / (wanted * BATCHES_A_THREAD), 1, job->batch_max)};
    pthread_t helpers[CREW_THREADS_MAX];
    int count = 0;
    while (count + 1 < wanted && start_helper(&helpers[count], &crew)) {
        count++;
    }
    work_through(&crew, job->progress);
    for (int i = 0; i < count; i++) {
        pthread_join(helpers[i], NULL);
    }
    return int_min(atomic_load(&crew.next), job->total);
}
