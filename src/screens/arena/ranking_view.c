/* The ranking as a table. */
#include "screens/arena/board.h"
#include "screens/common/panels.h"

#include <inttypes.h>

enum {
    ROW_HEIGHT = 44,
    PORTRAIT_SIZE = 38,
    BAR_HEIGHT = 10,
    SCORE_WIDTH = 60,
    PER_MILLE = 1000
};

typedef struct {
    Box rank, name, score, rating, record, other;
} RankingLayout;

static RankingLayout columns_of(Box box)
{
    enum {
        RANK = 40,
        OTHER = 96,
        RECORD = 176,
        RATING = 110,
        SCORE = 190
    };
    RankingLayout columns;
    box = box_inset(box, PANEL_SPACING, 0);
    columns.rank = box_cut_left(&box, RANK, PANEL_GAP);
    columns.other = box_cut_right(&box, OTHER, 0);
    columns.record = box_cut_right(&box, RECORD, 0);
    columns.rating = box_cut_right(&box, RATING, 0);
    columns.score = box_cut_right(&box, SCORE, PANEL_SPACING);
    columns.name = box;
    return columns;
}

static void describe_headings(const Board *board, Ui *ui, Box box)
{
    const RankingLayout columns = columns_of(box);
    const TextStyle right = STYLE(CAPITALS_12, MUTED, RIGHT);
    ui_label(ui, columns.rank, right, "Rank");
    ui_label(ui, columns.name, STYLE(CAPITALS_12, MUTED, LEFT), "Monster");
    ui_label(ui, columns.score, right, "Score")->tooltip =
        "The share of its fights that it won, with a draw as half.";
    ui_label(ui, columns.rating, right, "Rating")->tooltip =
        "Its Bradley-Terry rating, with the 95% margin. A lead of 400 is odds of ten to one.";
    ui_label(ui, columns.record, right, "Won · lost · drawn");
    ui_label(ui, columns.other, right, board->rules.player == AI_CLASSIC ? "Tactical" : "Classic")
        ->tooltip = "Its rank when the other computer player fights for everyone.";
}

static void describe_name(const Board *board, Ui *ui, Box box, int index)
{
    const BoardRow *row = &board->rows[index];
    const Monster *monster = row->standing.monster;
    const Figure figure = board_figure(board, index);
    ui_portrait(
        ui, box_centred(box_cut_left(&box, PORTRAIT_SIZE, PANEL_GAP), PORTRAIT_SIZE, PORTRAIT_SIZE),
        &figure, true);
    box = box_inset(box, 0, 2);
    ui_label(ui, box_row(box, 0, 2, 0), STYLE(TITLE_16, PLAIN, LEFT), "%s", monster_name(monster))
        ->may_cut = true;
    ui_label(ui, box_row(box, 1, 2, 0), STYLE(TEXT_12, MUTED, LEFT), "%s%s", row->keys,
             monster->flags.own & FLAG_DEMO ? "  ·  " SPAN_WARNING "demo character" SPAN_END : "")
        ->may_cut = true;
}

static void describe_other_rank(Ui *ui, Box box, const BoardRow *row)
{
    const int gain = row->rank - row->other_rank;
    const TextStyle style = STYLE(TEXT_14, PLAIN, RIGHT);
    if (row->other_rank != 0 && gain != 0) {
        ui_label(ui, box, style, "%d %s(%s)" SPAN_END, row->other_rank,
                 gain > 0 ? SPAN_GOOD : SPAN_BAD, words_signed(ui, gain));
    } else if (row->other_rank != 0) {
        ui_label(ui, box, style, "%d", row->other_rank);
    }
}

static void describe_row(const Board *board, Ui *ui, Box box, int index)
{
    const BoardRow *row = &board->rows[index];
    const Standing *standing = &row->standing;
    Widget *choice =
        ui_choice(ui, WIDGET_ROW, box, ACTION_NONE, index, index == board_selected_row(board));
    choice->focus_action = BOARD_SELECT;
    choice->is_default = choice->is_selected;
    choice->name = monster_name(standing->monster);

    RankingLayout columns = columns_of(box);
    ui_label(ui, columns.rank, STYLE(NUMBER_20, PLAIN, RIGHT), "%d", row->rank)->may_cut = true;
    describe_name(board, ui, columns.name, index);
    ui_label(ui, box_cut_right(&columns.score, SCORE_WIDTH, 0), STYLE(BOLD_16, PLAIN, RIGHT),
             "%.1f%%", 100 * standing->score);
    ui_bar(ui, box_centred(columns.score, columns.score.w, BAR_HEIGHT), TONE_PARTY,
           (int)(PER_MILLE * standing->score), PER_MILLE);
    ui_label(ui, columns.rating, STYLE(BOLD_14, PLAIN, RIGHT), "%s" SPAN_MUTED " ± %.0f" SPAN_END,
             words_number(ui, (int)standing->rating), standing->margin);
    ui_label(ui, columns.record, STYLE(TEXT_14, PLAIN, RIGHT),
             "%" PRId64 " · %" PRId64 " · %" PRId64, standing->wins, standing->losses,
             standing->draws);
    describe_other_rank(ui, columns.other, row);
}

void board_describe_ranking(const Board *board, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PARCHMENT, box);
    Box headings = box_cut_top(&rest, PANEL_CAPTION_HEIGHT, 2);
    const ListSpec spec = {.row_count = board->row_count,
                           .row_height = ROW_HEIGHT,
                           .shown_row =
                               board->is_running ? 0 : int_max(board_selected_row(board), 0)};
    const ListView list = ui_list(ui, rest, spec);
    headings.w = list.rows.w;
    describe_headings(board, ui, headings);
    for (int row = list.first; row < list.end; row++) {
        describe_row(board, ui, list_row_box(&list, row), row);
    }
}
