/* Lines of a battle's log, coloured for the screen. If memory runs out, lines are left out. */
#ifndef VIEW_CHRONICLE_H
#define VIEW_CHRONICLE_H

#include "battle/narration.h"

typedef struct {
    int position; /* of its event */
    LineRank rank;
    char *text;
} ChronicleLine;

/* Starts zeroed, and owns its lines. */
typedef struct {
    ChronicleLine *lines;
    int count;
    int capacity;
} Chronicle;

/* Adds the event's line, if it has one in that form. */
void chronicle_note(Chronicle *chronicle, NarrationForm form, const Battle *before,
                    const Event *event, int position);

/* Leaves it empty, and ready for more. */
void chronicle_free(Chronicle *chronicle);

#endif
