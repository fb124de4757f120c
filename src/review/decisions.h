/* A replay cut into decisions: what a player settled between one roll of the dice and the next. */
#ifndef REVIEW_DECISIONS_H
#define REVIEW_DECISIONS_H

#include "store/replay.h"

/* Commands `first` to `last`, of which only the last can have rolled any dice. A side's whole
 * deployment is one decision, and the command that opens the battle is one by nobody. */
typedef struct {
    int first;
    int last;
} Decision;

/* Whether such an event follows from a command with no roll, and sets off nothing. */
static inline bool event_is_foregone(EventKind kind)
{
    return kind == EVENT_STEPPED || kind == EVENT_FACED || kind == EVENT_SWITCHED;
}

/* `decisions` has room for one to each command. Returns how many there are. */
int decisions_list(const Replay *replay, Decision *decisions);

/* The battle as the command was given. */
void replay_seek_command(const Replay *replay, int command, Battle *battle);

typedef enum {
    DECISION_USUAL, /* the tactical player would have given the very same commands */
    DECISION_OTHER,
    DECISION_REFUSED, /* by today's rules, so it cannot be tried */
} DecisionKind;

DecisionKind decision_kind(const Replay *replay, Decision decision);

/* Its commands as one course, from `before`, with steps joined into walks. One that has more parts
 * than a course keeps the first and the last. */
Course decision_course(const Replay *replay, Decision decision, const Battle *before);

#endif
