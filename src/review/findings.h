/* What a review has found so far. Chances, and changes in them, are from 0 to 1. */
#ifndef REVIEW_FINDINGS_H
#define REVIEW_FINDINGS_H

#include "review/course_words.h"

enum {
    MISTAKES_A_SIDE = 4,
    MISTAKES_MAX = SIDE_COUNT * MISTAKES_A_SIDE,
    TURNING_POINTS_MAX = 4,
};

/* Nothing that loses less is called one. */
static const double MISTAKE_LEAST = 0.02;

/* The battle just before a decision, and what came of that. The last is the battle's end. All is
 * from the first side's point of view: the next one's chance is this one's, `choice` and `luck`. */
typedef struct {
    int command;
    int position; /* in the replay's events */
    int round;
    CreatureId who; /* NONE at the opening and the end */
    Side side;
    bool is_known; /* the review has got this far; until then its chance is a guess */
    double chance;
    double choice;
    double luck;
} Swing;

typedef struct {
    int swing;
    double loss; /* to its own side's chance */
    Course played;
    Course better;
    CourseWords played_words;
    CourseWords better_words;
} Mistake;

typedef struct {
    double progress;
    bool is_whole;
    int swing_count;
    Swing *swings;
    double luck;                /* the first side's */
    double play[SIDE_COUNT];    /* what each side's choices did to its own chance */
    double margins[SIDE_COUNT]; /* of those, at 95%, for the noise of the playouts */
    int turning_point_count;
    int turning_points[TURNING_POINTS_MAX]; /* the greatest swings, in the order that they came */
    int mistake_count;
    Mistake mistakes[MISTAKES_MAX]; /* the worst first */
} Findings;

/* Works out each swing's luck, the totals and the turning points from the chances and choices. */
void findings_add_up(Findings *findings);

/* Puts it in its place in the list. */
void findings_add_mistake(Findings *findings, const Mistake *mistake);

/* Whose decision it was, or "the opening". */
CreatureName swing_name(const Setup *setup, const Swing *swing);

/* Returned by value, so that `findings_verdict(...).text` can be an argument. */
typedef struct {
    char text[96];
} VerdictWords;

/* "Your choices cost 12 points; the dice gave you 30." If it is not the reader's side, "Its". */
VerdictWords findings_verdict(const Findings *findings, Side side, bool is_readers);

#endif
