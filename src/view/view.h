/* The field as it is shown, for the battle screen and the theatre alike: a Battle of its own, to
 * which a replay's events are applied no faster than they can be watched. render/field paints it.
 */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "store/replay.h"
#include "store/settings_file.h"
#include "view/animation.h"
#include "view/chronicle.h"
#include "view/foreboding.h"
#include "view/overlay.h"
#include "view/pacing.h"
#include "view/warnings.h"

typedef enum {
    CURSOR_HIDDEN,
    CURSOR_POINTER, /* follows `point` as the camera moves */
    CURSOR_KEYBOARD,
} CursorKind;

typedef struct {
    CursorKind kind;
    Point point;
    Spot spot;
    bool is_pinned; /* by a card, to `who`: it goes where that creature goes */
    CreatureId who;
} Cursor;

/* What framing.c remembers. */
typedef struct {
    int round;         /* the last at whose start the camera could close in */
    int drew_back;     /* the round in which it last had to */
    int warning_ticks; /* until the camera draws back to `coming`; 0 if it is not about to */
    Camera coming;     /* whose pictures can be made meanwhile */
    bool has_ticked;
} Framing;

typedef struct {
    const Replay *replay; /* borrowed */
    int shown;            /* how many of its events `battle` has had, but for steps ahead */
    Battle battle;
    CreatureId actor; /* whose turn it is, or last was; NONE before the first */

    Tempo tempo;
    bool is_hurried;
    int clock;
    int tick_length; /* on the clock */
    int idle_ticks;

    Pacing pacing;
    Animation animation;
    Camera camera;
    Framing framing;
    Cursor cursor;
    int pointed_card; /* the id + 1 of the creature whose card is under the pointer, or 0 */
    Overlay overlay;
    Warnings warnings;
    Foreboding foreboding;
    Chronicle chronicle; /* brief, and only of what came lately */
} View;

/* Shows the opening state. The View must be zeroed or released. */
void view_open(View *view, const Replay *replay, Box screen);
void view_release(View *view);

/* Plays on, up to but not including event `limit`. Steps that had gone beyond it are taken back.
 * Returns whether anything is moving. */
bool view_tick(View *view, int limit, Box screen);

/* Whether it has shown everything before `limit`, and paused after it. */
bool view_has_reached(const View *view, int limit);

/* Cuts to the moment at which so many events have happened. */
void view_seek(View *view, int shown);

/* How strongly the figures breathe, from 1 down to 0 when they have long been left alone. */
float view_liveliness(const View *view);

/* Puts the keyboard's cursor on a square, and brings it into sight. */
void view_point_at(View *view, Square square);

CreatureId view_pointed_creature(const View *view);

#endif
