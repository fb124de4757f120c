/* An event as a line of the battle's log, in which every roll shows its sum. The line comes in
 * parts with roles, for a screen to colour. Nothing here allocates or fails. */
#ifndef BATTLE_NARRATION_H
#define BATTLE_NARRATION_H

#include "battle/event.h"

enum {
    NARRATION_SIZE = 640,
    NARRATION_PARTS_MAX = 24
};

typedef enum {
    NARRATE_BRIEF, /* for a small panel: short sums, and no initiative or bookkeeping */
    NARRATE_FULL,
} NarrationForm;

/* Good and bad are as the creature that the line is about would see it. */
typedef enum {
    PART_PLAIN,
    PART_FIRST_SIDE, /* the name of a creature that fights for that side */
    PART_SECOND_SIDE,
    PART_NUMBER,
    PART_GOOD,
    PART_BAD,
} PartRole;

/* Bytes of the line's text. The parts follow one another, and cover all of it. */
typedef struct {
    PartRole role;
    int start;
    int length;
} NarrationPart;

typedef enum {
    LINE_HEADING, /* a new round, or the end of the battle */
    LINE_DEED,
    LINE_RESULT, /* what came of the deed before it: a wound, a save, a fall */
} LineRank;

typedef struct {
    char text[NARRATION_SIZE];
    LineRank rank;
    int part_count;
    NarrationPart parts[NARRATION_PARTS_MAX];
} Narration;

/* `before` is the battle that the event is about to be applied to. Returns false for an event that
 * is not worth a line in that form. */
bool narrate_event(const Battle *before, const Event *event, NarrationForm form, Narration *line);

/* Why a summoning is not answered, as a clause: "there is no room". */
const char *answer_reason(Answer why);

#endif
