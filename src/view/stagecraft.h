/* What the director's files share. Times and delays are milliseconds after the Cue's `now`. */
#ifndef VIEW_STAGECRAFT_H
#define VIEW_STAGECRAFT_H

#include "view/director.h"

enum {
    WORD_PAUSE = 300,
    BLAZE = 720,
    AFTERMATH = 1200, /* by when any creature's motion is over */
};

/* Squares kept in sight round a deed that the camera follows. */
static const float ACTION_MARGIN = 0.75F;

/* The event's own creature. */
const Creature *cue_subject(const Cue *cue);
Body cue_body(const Cue *cue, CreatureId who);

void cue_motion(const Cue *cue, CreatureId who, MotionKind kind, int delay, Spot other);

/* Its `began` is a delay. */
void cue_flare(const Cue *cue, Flare flare);

void cue_say_over(const Cue *cue, CreatureId who, Tone tone, int delay, const char *words);

/* These say it over the subject, unless it is NULL, and return the pause that it takes to read. */
int cue_say(const Cue *cue, Tone tone, const char *words);
int cue_say_aloud(const Cue *cue, Tone tone, const char *words, Sound sound);

void cue_say_number(const Cue *cue, Tone tone, const char *sign, int number);

int flight_time(Spot from, Spot to);

/* The mean of its width and height. */
float body_breadth(Body body);

/* Whether the event is something that a spell did to a creature. */
bool event_is_outcome(const Event *event);

/* As director_stage, for the EVENT_SPELL_CAST of a move, and for the events that shift creatures.
 */
int stage_move(const Cue *cue);
int stage_push(const Cue *cue);
int stage_swap(const Cue *cue);
int stage_interception(const Cue *cue);

/* As director_stage, for EVENT_SPELL_CAST and EVENT_SPELL_BEGAN. */
int stage_spell(const Cue *cue);
int stage_spell_beginning(const Cue *cue);

/* The same, for ground that is used, bursts, strikes or changes. */
int stage_ground(const Cue *cue);

/* The same, for EVENT_ARRIVED. */
int stage_arrival(const Cue *cue);

#endif
