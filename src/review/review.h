/* Reviews a replay: the chance to win before each decision, what the choice and the dice each did
 * to it, and the worst choices. It needs only the replay, and the same replay always gives the same
 * findings, on any number of threads. docs/players/review.md has the method. */
#ifndef REVIEW_REVIEW_H
#define REVIEW_REVIEW_H

#include "base/progress.h"
#include "review/findings.h"
#include "store/replay.h"

typedef struct Review Review;

/* It keeps a copy of the replay. `thoroughness` scales its playouts, in per cent, and `seed` picks
 * their dice. NULL when out of memory. */
Review *review_new(const Replay *replay, int thoroughness, uint64_t seed);
void review_free(Review *review);

enum {
    REVIEW_THOROUGHNESS = 100,
    REVIEW_THOROUGHNESS_MAX = 1000,
};

/* Does the work, once: first a rough chart, then a better one, the choices and the mistakes. */
void review_run(Review *review, int threads, Progress progress);

/* Makes review_run return at once. Any thread may call it. */
void review_stop(Review *review);

/* As they are now. One thread may call this while another runs the review. They hold until the next
 * call. */
const Findings *review_findings(Review *review);

#endif
