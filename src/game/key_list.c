#include "game/key_list.h"

#include "base/text.h"
#include "game/stack.h"
#include "ui/keyboard.h"

enum {
    LINES_MAX = 96,
    KEYS_SIZE = 48,
    MEANING_SIZE = 160,
    WIDTH = 900,
    PADDING = 26,
    GAP = 12,
    HEADING_HEIGHT = 36,
    CAPTION_HEIGHT = 24,
    ROW_HEIGHT = 30,
    ROWS_IN_VIEW_MAX = 17,
    CAP_COLUMN_WIDTH = 112,
    CAP_HEIGHT = 22,
    CAP_PADDING = 8,
    BUTTON_WIDTH = 120,
    CLOSE = 1,
};

typedef struct {
    char keys[KEYS_SIZE];
    char meaning[MEANING_SIZE];
} KeyLine;

typedef struct {
    KeyLine lines[LINES_MAX];
    int count;
} KeyList;

static const KeyLine EVERYWHERE[] = {
    {"Arrows", "Move between controls"},
    {"Tab", "Next control; with Shift, the one before"},
    {"F6", "The same, where Tab has another use"},
    {"Enter", "Act, like a left click"},
    {"I", "Inspect, like a right click"},
    {"PgUp PgDn", "Scroll a list"},
    {"Esc", "Go back"},
    {"F1", "List the keys"},
    {"F11", "Full screen"},
};

static void describe_column(Ui *ui, Box box, int id, const char *caption, const KeyLine *lines,
                            int count)
{
    ui_label(ui, box_cut_top(&box, CAPTION_HEIGHT, 0), STYLE(CAPITALS_12, MUTED, LEFT), "%s",
             caption);
    const ListView view =
        ui_list(ui, box, (ListSpec){.id = id, .row_count = count, .row_height = ROW_HEIGHT});
    for (int i = view.first; i < view.end; i++) {
        Box row = list_row_box(&view, i);
        const int width = ui_text_width(ui, TYPE_BOLD_12, lines[i].keys) + 2 * CAP_PADDING;
        Box cap = box_cut_left(&row, int_max(width, CAP_COLUMN_WIDTH), GAP);
        cap.w = int_max(width, CAP_HEIGHT);
        ui_add(ui, WIDGET_KEY_CAP, box_centred(cap, cap.w, CAP_HEIGHT))->label = lines[i].keys;
        ui_label(ui, row, STYLE(TEXT_14, PLAIN, LEFT), "%s", lines[i].meaning)->may_cut = true;
    }
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const KeyList *list = state;
    const int rows = int_clamp(list->count, COUNT_OF(EVERYWHERE), ROWS_IN_VIEW_MAX);
    Box rest = box_centred(ui_bounds(ui), WIDTH,
                           HEADING_HEIGHT + GAP + CAPTION_HEIGHT + rows * ROW_HEIGHT);
    ui_add(ui, WIDGET_PANEL, box_inset(rest, -PADDING, -PADDING));
    Box heading = box_cut_top(&rest, HEADING_HEIGHT, GAP);
    ui_button(ui, box_cut_right(&heading, BUTTON_WIDTH, GAP), "Close", KEY_ESCAPE, CLOSE);
    ui_shortcut(ui, KEY_F1, NULL, CLOSE, 0);
    ui_label(ui, heading, STYLE(TITLE_24, GOLD, LEFT), "Keys");
    describe_column(ui, box_column(rest, 0, 2, PADDING), 0, "On this screen", list->lines,
                    list->count);
    describe_column(ui, box_column(rest, 1, 2, PADDING), 1, "Everywhere", EVERYWHERE,
                    COUNT_OF(EVERYWHERE));
}

static void act(void *state, Game *game, const Activation *activation)
{
    (void)state;
    (void)activation;
    screen_close(game);
}

static const ScreenType KEY_LIST = {
    .name = "keys",
    .state_size = sizeof(KeyList),
    .is_overlay = true,
    .describe = describe,
    .act = act,
};

static void add_line(KeyList *list, const char *keys, const char *meaning)
{
    if (list->count < LINES_MAX && meaning[0] != '\0') {
        KeyLine *line = &list->lines[list->count++];
        text_copy(line->keys, sizeof line->keys, keys);
        prose_plain(line->meaning, sizeof line->meaning, meaning);
    }
}

void key_list_open(Game *game)
{
    const Ui *ui = &stack_top(game)->ui;
    KeyList *list = screen_push(game, &KEY_LIST);
    for (int i = 0; list != NULL && i < ui->count; i++) {
        const Widget *widget = &ui->widgets[i];
        if (widget->kind == WIDGET_SHORTCUT && widget->hint != NULL) {
            add_line(list, widget->hint, widget_name(widget));
        } else if (widget->key != KEY_NONE && keyboard_owner(ui, widget->key) == widget) {
            add_line(list, key_name(widget->key).text, widget_name(widget));
        }
    }
}
