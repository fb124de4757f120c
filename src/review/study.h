/* The questions that a review asks of one decision. Each can be asked on any thread. */
#ifndef REVIEW_STUDY_H
#define REVIEW_STUDY_H

#include "review/chart.h"
#include "review/decisions.h"

typedef struct {
    const Replay *replay;
    Decision decision; /* of no commands, at the replay's end */
    uint64_t salt;     /* of the playouts' dice */
    int effort;
    double slope; /* see outlook_slope; not needed for a reading */
    Progress leave;
} Study;

Reading study_reading(const Study *study);

/* What the choice did to the chooser's chance, against the tactical player's choice. */
Comparison study_choice(const Study *study);

/* The best other course that a search finds. `gain` is the choice's own. Returns what was lost by
 * not taking it, at a first look, or 0. */
double study_seek_better(const Study *study, double gain, Course *better);

/* Whether fresh playouts bear out that `better` was. If so it fills all but the mistake's `swing`.
 */
bool study_prove(const Study *study, const Course *better, Mistake *mistake);

#endif
