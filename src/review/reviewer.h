/* A review that is made on threads of its own, while the caller goes on. */
#ifndef REVIEW_REVIEWER_H
#define REVIEW_REVIEWER_H

#include "review/review.h"

typedef struct Reviewer Reviewer;

/* Borrows the replay, which must not change. NULL on failure. */
Reviewer *reviewer_start(const Replay *replay, int thoroughness, int threads, Error *error);

/* Asks it to stop, and does not wait. What it has found is kept. */
void reviewer_stop(Reviewer *reviewer);

/* Both take NULL. Freeing it stops it, and waits for that. */
bool reviewer_is_working(const Reviewer *reviewer);
void reviewer_free(Reviewer *reviewer);

/* As review_findings. NULL until it has read the replay, and for good if memory ran out. */
const Findings *reviewer_findings(Reviewer *reviewer);

#endif
