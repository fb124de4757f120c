#include "game/combat/log_screen.h"

#include "game/combat/popup.h"

enum {
    WIDTH = 1120,
    HEIGHT = 660,
    ROW = 22,
    INDENT = 22,
};

typedef struct {
    const ChronicleLines *lines;
    int count;
} LogScreen;

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const LogScreen *log = state;
    const Box well = popup_describe(ui, WIDTH, HEIGHT, "Combat log", NULL);
    ui_shortcut(ui, 'l', NULL, POPUP_CLOSE, 0);
    ui_add(ui, WIDGET_WELL, well);
    const ListSpec spec = {
        .row_count = log->count, .row_height = ROW, .shown_row = NONE, .follows_end = true};
    const ListView list = ui_list(ui, box_inset(well, POPUP_GAP, POPUP_GAP), spec);
    for (int row = list.first; row < list.end; row++) {
        const ChronicleLine *line = &log->lines->lines[row];
        Box box = list_row_box(&list, row);
        box_cut_left(&box, INDENT * (int)line->rank, 0);
        const TextStyle style =
            line->rank == LINE_HEADING ? STYLE(TITLE_16, GOLD, LEFT) : STYLE(TEXT_14, PLAIN, LEFT);
        ui_label(ui, box, style, "%s", line->text)->may_cut = true;
    }
}

static void act(void *state, Game *game, const Trigger *trigger)
{
    (void)state;
    (void)trigger;
    screen_close(game);
}

static const ScreenType LOG_SCREEN = {
    .name = "log",
    .state_size = sizeof(LogScreen),
    .is_overlay = true,
    .keys = KEYS_FIELD,
    .describe = describe,
    .act = act,
};

void log_screen_open(Game *game, const View *view)
{
    LogScreen *log = screen_push(game, &LOG_SCREEN);
    if (log != NULL) {
        log->lines = &view->chronicle.forms[NARRATE_FULL];
        log->count = chronicle_count_before(log->lines, view->shown);
    }
}
