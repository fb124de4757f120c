/* The state of the Mods page, and its widgets. */
#ifndef SCREENS_SETTINGS_MODS_VIEW_H
#define SCREENS_SETTINGS_MODS_VIEW_H

#include "audit/mod_review.h"
#include "ui/ui.h"

typedef enum {
    MODS_SELECT = 1,
    MODS_SWITCH,
    MODS_MOVE, /* by its argument */
    MODS_RELOAD,
    MODS_ASK_NAME,
    MODS_CREATE,
    MODS_SHOW_MOD,
    MODS_SHOW_FOLDER,
    MODS_CLOSE,
} ModsAction;

typedef struct {
    FoundMods found;
    int selected;
    ModReview review; /* of the selected one */
} ModsPage;

void mods_view_describe(const void *state, const Game *game, Ui *ui);

#endif
