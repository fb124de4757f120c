/* How the two sides stand, and how much of that the dice have done. */
#ifndef AI_MASTER_STANDING_H
#define AI_MASTER_STANDING_H

#include "battle/event.h"

enum {
    /* Chances and leads are in thousandths. */
    CERTAINTY = 1000
};

/* What each creature counts for, as seen by one side at one moment. */
typedef struct {
    Side side;
    int64_t all;                      /* of those who stood then */
    int32_t strengths[CREATURES_MAX]; /* when whole */
} Scales;

void scales_set(Scales *scales, const Battle *battle, Side side);

/* By how much the side is now the stronger. CERTAINTY is half of all that stood. */
int scales_lead(const Scales *scales, const Battle *battle);

/* A guess at the side's chance, good only for a great battle, in which luck evens out. */
int scales_guess(const Scales *scales, const Battle *battle);

/* What blows, damage and saves have done to the lead beyond what was to be expected of them. On
 * average it is nothing, so taking it off a playout's result leaves the same mean and half the
 * noise.
 */
typedef struct {
    const Scales *scales;
    int spell; /* the last that was cast, or NONE */
    int64_t sum;
} Luck;

static inline Luck luck_new(const Scales *scales)
{
    return (Luck){scales, NONE, 0};
}

/* A Listener's `hear`, for a Luck. */
void luck_hear(void *context, const Battle *before, const Event *event);

/* In the units of a lead. */
int luck_total(const Luck *luck);

#endif
