/* The win matrix: a square for each pair, strongest first both ways. */
#include "screens/arena/board.h"
#include "screens/common/panels.h"

enum {
    KEY_WIDTH = 280,
    KEY_STEPS = 5,
    KEY_ROW_HEIGHT = 26,
    SWATCH_SIZE = 18,
    CELL_MAX = 56
};

static void describe_key(Ui *ui, Box box)
{
    ui_label(ui, box_cut_top(&box, PANEL_BUTTON_HEIGHT, 0), STYLE(TITLE_20, PLAIN, LEFT),
             "Who beats whom");
    ui_paragraph(ui, &box, PANEL_GAP, STYLE(TEXT_14, MUTED, LEFT),
                 "Each square is the row's monster against the column's. The strongest are at the "
                 "top and on the left, so a square of the wrong colour is an upset.");
    for (int step = KEY_STEPS - 1; step >= 0; step--) {
        Box line = box_cut_top(&box, KEY_ROW_HEIGHT, 0);
        const double share = step / (KEY_STEPS - 1.0);
        ui_add(ui, WIDGET_SWATCH,
               box_centred(box_cut_left(&line, SWATCH_SIZE, PANEL_GAP), SWATCH_SIZE, SWATCH_SIZE))
            ->colour = board_heat(share);
        ui_label(ui, line, STYLE(TEXT_14, PLAIN, LEFT), "The row wins %.0f%%", 100 * share);
    }
    box_cut_top(&box, PANEL_GAP, 0);
    ui_paragraph(
        ui, &box, 0, STYLE(TEXT_14, MUTED, LEFT),
        "Click a square, or use the arrows. Enter or a second click shows one of its fights.");
}

void board_describe_matrix(const Board *board, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    describe_key(ui, box_inset(box_cut_left(&rest, KEY_WIDTH, PANEL_GAP), PANEL_SPACING, 0));
    const int side = int_min(int_min(rest.w, rest.h), board->row_count * CELL_MAX);
    const Box grid = box_centred(rest, side, side);
    if (board->mosaic.side == 0) {
        return;
    }
    Widget *matrix = ui_canvas(ui, grid, &board->mosaic, BOARD_MATRIX);
    matrix->canvas_kind = CANVAS_MOSAIC;
    matrix->name = "Squares";
    matrix->is_default = true;
    matrix->value =
        board_selected_row(board) * board->row_count + int_max(board_opponent_row(board), 0);
    ui_key_help(ui, "Arrows", "Choose a pair");
    ui_key_help(ui, "Enter", "Watch one of its fights");
}

bool board_point_at(Board *board, const Activation *activation)
{
    const Box grid = activation->box;
    int row = board_selected_row(board);
    int column = board_opponent_row(board);
    if (activation->gesture == GESTURE_ARROW) {
        row += activation->delta.y;
        column += activation->delta.x;
    } else if (activation->gesture == GESTURE_PRESS && !activation->by_keyboard) {
        row = (activation->point.y - grid.y) * board->row_count / grid.h;
        column = (activation->point.x - grid.x) * board->row_count / grid.w;
    } else {
        return activation->gesture == GESTURE_PRESS;
    }
    if (activation->gesture == GESTURE_PRESS && row == board_selected_row(board) &&
        column == board_opponent_row(board)) {
        return true;
    }
    board->selected = board->rows[int_clamp(row, 0, board->row_count - 1)].monster;
    board->opponent = board->rows[int_clamp(column, 0, board->row_count - 1)].monster;
    return false;
}
