/* Words beside their speaker's face. */
#ifndef SCREENS_COMMON_SPEECH_CARD_H
#define SCREENS_COMMON_SPEECH_CARD_H

#include "ui/ui.h"
#include "view/view.h"

typedef struct {
    const char *name; /* empty for the story itself, which has no face */
    Figure figure;
    bool is_foe;
    const char *words;
} Saying;

/* How high it is at that width. */
int saying_height(const Ui *ui, const Saying *saying, int width);

/* On whatever surface is there. */
void saying_describe(Ui *ui, Box box, const Saying *saying);

/* Only the face and the name. Returns the room that is left for the words. */
Box saying_describe_speaker(Ui *ui, Box box, const Saying *saying);

/* The View's speech, if it is open: over the field, beside its speaker. Pressing it is
 * SPECTATOR_GO_ON. */
void speech_card_describe(const View *view, Ui *ui);

#endif
