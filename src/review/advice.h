/* What the master would do with a person's turn, the chance of winning if it is done, and why. Like
 * the master it sees no dice and no unfound trap, so one position always has the same advice. */
#ifndef REVIEW_ADVICE_H
#define REVIEW_ADVICE_H

#include "base/progress.h"
#include "review/course_words.h"
#include "review/reason.h"

typedef struct {
    Course course; /* in deployment, to begin the fight as things are */
    CourseWords words;
    double chance; /* as review/estimate.h has it, from other playouts than chose the course */
    int playouts;
    Reason reason;

    /* If the tactical player would do otherwise, the gain over that; 0 if it is within the noise.
     */
    bool is_unusual;
    double gain;
    CourseWords usual_words;
} Advice;

/* For the active creature. If `leave` stops it, the result is of no use. */
void advice_work_out(Advice *advice, const Battle *battle, Progress leave);

#endif
