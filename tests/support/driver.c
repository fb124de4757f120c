#include "support/driver.h"

#include "base/text.h"
#include "game/stack.h"
#include "render/fonts.h"
#include "screens/replays/theatre.h"
#include "screens/title.h"
#include "ui/focus.h"
#include "ui/keyboard.h"
#include "ui/list.h"

enum {
    SEED = 1989,
    THOROUGHNESS = 1,
    LABEL_SIZE = 16 * 1024
};

static void fixed_date(char *buffer, size_t size)
{
    text_copy(buffer, size, "2026-01-31 18:05:09");
}

/* The real fonts measure the text, so that what fits here fits in the window. */
Game *driver_start_at(const char *root, const char *save_folder)
{
    Error error;
    Fonts *fonts = fonts_open(root, &error);
    if (fonts == NULL) {
        fail_msg("%s", error.message);
    }
    Game *game = game_create(&(Host){
        .ruler = fonts_ruler(fonts),
        .root = strdup(root),
        .save_folder = strdup(scratch_path(save_folder).text),
        .date = fixed_date,
        .thread_count = platform_core_count(),
        .thoroughness = THOROUGHNESS,
        .open_first = title_open,
        .open_file = theatre_open,
        .seed = SEED,
    });
    assert_non_null(game);
    return game;
}

Game *driver_start(const char *save_folder)
{
    return driver_start_at(AZUREFIRE_CHECKOUT, save_folder);
}

void driver_stop(Game *game)
{
    const Host host = *game_host(game);
    game_destroy(game);
    fonts_close(host.ruler.context);
    free((char *)host.root);
    free((char *)host.save_folder);
}

void driver_send(Game *game, Input input)
{
    game_queue(game, &input);
    game_tick(game);
}

void driver_ticks(Game *game, int count)
{
    for (int i = 0; i < count; i++) {
        game_tick(game);
    }
}

void driver_resize(Game *game, int pixel_width, int pixel_height)
{
    const Viewport viewport = preferences_viewport(game, pixel_width, pixel_height);
    driver_send(game, (Input){.kind = INPUT_RESIZE, .point = {viewport.width, viewport.height}});
}

void driver_key(Game *game, Key key)
{
    driver_send(game, (Input){.kind = INPUT_KEY, .key = key});
}

void driver_type(Game *game, const char *text)
{
    driver_send(game, (Input){.kind = INPUT_TEXT, .text = text});
}

/* A screen that a test has opened directly has yet to be described. */
static const Ui *top_ui(Game *game)
{
    stack_settle(game);
    return &stack_top(game)->ui;
}

static bool reads(const char *text, const char *expected)
{
    char plain[LABEL_SIZE];
    prose_plain(plain, sizeof plain, text != NULL ? text : "");
    return strcmp(plain, expected) == 0;
}

const Widget *driver_find(Game *game, const char *name)
{
    const Ui *ui = top_ui(game);
    const Widget *found = NULL;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->own_count; widget++) {
        const bool is_better = found == NULL || found->kind == WIDGET_SHORTCUT ||
                               (widget_is_pressable(widget) && !widget_is_pressable(found));
        if (is_better && (reads(widget->name, name) || reads(widget->label, name))) {
            found = widget;
        }
    }
    return found;
}

static const Widget *must_find(Game *game, const char *name)
{
    const Widget *widget = driver_find(game, name);
    if (widget == NULL) {
        fail_msg("the %s screen has no \"%s\"", screen_top_type(game)->name, name);
        abort(); /* Not reached, which cmocka does not tell the analyser. */
    }
    return widget;
}

/* Tab as far as the target's list, if it is in one, and arrows from there. */
static Key key_towards(const Ui *ui, const Widget *target)
{
    const Point from = box_centre(focus_widget(ui)->box);
    const Point to = box_centre(target->box);
    if (list_at(ui, to) == NULL || list_at(ui, to) != list_at(ui, from) ||
        target->id == ui->focus) {
        return keyboard_owner(ui, KEY_TAB) != NULL ? KEY_F6 : KEY_TAB;
    }
    if (abs(to.y - from.y) > target->box.h / 2) {
        return to.y > from.y ? KEY_DOWN : KEY_UP;
    }
    return to.x > from.x ? KEY_RIGHT : KEY_LEFT;
}

void driver_focus(Game *game, const char *name)
{
    const Widget *named = must_find(game, name);
    const Ui *ui = &stack_top(game)->ui;
    const Widget *target = widget_is_focusable(named)
                               ? named
                               : ui_widget_at(ui, box_centre(named->box), widget_is_focusable);
    const uint64_t id = target != NULL ? target->id : 0;
    for (int presses = 0; presses < WIDGETS_MAX && ui_find(ui, id) != NULL; presses++) {
        if (ui->focus == id && ui->shows_focus) {
            return;
        }
        driver_key(game, key_towards(ui, ui_find(ui, id)));
    }
    fail_msg("the keyboard never reaches \"%s\"", name);
}

void driver_hover_at(Game *game, Point point)
{
    driver_send(game, (Input){.kind = INPUT_POINTER_MOVE, .point = point});
}

void driver_click_at(Game *game, Point point, MouseButton button)
{
    game_queue(game, &(Input){.kind = INPUT_POINTER_MOVE, .point = point});
    game_queue(game, &(Input){.kind = INPUT_POINTER_DOWN, .point = point, .button = button});
    driver_send(game, (Input){.kind = INPUT_POINTER_UP, .point = point, .button = button});
}

void driver_drag(Game *game, Point from, Point to)
{
    driver_hover_at(game, from);
    driver_send(game, (Input){.kind = INPUT_POINTER_DOWN, .point = from});
    driver_hover_at(game, to);
    driver_send(game, (Input){.kind = INPUT_POINTER_UP, .point = to});
}

void driver_click(Game *game, const char *name)
{
    driver_click_at(game, box_centre(must_find(game, name)->box), MOUSE_LEFT);
}

bool driver_sees(Game *game, const char *text)
{
    const Ui *ui = top_ui(game);
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        char plain[LABEL_SIZE];
        prose_plain(plain, sizeof plain, widget->label != NULL ? widget->label : "");
        if (widget->kind != WIDGET_SHORTCUT && strstr(plain, text) != NULL) {
            return true;
        }
    }
    return false;
}
