#include "review/reviewer.h"

#include "sim/crew.h"

struct Reviewer {
    const Replay *replay;
    int thoroughness;
    int threads;
    Errand *errand;
    Lock *lock; /* of the two below */
    Review *review;
    bool is_stopped;
};

/* Even to copy a long replay takes more than a frame, so that too is done here. */
static void work(void *context, Progress leave)
{
    Reviewer *reviewer = context;
    Review *review = review_new(reviewer->replay, reviewer->thoroughness, 0);
    lock_take(reviewer->lock);
    reviewer->review = review;
    const bool is_wanted = !reviewer->is_stopped;
    lock_release(reviewer->lock);
    if (review != NULL && is_wanted) {
        review_run(review, reviewer->threads, leave);
    }
}

Reviewer *reviewer_start(const Replay *replay, int thoroughness, int threads, Error *error)
{
    Reviewer *reviewer = malloc(sizeof *reviewer);
    Lock *lock = lock_new();
    if (reviewer == NULL || lock == NULL) {
        error_set(error, "out of memory");
    } else {
        *reviewer = (Reviewer){
            .replay = replay, .thoroughness = thoroughness, .threads = threads, .lock = lock};
        reviewer->errand = errand_start(work, reviewer, error);
        if (reviewer->errand != NULL) {
            return reviewer;
        }
    }
    lock_free(lock);
    free(reviewer);
    return NULL;
}

void reviewer_stop(Reviewer *reviewer)
{
    lock_take(reviewer->lock);
    reviewer->is_stopped = true;
    if (reviewer->review != NULL) {
        review_stop(reviewer->review);
    }
    lock_release(reviewer->lock);
}

bool reviewer_is_working(const Reviewer *reviewer)
{
    return reviewer != NULL && errand_is_running(reviewer->errand);
}

void reviewer_free(Reviewer *reviewer)
{
    if (reviewer != NULL) {
        reviewer_stop(reviewer);
        errand_end(reviewer->errand);
        review_free(reviewer->review);
        lock_free(reviewer->lock);
        free(reviewer);
    }
}

const Findings *reviewer_findings(Reviewer *reviewer)
{
    lock_take(reviewer->lock);
    Review *review = reviewer->review;
    lock_release(reviewer->lock);
    return review != NULL ? review_findings(review) : NULL;
}
