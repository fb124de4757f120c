/* What a trigger has somebody say. While it is open nothing more is played, until it has had time
 * to be read or is dismissed. */
#ifndef VIEW_SPEECH_H
#define VIEW_SPEECH_H

#include "battle/triggers.h"
#include "store/replay.h"

/* Zeroed, there is none. */
typedef struct {
    const Trigger *trigger; /* in the Setup */
    int opens_at;           /* a position: one who comes with the trigger speaks once it is there */
    CreatureId who;         /* or NONE */
    CreatureName name;      /* empty if the story itself speaks */
    int ticks;              /* for which it has been open */
} Speech;

/* What the event at that position, about to be applied to `before`, begins; often none. */
Speech speech_of_event(const Replay *replay, const Battle *before, int position);

/* The position just after the first event from `from` that begins one; at most `limit`. */
int speech_next(const Replay *replay, int from, int limit);

static inline bool speech_is_open(const Speech *speech, int shown)
{
    return speech->trigger != NULL && shown >= speech->opens_at;
}

/* How long its words take to read. */
int speech_ticks(const Speech *speech);

/* A press that comes as it opens was meant for something else. */
bool speech_can_be_dismissed(const Speech *speech);

/* For ui_portrait. */
Figure speech_figure(const Speech *speech, const Battle *battle);

#endif
