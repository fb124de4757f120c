#include "screens/arena/board.h"

#include "sim/namesakes.h"

#include <math.h>
#include <string.h>

bool board_start(Board *board, const Catalogue *catalogue, RoundRobinRules rules, int threads,
                 Error *error)
{
    const size_t count = (size_t)catalogue->listed_monster_count;
    *board = (Board){.catalogue = catalogue,
                     .rules = rules,
                     .threads = threads,
                     .selected = NONE,
                     .opponent = NONE};
    board->twins = calloc(count + 1, sizeof *board->twins);
    board->rows = calloc(count + 1, sizeof *board->rows);
    if (board->twins == NULL || board->rows == NULL) {
        return error_set(error, "out of memory");
    }
    for (int i = 0; i < catalogue->listed_monster_count; i++) {
        while (board->twins[i] < i && !monsters_are_twins(&catalogue->monsters[board->twins[i]],
                                                          &catalogue->monsters[i])) {
            board->twins[i]++;
        }
    }
    return true;
}

void board_release(Board *board)
{
    for (int player = 0; player < AI_FIGHTER_COUNT; player++) {
        tourney_free(board->tourneys[player]);
    }
    free(board->twins);
    free(board->rows);
    free(board->cells);
}

const RoundRobin *board_results(const Board *board)
{
    const Tourney *tourney = board->tourneys[board->rules.player];
    return tourney == NULL ? NULL : tourney_results(tourney);
}

static int compare_rows(const void *first, const void *second)
{
    const BoardRow *a = first;
    const BoardRow *b = second;
    if (a->standing.score != b->standing.score) {
        return a->standing.score > b->standing.score ? -1 : 1;
    }
    return a->monster - b->monster;
}

/* `merged` rows are in it already. Their ratings are independent, so the margin narrows. */
static void merge_standing(Standing *sum, const Standing *more, int merged)
{
    sum->wins += more->wins;
    sum->losses += more->losses;
    sum->draws += more->draws;
    sum->score = ranking_score(sum);
    sum->rating = (sum->rating * merged + more->rating) / (merged + 1);
    sum->margin = hypot(sum->margin * merged, more->margin) / (merged + 1);
}

/* Fills `rows` with that player's whole ranking, and returns how many there are. */
static int rank_rows(const Board *board, AiKind player, BoardRow *rows)
{
    const Catalogue *catalogue = board->catalogue;
    const Standing *standings =
        board->tourneys[player] == NULL ? NULL : tourney_standings(board->tourneys[player]);
    int count = 0;
    for (int monster = 0; monster < catalogue->listed_monster_count && standings != NULL;
         monster++) {
        BoardRow row = {.standing.monster = &catalogue->monsters[monster], .monster = monster};
        int merged = 0;
        for (int i = 0; i < catalogue->listed_monster_count && board->twins[monster] == monster;
             i++) {
            if (board->twins[standings[i].monster - catalogue->monsters] == monster) {
                merge_standing(&row.standing, &standings[i], merged++);
            }
            if (board->twins[i] == monster) {
                text_join(row.keys, sizeof row.keys, ", ", catalogue->monsters[i].key);
            }
        }
        rows[count] = row;
        count += merged > 0;
    }
    qsort(rows, (size_t)count, sizeof *rows, compare_rows);
    for (int i = 0; i < count; i++) {
        rows[i].rank = i + 1;
    }
    return count;
}

static bool passes_filters(const Board *board, const BoardRow *row)
{
    const Monster *monster = row->standing.monster;
    char area[ID_SIZE];
    char wanted[NAME_SIZE];
    char name[NAME_SIZE];
    text_format(area, sizeof area, "%d:", board->area);
    text_to_folded_id(wanted, sizeof wanted, board->search);
    text_to_folded_id(name, sizeof name, monster_name(monster));
    return (board->area == 0 || strstr(row->keys, area) != NULL) &&
           (board->footprint == 0 || (int)monster->footprint == board->footprint - 1) &&
           strstr(name, wanted) != NULL;
}

static void note_other_ranks(Board *board)
{
    BoardRow *others = calloc((size_t)board->catalogue->listed_monster_count + 1, sizeof *others);
    const AiKind other = board->rules.player == AI_CLASSIC ? AI_TACTICAL : AI_CLASSIC;
    const int count = others == NULL ? 0 : rank_rows(board, other, others);
    for (int i = 0; i < board->row_count; i++) {
        for (int j = 0; j < count; j++) {
            if (others[j].monster == board->rows[i].monster) {
                board->rows[i].other_rank = others[j].rank;
            }
        }
    }
    free(others);
}

Colour board_heat(double share)
{
    return colour_mix(COLOUR_CREAM, share < 0.5 ? COLOUR_FOE_BASE : COLOUR_CHOSEN,
                      (float)fabs(2 * share - 1));
}

static void colour_cells(Board *board)
{
    const int side = board->row_count;
    free(board->cells);
    board->cells =
        board->shows_matrix ? calloc((size_t)side * (size_t)side + 1, sizeof *board->cells) : NULL;
    board->mosaic = (Mosaic){board->cells, board->cells == NULL ? 0 : side};
    for (int cell = 0; cell < board->mosaic.side * board->mosaic.side; cell++) {
        const SeriesResult met = board_meeting(board, cell / side, cell % side);
        board->cells[cell] = met.fights == 0
                                 ? COLOUR_WELL
                                 : board_heat((met.wins[0] + met.draws / 2.0) / met.fights);
    }
}

void board_refresh(Board *board)
{
    const int count = rank_rows(board, board->rules.player, board->rows);
    board->row_count = 0;
    for (int i = 0; i < count; i++) {
        if (passes_filters(board, &board->rows[i])) {
            board->rows[board->row_count++] = board->rows[i];
        }
    }
    note_other_ranks(board);
    colour_cells(board);
}

static bool needs_fights(const Tourney *tourney)
{
    return tourney == NULL ||
           (tourney_trouble(tourney) == NULL &&
            tourney_results(tourney)->pairs_done < tourney_results(tourney)->pair_count);
}

/* The one being shown goes first, and the other follows for the comparison. */
static bool run_next(Board *board)
{
    for (int i = 0; i < AI_FIGHTER_COUNT; i++) {
        RoundRobinRules rules = board->rules;
        rules.player = (AiKind)(((int)board->rules.player + i) % AI_FIGHTER_COUNT);
        Tourney **tourney = &board->tourneys[rules.player];
        if (*tourney == NULL) {
            *tourney = tourney_start(board->catalogue, rules, board->threads, NULL);
            return *tourney != NULL;
        }
        if (needs_fights(*tourney)) {
            return tourney_resume(*tourney, NULL);
        }
    }
    return false;
}

bool board_poll(Board *board)
{
    board->is_running = false;
    int pairs = 0;
    for (int player = 0; player < AI_FIGHTER_COUNT; player++) {
        Tourney *tourney = board->tourneys[player];
        if (tourney != NULL) {
            board->is_running |= tourney_poll(tourney);
            pairs += tourney_results(tourney)->pairs_done;
        }
    }
    if (pairs != board->pairs_shown) {
        board->pairs_shown = pairs;
        board_refresh(board);
    }
    board->is_running = board->is_running || (!board->is_cancelled && run_next(board));
    return board->is_running;
}

static int row_of(const Board *board, int monster)
{
    for (int row = 0; row < board->row_count; row++) {
        if (board->rows[row].monster == monster) {
            return row;
        }
    }
    return NONE;
}

int board_selected_row(const Board *board)
{
    return board->row_count == 0 ? NONE : int_max(row_of(board, board->selected), 0);
}

int board_opponent_row(const Board *board)
{
    const int row = row_of(board, board->opponent);
    if (row != NONE || board->row_count < 2) {
        return row;
    }
    const int selected = board_selected_row(board);
    return selected == 0 ? 1 : selected - 1;
}

SeriesResult board_meeting(const Board *board, int row, int other_row)
{
    return round_robin_meeting(board_results(board), board->rows[row].monster,
                               board->rows[other_row].monster);
}

Figure board_figure(const Board *board, int row)
{
    return monster_figure(board->rows[row].standing.monster);
}
