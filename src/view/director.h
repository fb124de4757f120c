/* Turns events into animation: what moves, what is said over whom, and where the camera looks. */
#ifndef VIEW_DIRECTOR_H
#define VIEW_DIRECTOR_H

#include "battle/event.h"
#include "view/animation.h"

/* One event about to be applied to `before`. It is among those from `first` up to `end`. */
typedef struct {
    Animation *animation;
    Camera *camera;
    const Battle *before;
    const Event *event;
    const Event *first;
    const Event *end;
    int now;
} Cue;

/* Starts the event's animation, and returns how long it takes to be seen. */
int director_stage(const Cue *cue);

/* An EVENT_ATTACKED is staged as it lands. Its swing or its shot begins so long before. */
int director_wind_up_time(const Battle *battle, const Event *blow);
void director_wind_up(const Cue *cue);

#endif
