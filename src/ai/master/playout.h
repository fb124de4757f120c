/* A playout: one way of taking a turn, and then the battle played on by the tactical player, in
 * thought. All in integers, so that every machine decides alike. */
#ifndef AI_MASTER_PLAYOUT_H
#define AI_MASTER_PLAYOUT_H

#include "ai/course.h"
#include "ai/master/standing.h"
#include "base/progress.h"

/* What all the playouts from one position share. */
typedef struct {
    const Battle *battle;
    uint64_t seed;
    Progress leave; /* once this says to stop, they are cut short and mean nothing */
    Scales scales;
} Playouts;

/* They are judged for `side`. The dice come from `salt` and from what anyone can see of the battle,
 * never from the battle's own; another salt gives fresh playouts. The battle must outlive them. */
void playouts_begin(Playouts *playouts, const Battle *battle, Side side, uint64_t salt,
                    Progress leave);

static inline bool playouts_may_go_on(const Playouts *playouts)
{
    return progress_tell(playouts->leave, 0, 1);
}

typedef enum {
    PLAYOUT_WHOLE,
    /* Only a few rounds of fighting, where strength is all that counts. That tells plans apart as
     * well as the whole does, in a quarter of the time. */
    PLAYOUT_SHORT,
} PlayoutLength;

typedef struct {
    int win;  /* CERTAINTY for a win and half for a draw; a guess, if it was not played out */
    int luck; /* see Luck */
    int lead; /* over the next two rounds of fighting */
    int earned_lead; /* less the luck until then */
    int score;       /* what the master compares plans by */
    int effort;      /* about in proportion to the time that it took, but the same on any machine */
} Playout;

/* Playouts of one number have the same dice, whatever the course, which may be NULL. */
Playout playout_run(const Playouts *playouts, const Course *course, int number,
                    PlayoutLength length);

#endif
