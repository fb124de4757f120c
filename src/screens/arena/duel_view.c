/* The chosen pair: how their fights went, and the way to watch one. */
#include "screens/arena/board.h"
#include "screens/common/panels.h"

enum {
    NAME_HEIGHT = 26,
    BAR_HEIGHT = 14,
    TILE_HEIGHT = 66,
    STAGE_HEIGHT = 190,
    LINE_HEIGHT = 20
};

static void describe_fighter(const Board *board, Ui *ui, Box stage, Box name, int row, bool is_foe)
{
    const Figure figure = board_figure(board, row);
    const Monster *monster = board->rows[row].standing.monster;
    /* One scale for both, so that their sizes can be compared. */
    const int tile = int_min(stage.w, stage.h) / 2;
    const int width = tile * footprint_width(figure.footprint);
    const int height = tile * footprint_height(figure.footprint);
    const Box place = {stage.x + (stage.w - width) / 2, stage.y + stage.h - height, width, height};
    Widget *fighter = ui_figure(ui, place, &figure);
    fighter->is_foe = is_foe;
    fighter->may_wait = board->is_running;
    const TextStyle style = is_foe ? STYLE(TITLE_16, FOE, CENTRE) : STYLE(TITLE_16, PARTY, CENTRE);
    ui_label(ui, box_cut_top(&name, NAME_HEIGHT, 0), style, "%s", monster_name(monster))->may_cut =
        true;
    ui_label(ui, name, STYLE(TEXT_12, MUTED, CENTRE), "Rank %d  ·  %d hp  ·  AC %s",
             board->rows[row].rank, monster->hp, words_number(ui, monster->ac))
        ->may_cut = true;
}

static void describe_watch(Ui *ui, Box box, SeriesResult met, bool is_loss)
{
    Widget *button = is_loss ? ui_button(ui, box, "Watch a loss", 'l', BOARD_WATCH)
                             : ui_gold_button(ui, box, "Watch a win", 'w', BOARD_WATCH);
    button->argument = is_loss;
    button->tooltip = "Opens one of these very fights in the theatre.";
    if (met.wins[is_loss] == 0) {
        button->disabled = met.fights == 0 ? "These two have not met."
                                           : (is_loss ? "It never lost." : "It never won.");
    }
}

static void describe_record(Ui *ui, Box *rest, SeriesResult met)
{
    const Box tiles = box_cut_top(rest, TILE_HEIGHT, PANEL_GAP);
    const char *const captions[] = {"Won", "Drawn", "Lost"};
    const int counts[] = {met.wins[0], met.draws, met.wins[1]};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        panel_tile(ui, box_column(tiles, i, COUNT_OF(counts), PANEL_SPACING), captions[i],
                   words_number(ui, counts[i]), NULL);
    }
    ui_bar(ui, box_cut_top(rest, BAR_HEIGHT, PANEL_SPACING), TONE_PARTY, met.wins[0],
           int_max(met.fights, 1));
    if (met.fights > 0) {
        ui_label(ui, box_cut_top(rest, LINE_HEIGHT, 0), STYLE(TEXT_14, MUTED, CENTRE),
                 "%.1f rounds a fight", (double)met.rounds / met.fights);
    }
}

void board_describe_duel(const Board *board, Ui *ui, Box box)
{
    Box rest = panel_open(ui, WIDGET_PANEL, box);
    const int rows[] = {board_selected_row(board), board_opponent_row(board)};
    if (rows[0] == NONE || rows[1] == NONE) {
        panel_note(ui, rest, "dice",
                   board->pairs_shown == 0 ? "The first fights are being fought."
                                           : "Fewer than two monsters pass the filters.");
        return;
    }
    const Box stage = box_cut_top(&rest, STAGE_HEIGHT, PANEL_SPACING);
    const Box names = box_cut_top(&rest, NAME_HEIGHT + LINE_HEIGHT, PANEL_GAP);
    ui_add(ui, WIDGET_STAGE, stage);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        describe_fighter(
            board, ui, box_column(box_inset(stage, PANEL_SPACING, PANEL_GAP), i, 2, PANEL_SPACING),
            box_column(names, i, 2, PANEL_SPACING), rows[i], i == 1);
    }
    const SeriesResult met = board_meeting(board, rows[0], rows[1]);
    describe_record(ui, &rest, met);
    describe_watch(ui, box_cut_bottom(&rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING), met, true);
    describe_watch(ui, box_cut_bottom(&rest, PANEL_BUTTON_HEIGHT, PANEL_SPACING), met, false);
    const Box steps = box_cut_bottom(&rest, PANEL_BUTTON_HEIGHT, 0);
    ui_explained(
        ui_button(ui, box_column(steps, 0, 2, PANEL_SPACING), "Stronger foe", '[', BOARD_OPPONENT),
        "The opponent one place higher in the ranking.")
        ->argument = -1;
    ui_explained(
        ui_button(ui, box_column(steps, 1, 2, PANEL_SPACING), "Weaker foe", ']', BOARD_OPPONENT),
        "The opponent one place lower in the ranking.")
        ->argument = 1;
}
