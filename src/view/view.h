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
#include "view/omens.h"
#include "view/overlay.h"
#include "view/pacing.h"
#include "view/sketch.h"
#include "view/speech.h"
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
    Sketch sketches[SKETCH_KIND_COUNT]; /* the screen draws them, and rubs them out */
    Warnings warnings;
    Foreboding foreboding;
    Omens omens;
    TriggerSet pointed_omen; /* the one whose note or marker is under the pointer */
    Speech speech;
    bool holds_speech;   /* it stays open however long it is looked at */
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

/* The same, but the last words of the action that it cuts into are said. */
void view_seek_aloud(View *view, int shown);

static inline bool view_is_speaking(const View *view)
{
    return speech_is_open(&view->speech, view->shown);
}

/* The speaker, or else where the trigger is about to act, or else the middle of the view. */
Body view_speech_subject(const View *view);

void view_end_speech(View *view);

/* How strongly the figures breathe, from 1 down to 0 when they have long been left alone. */
float view_liveliness(const View *view);

/* Puts the keyboard's cursor on a square, and brings it into sight. */
void view_point_at(View *view, Square square);

CreatureId view_pointed_creature(const View *view);

/* The triggers that the cursor's square is marked for, or whose note is pointed at. */
TriggerSet view_pointed_omens(const View *view);

#endif
