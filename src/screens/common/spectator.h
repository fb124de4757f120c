/* What the battle screen and the theatre share: the field with its camera and cursor, the panels
 * that tell how the battle stands, the log, the inspector and the speed. */
#ifndef SCREENS_COMMON_SPECTATOR_H
#define SCREENS_COMMON_SPECTATOR_H

#include "game/screen.h"
#include "view/view.h"

enum {
    SPECTATOR_FIELD = 1,
    SPECTATOR_FIND,             /* the creature that is the argument */
    SPECTATOR_FIND_UNSEEN,      /* the same, from its marker */
    SPECTATOR_MARK,             /* its card has the focus */
    SPECTATOR_PICK,             /* its card is pressed */
    SPECTATOR_FIND_OMEN,        /* the trigger that is the argument, from its note */
    SPECTATOR_FIND_UNSEEN_OMEN, /* the same, from its marker */
    SPECTATOR_GO_ON,            /* past a speech */
    SPECTATOR_WHOLE_FIGHT,
    SPECTATOR_INSPECT,
    SPECTATOR_ZOOM,
    SPECTATOR_LOG,
    SPECTATOR_DANGER,
    SPECTATOR_TEMPO,      /* sets the argument */
    SPECTATOR_ACTION_END, /* a screen numbers its own from here */
};

enum {
    PANEL_PADDING = 14,
    PANEL_GAP = 8,
};

/* The places that are left to the screen. */
typedef struct {
    Box corner; /* top right */
    Box bar;    /* bottom middle */
    Box tag;    /* over the active creature's card */
    Box tab;    /* on the log's panel */
} Vacancies;

Vacancies spectator_describe(const View *view, Ui *ui);

/* The same without the panels along the bottom. Returns the corner. */
Box spectator_describe_top(const View *view, Ui *ui);

/* The field and its keys alone, with no panels. */
void spectator_describe_field(const View *view, Ui *ui);

/* What floats over the field: a speech, or else notes on what is under the cursor. */
void spectator_describe_pointed(const View *view, Ui *ui);

/* A note on what is coming to the square under the cursor. The one above includes it. */
void spectator_describe_pointed_omens(const View *view, Ui *ui);

/* Does those of the actions above that the activation asks for. A press on the field only moves the
 * cursor there. */
void spectator_act(View *view, Game *game, const Activation *activation);

/* As view_tick does, under the player's settings. */
bool spectator_tick(View *view, Game *game, int limit);

/* The same for the field alone, with no panels. */
bool spectator_tick_field(View *view, Game *game, int limit);

/* A button for each speed, in so many rows. */
void spectator_describe_tempos(const View *view, Ui *ui, Box box, int rows);

#endif
