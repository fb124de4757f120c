/* What the theatre's panels may ask of it. */
#ifndef SCREENS_REPLAYS_THEATRE_ACTIONS_H
#define SCREENS_REPLAYS_THEATRE_ACTIONS_H

#include "screens/common/spectator.h"

enum {
    THEATRE_PLAY = SPECTATOR_ACTION_END,
    THEATRE_STEP_BACK, /* the argument is a MarkKind */
    THEATRE_STEP_ON,
    THEATRE_SCRUB, /* the value is a position */
    THEATRE_JUMP,  /* the argument is */
    THEATRE_POINT_AT_HEALTH,
    THEATRE_TAKE_OVER,
    THEATRE_LEAVE,
    THEATRE_REVIEW,      /* opens it, or closes it */
    THEATRE_REVIEW_WORK, /* stops it, or begins it again */
    THEATRE_POINT_AT_CHANCES,
    THEATRE_LIST_BACK,
    THEATRE_LIST_ON,
    THEATRE_PICK, /* a line of the review's list; the argument of this and the rest is a swing */
    THEATRE_LIST_TOP,
    THEATRE_TRY_AGAIN,
};

#endif
