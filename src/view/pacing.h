/* Decides what may be shown together. Events are applied in their order, so that the log and the
 * bars tell the true story, and each as soon as the creatures that it touches are free. Two things
 * go ahead of that order, past events that they have nothing to do with: steps, and the swings and
 * shots of blows, which are timed to land one after another. Times are on the View's clock. */
#ifndef VIEW_PACING_H
#define VIEW_PACING_H

#include "store/replay.h"

enum {
    PACING_HORIZON = 160, /* how many events ahead anything may begin */
    BLOWS_ALOFT_MAX = 4,
};

/* A blow that has been swung or shot, and has yet to land. */
typedef struct {
    int position;
    int lands_at;
} Aloft;

/* Starts zeroed. */
typedef struct {
    int next_at;    /* from when the next event in order may begin */
    int set_off_at; /* from when the next walk may */
    int landing_at; /* from when the next blow may land */
    int solo_until; /* till when something must be seen alone */
    int over_at;    /* when all that has begun has been seen */
    int creature_free_at[CREATURES_MAX];
    int recovers_at[CREATURES_MAX]; /* from its last step or swing */
    int square_free_at[MAP_SQUARES_MAX];
    int walked[CREATURES_MAX];    /* the position after its last step shown */
    int furthest;                 /* the position after the last step or blow begun */
    Aloft aloft[BLOWS_ALOFT_MAX]; /* the earliest first */
    int aloft_count;
    Side side;        /* whose turn is being shown */
    int ticks_waited; /* by a player for a turn, as the screen counts them; see haste.h */
} Pacing;

/* What is being shown: `battle` has had the first `shown` events, and the steps that went ahead. */
typedef struct {
    const Replay *replay;
    const Battle *battle;
    int shown;
    int now;
} Showing;

/* Whether the event is a step that has been shown already. */
bool pacing_has_walked(const Pacing *pacing, const Replay *replay, int position);

/* Whether a blow is landing, so that the events up to it cannot wait for anything. */
bool pacing_is_pressed(const Pacing *pacing, Showing showing);

/* Whether the next event in order may begin. */
bool pacing_is_due(const Pacing *pacing, Showing showing);

/* The position, before `limit`, of a step that may be taken or a blow that may be wound up; else
 * NONE. */
int pacing_next_step(const Pacing *pacing, Showing showing, int limit);
int pacing_next_blow(const Pacing *pacing, Showing showing, int limit);

void pacing_wind_up(Pacing *pacing, Showing showing, int position);

/* Notes that an event, not yet applied, begins and takes `length` to be seen. */
void pacing_begin(Pacing *pacing, Showing showing, int position, int length);

#endif
