#include "screens/common/log_screen.h"

#include "screens/common/popup.h"

enum {
    WIDTH = 1120,
    HEIGHT = 660,
    ROW = 22,
    INDENT = 22,
};

enum {
    CHOOSE = 1 /* the argument is a row */
};

typedef struct {
    Chronicle chronicle;
    int action;
} LogScreen;

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const LogScreen *log = state;
    Box corner;
    const Box well = popup_describe(ui, WIDTH, HEIGHT, "Combat log", &corner);
    if (log->action != ACTION_NONE) {
        ui_label(ui, corner, STYLE(TEXT_14, MUTED, RIGHT), "Click a line to go to that moment.");
    }
    ui_shortcut(ui, 'l', NULL, POPUP_CLOSE, 0);
    ui_add(ui, WIDGET_WELL, well);
    const ListSpec spec = {.row_count = log->chronicle.count,
                           .row_height = ROW,
                           .shown_row = NONE,
                           .follows_end = true};
    const ListView list = ui_list(ui, box_inset(well, POPUP_GAP, POPUP_GAP), spec);
    for (int row = list.first; row < list.end; row++) {
        const ChronicleLine *line = &log->chronicle.lines[row];
        Box box = list_row_box(&list, row);
        if (log->action != ACTION_NONE) {
            Widget *choice = ui_choice(ui, WIDGET_ROW, box, CHOOSE, row, false);
            choice->name = line->text;
            choice->skips_focus = true;
        }
        box_cut_left(&box, INDENT * (int)line->rank, 0);
        const TextStyle style =
            line->rank == LINE_HEADING ? STYLE(TITLE_16, GOLD, LEFT) : STYLE(TEXT_14, PLAIN, LEFT);
        ui_label(ui, box, style, "%s", line->text)->may_cut = true;
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    const LogScreen *log = state;
    if (activation->action == CHOOSE) {
        const int position = log->chronicle.lines[activation->argument].position + 1;
        screen_answer(game, (Activation){.action = log->action, .argument = position});
    } else {
        screen_close(game);
    }
}

static void release(void *state)
{
    chronicle_free(&((LogScreen *)state)->chronicle);
}

static const ScreenType LOG_SCREEN = {
    .name = "log",
    .state_size = sizeof(LogScreen),
    .is_overlay = true,
    .keys = KEYS_FIELD,
    .describe = describe,
    .act = act,
    .release = release,
};

void log_screen_open(Game *game, const View *view, int action)
{
    LogScreen *log = screen_push(game, &LOG_SCREEN);
    if (log == NULL) {
        return;
    }
    log->action = action;
    Battle battle;
    replay_seek(view->replay, 0, &battle);
    for (int position = 0; position < view->shown; position++) {
        const Event *event = &view->replay->events[position];
        chronicle_note(&log->chronicle, NARRATE_FULL, &battle, event, position);
        battle_apply(&battle, event);
    }
}
