/* Small screens that sit over another. They copy their text. An answer closes the dialog and then
 * reaches the `act` of the screen beneath; Esc closes it and sends nothing. */
#ifndef GAME_DIALOG_H
#define GAME_DIALOG_H

#include "game/screen.h"

/* Long text scrolls. */
void dialog_message(Game *game, const char *title, const char *text);

/* `reason` is an Error's message, which is shown as a sentence. `advice` may be NULL. */
void dialog_failure(Game *game, const char *title, const char *reason, const char *advice);

typedef struct {
    const char *title;
    const char *text;
    const char *verb; /* On the button that agrees: "Delete". */
    int action;
    int argument;
} Question;

void dialog_confirm(Game *game, Question question);

typedef void Deed(Game *game);

/* The same for a question that is no screen's own: agreeing does the deed. If such a question is
 * open already, this one takes its place. */
void dialog_confirm_deed(Game *game, Question question, Deed *deed);

/* The same when the deed is done and a further one is offered, so that "Cancel" would mislead. */
void dialog_offer(Game *game, Question question);

/* Asks for a line that is not blank, and sends it as the activation's text. */
void dialog_prompt(Game *game, Question question, const char *initial, int characters_max);

/* Opens the folder in the desktop's file manager, or else shows its path. */
void dialog_show_folder(Game *game, const char *folder);

#endif
