#include "view/haste.h"

#include "game/game.h"

enum {
    OWN_DEED_TICKS = TICKS_PER_SECOND, /* a wait opens with what the player ordered */
    PATIENCE_TICKS = 7 * TICKS_PER_SECOND,
};

/* Roughly what each kind of event adds to a wait, in milliseconds. A spell or a fall keeps its own
 * pace while there is time, so the rest must make up for it. */
static const struct {
    int hastened, kept;
} COSTS[EVENT_KIND_COUNT] = {
    [EVENT_STEPPED] = {100, 0},     [EVENT_ATTACKED] = {280, 0},   [EVENT_HURT] = {80, 0},
    [EVENT_TURN_BEGAN] = {30, 30},  [EVENT_STATUS] = {200, 100},   [EVENT_ROUND_BEGAN] = {0, 300},
    [EVENT_SPELL_BEGAN] = {0, 450}, [EVENT_SPELL_CAST] = {0, 900}, [EVENT_PUSHED] = {0, 140},
    [EVENT_USED] = {0, 560},        [EVENT_KINDLED] = {0, 480},    [EVENT_GROUND_STRUCK] = {160, 0},
};

int haste_tick_length(const View *view, int limit, int usual, int fastest)
{
    const int ticks_left = PATIENCE_TICKS - view->pacing.ticks_waited;
    if (view->pacing.ticks_waited < OWN_DEED_TICKS || ticks_left <= 0) {
        return ticks_left > 0 ? usual : fastest;
    }
    int hastened = 0;
    int kept = 0;
    for (int at = view->shown; at < limit; at++) {
        const Event *event = &view->replay->events[at];
        if (!pacing_has_walked(&view->pacing, view->replay, at)) {
            hastened += COSTS[event->kind].hastened;
            kept += COSTS[event->kind].kept;
        }
    }
    const int solo_left = view->pacing.solo_until - view->clock;
    const int length = solo_left > 0
                           ? (kept + solo_left) / int_max(1, ticks_left - hastened / fastest)
                           : hastened / int_max(1, ticks_left - kept / usual);
    return int_clamp(length, usual, fastest);
}
