/* Decides what may be shown together. Events begin in their order, each as soon as the creatures
 * and squares that it touches are free. Only steps may go ahead of their place in that order, and
 * only past events that they have nothing to do with. Times are on the View's clock. */
#ifndef VIEW_PACING_H
#define VIEW_PACING_H

#include "store/replay.h"

enum {
    PACING_HORIZON = 160, /* how many events ahead a step may be */
};

/* Starts zeroed. */
typedef struct {
    int next_at;    /* from when the next event in order may begin */
    int set_off_at; /* from when the next walk may */
    int over_at;    /* when all that has begun has been seen */
    int creature_free_at[CREATURES_MAX];
    int square_free_at[MAP_SQUARES_MAX];
    int walked[CREATURES_MAX]; /* the position after its last step shown */
    int furthest;              /* the greatest of those */
    Side side;                 /* whose turn is being shown */
} Pacing;

/* What is being shown: `battle` has had the first `shown` events, and the steps that went ahead. */
typedef struct {
    const Replay *replay;
    const Battle *battle;
    int shown;
    int now;
} Showing;

/* Whether the event is a step that has been shown already. */
bool pacing_has_walked(const Pacing *pacing, Showing showing, int position);

/* Whether the next event in order may begin. */
bool pacing_is_due(const Pacing *pacing, Showing showing);

/* The position of a later step that may begin, before `limit`; or NONE. */
int pacing_step_ahead(const Pacing *pacing, Showing showing, int limit);

/* Notes that an event, not yet applied, begins and takes `length` to be seen. */
void pacing_begin(Pacing *pacing, Showing showing, int position, int length);

#endif
