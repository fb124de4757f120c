/* Shares numbered pieces of work among threads. The calling thread is one of them. */
#ifndef SIM_CREW_H
#define SIM_CREW_H

#include "base/error.h"
#include "base/progress.h"

enum {
    CREW_THREADS_MAX = 256
};

typedef struct {
    /* Does the pieces from `first` up to `end`, on any thread. */
    void (*work)(void *context, int first, int end);
    void *context;
    int first; /* the pieces before this are done already */
    int total;
    int batch_max; /* the most pieces that a thread takes at a time */
    int threads;   /* it makes do with those that it can get */
    Progress progress;
} Job;

/* Returns how many pieces are now done: always the first so many, and all unless it was stopped. */
int crew_run(const Job *job);

/* One piece of work on a thread of its own, while the caller goes on. It has a low priority, so
 * that the window's thread never waits for a core. */
typedef struct Errand Errand;

/* `work` should return soon after `leave` answers false. NULL on failure. */
Errand *errand_start(void (*work)(void *context, Progress leave), void *context, Error *error);

/* All take NULL. Stopping an errand only tells it to; ending it also waits, and frees it. */
bool errand_is_running(const Errand *errand);
void errand_stop(Errand *errand);
void errand_end(Errand *errand);

/* Lets one thread at a time at what several share. NULL when out of memory. */
typedef struct Lock Lock;

Lock *lock_new(void);
void lock_free(Lock *lock); /* takes NULL */
void lock_take(Lock *lock);
void lock_release(Lock *lock);

#endif
