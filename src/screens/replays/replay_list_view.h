/* The list of replays' state, and how it is laid out. */
#ifndef SCREENS_REPLAYS_REPLAY_LIST_VIEW_H
#define SCREENS_REPLAYS_REPLAY_LIST_VIEW_H

#include "game/screen.h"
#include "store/replay_index.h"

enum {
    REPLAYS_SELECT = 1,
    REPLAYS_PRESS_ROW,
    REPLAYS_WATCH,
    REPLAYS_REVIEW,
    REPLAYS_CONTINUE,
    REPLAYS_ASK_NAME,
    REPLAYS_RENAME,
    REPLAYS_FAVOUR,
    REPLAYS_ASK_DELETE,
    REPLAYS_DELETE,
    REPLAYS_EXPORT,
    REPLAYS_SHOW_EXPORTS,
    REPLAYS_SHOW_FOLDER,
    REPLAYS_FILTER,
    REPLAYS_BACK,
};

typedef struct {
    char folder[PATH_SIZE];
    ReplayIndex replays; /* less whatever the filter hides */
    bool is_unlistable;
    Error fault; /* why the folder is */
    bool shows_only_favourites;
    int selected; /* NONE when there is nothing to select */
    int clicked;  /* the row that a second click would play, or NONE */
} ReplayList;

void replay_list_describe(const void *state, const Game *game, Ui *ui);

#endif
