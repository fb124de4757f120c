/* The lines of a battle's log, coloured for the screen. Each event is told once, the first time
 * that it is shown. If memory runs out, lines are left out. */
#ifndef GAME_COMBAT_CHRONICLE_H
#define GAME_COMBAT_CHRONICLE_H

#include "battle/narration.h"

typedef struct {
    int position; /* of its event */
    LineRank rank;
    char *text;
} ChronicleLine;

typedef struct {
    ChronicleLine *lines;
    int count;
    int capacity;
} ChronicleLines;

/* Starts zeroed, and owns its lines. */
typedef struct {
    ChronicleLines forms[NARRATE_FULL + 1];
    int told; /* events */
} Chronicle;

void chronicle_note(Chronicle *chronicle, const Battle *before, const Event *event, int position);

/* Drops the lines of the events from that position on. */
void chronicle_forget(Chronicle *chronicle, int position);

/* How many lines tell of the events before that position. */
int chronicle_count_before(const ChronicleLines *lines, int position);

void chronicle_free(Chronicle *chronicle);

#endif
