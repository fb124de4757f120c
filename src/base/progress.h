/* How long work tells of its progress, and learns that it should stop. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include "base/core.h"

/* Told now and then, on the calling thread, how much is done. It returns false to stop the work
 * early. `tell` may be NULL. */
typedef struct {
    bool (*tell)(void *context, int done, int total);
    void *context;
} Progress;

static inline bool progress_tell(Progress progress, int done, int total)
{
    return progress.tell == NULL || progress.tell(progress.context, done, total);
}

#endif
