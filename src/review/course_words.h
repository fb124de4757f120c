/* A turn in plain words. */
#ifndef REVIEW_COURSE_WORDS_H
#define REVIEW_COURSE_WORDS_H

#include "ai/course.h"

/* Returned by value, so that `course_words(...).text` can be an argument. */
typedef struct {
    char text[6 * NAME_SIZE];
} CourseWords;

/* As an order, from the battle in which it is given: "move 3 squares north and attack Troll 2".
 * If it would read the same as `rival`, which may be NULL, it tells more, to part the two. */
CourseWords course_words(const Battle *battle, const Course *course, const Course *rival);

#endif
