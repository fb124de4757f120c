/* One line on what is to be said for a course. It states only what the rules' forecasts and the
 * position show, and so holds whoever chose the course. */
#ifndef REVIEW_REASON_H
#define REVIEW_REASON_H

#include "ai/course.h"

typedef struct {
    char text[8 * NAME_SIZE];
    CreatureId exposed; /* in deployment, the one that it warns of; else NONE */
} Reason;

/* The course is of the active creature, and the rules allow it. */
Reason reason_for_course(const Battle *battle, const Course *course);

/* On the places of the side that is deploying. */
Reason reason_for_places(const Battle *battle);

#endif
