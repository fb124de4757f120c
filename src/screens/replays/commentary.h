/* The review as the theatre holds it: the work, what it has found, and how that bears on the moment
 * on show. Chances here are those of `side`. */
#ifndef SCREENS_REPLAYS_COMMENTARY_H
#define SCREENS_REPLAYS_COMMENTARY_H

#include "game/screen.h"
#include "review/reviewer.h"
#include "view/view.h"

enum {
    HIGHLIGHTS_MAX = MISTAKES_MAX + TURNING_POINTS_MAX
};

/* A line of the list: one of the worst choices, or else a turning point. */
typedef struct {
    int swing;
    const Mistake *mistake; /* or NULL */
} Highlight;

/* What was played at a swing. */
typedef struct {
    int swing;     /* or NONE */
    Course course; /* empty for the opening, a deployment, the end, or what today's rules refuse */
    CourseWords words;
} Remark;

typedef enum {
    COMMENTARY_WORKING,
    COMMENTARY_STOPPED,
    COMMENTARY_WHOLE,
    COMMENTARY_FAILED,
} CommentaryState;

typedef struct {
    const Replay *replay; /* borrowed */
    Side side;
    bool is_current; /* made under today's rules and tables */
    Error difference;

    Reviewer *reviewer; /* owned; NULL until it is begun */
    CommentaryState state;
    Error trouble; /* why it failed */
    int ticks;
    const Findings *findings; /* NULL until there is something to chart */
    ChanceChart chart;
    int mistake_count; /* the first so many highlights, with those of a person first */
    int highlight_count;
    Highlight highlights[HIGHLIGHTS_MAX];

    Remark here;    /* at the playhead */
    Remark pointed; /* under the pointer on the chart */
    int picked;     /* the swing of the highlight last seen, or NONE */
    int sketched;   /* the highlight's swing that is drawn on the field, or NONE */
} Commentary;

/* Begins the review afresh. The Commentary must be zeroed, released, or of the same replay. */
void commentary_begin(Commentary *commentary, const Replay *replay, const Game *game);
void commentary_stop(Commentary *commentary);
void commentary_release(Commentary *commentary);

/* Takes in what has been found, and draws the highlight at which the View is paused. Returns
 * whether the review is at work. */
bool commentary_tick(Commentary *commentary, View *view, bool is_paused);

/* Rubs out what it drew. */
void commentary_leave_field(Commentary *commentary, View *view);

/* Sets `pointed`, to a swing or NONE. */
void commentary_point_at(Commentary *commentary, int swing);

/* The last swing to begin at or before a position, and the chance before a swing. Both need
 * findings. */
int commentary_swing_at(const Commentary *commentary, int position);
double commentary_chance(const Commentary *commentary, int swing);

/* The place of that swing in the list, or NONE. */
int commentary_highlight_of(const Commentary *commentary, int swing);

/* The swing of the line that is one on (1) or back (-1) from the last seen, round the list. */
int commentary_step(const Commentary *commentary, int step);

/* Who tries a highlight again: the side that made a mistake, and at a turning point the person's.
 */
Side commentary_side_to_lead(const Commentary *commentary, int swing);

#endif
