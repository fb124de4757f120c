/* What the Arena screen shows: the two computer players' round robins, merged and filtered. */
#ifndef SCREENS_ARENA_BOARD_H
#define SCREENS_ARENA_BOARD_H

#include "game/screen.h"
#include "sim/tourney.h"

enum {
    BOARD_AREAS = 6,
    BOARD_FOOTPRINTS = 4
};

enum {
    BOARD_SELECT = 1,
    BOARD_OPPONENT, /* by the argument's number of rows */
    BOARD_WATCH,    /* a win of the selected monster, or with argument 1 a loss */
    BOARD_MATRIX,
    BOARD_VIEW,
    BOARD_PLAYER,
    BOARD_AREA,
    BOARD_FOOTPRINT,
    BOARD_SEARCH,
    BOARD_RUN,
    BOARD_EXPORT,
    BOARD_LAB,
    BOARD_CLOSE,
};

/* One monster, or several identical rows as one. */
typedef struct {
    Standing standing;
    int monster; /* the first such row of the catalogue */
    int rank;
    int other_rank; /* under the other computer player; 0 if that has not begun */
    char keys[NAME_SIZE];
} BoardRow;

/* Owns its tourneys and arrays. */
typedef struct {
    const Catalogue *catalogue;
    RoundRobinRules rules; /* `player` is the one being shown */
    int threads;
    Tourney *tourneys[AI_FIGHTER_COUNT];
    bool is_running;
    bool is_cancelled;
    int pairs_shown; /* of both together, when the rows were made */

    int area;      /* 0 for all */
    int footprint; /* a Footprint + 1, or 0 for all */
    char search[NAME_SIZE];
    bool shows_matrix;

    int *twins; /* for each monster, the first row that is identical to it */
    BoardRow *rows;
    int row_count;
    Colour *cells; /* the win matrix of the rows; NULL while it is not shown */
    Mosaic mosaic;
    int selected; /* these two are monsters, or NONE for the top rows */
    int opponent;
} Board;

bool board_start(Board *board, const Catalogue *catalogue, RoundRobinRules rules, int threads,
                 Error *error);
void board_release(Board *board);

/* Takes in new results, and starts whichever round robin is due. Returns whether one is running. */
bool board_poll(Board *board);

/* After a change of player, filter or view. */
void board_refresh(Board *board);

/* NULL until that player's round robin has begun. */
const RoundRobin *board_results(const Board *board);

/* The rows of the selected monster and of its opponent; NONE if there are too few rows. */
int board_selected_row(const Board *board);
int board_opponent_row(const Board *board);

/* The fights of two rows, the first's wins first. There are none until they have met. */
SeriesResult board_meeting(const Board *board, int row, int other_row);

/* Red for a share of 0, through parchment to blue for 1. */
Colour board_heat(double share);

Figure board_figure(const Board *board, int row);

void board_describe_ranking(const Board *board, Ui *ui, Box box);
void board_describe_matrix(const Board *board, Ui *ui, Box box);
void board_describe_duel(const Board *board, Ui *ui, Box box);

/* Selects the cell that a click or an arrow on the matrix means. Returns whether the selected cell
 * itself was pressed. */
bool board_point_at(Board *board, const Activation *activation);

#endif
