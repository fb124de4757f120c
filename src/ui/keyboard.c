#include "ui/keyboard.h"

#include "ui/editor.h"
#include "ui/focus.h"
#include "ui/tooltip.h"

enum {
    SLIDER_STEPS_MAX = 50,
    PAGES_TO_THE_END = 1 << 20,
};

static const Activation BY_KEYBOARD = {.by_keyboard = true};

const Widget *keyboard_owner(const Ui *ui, Key key)
{
    const Widget *owner = NULL;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        if (widget->key == key && widget->kind != WIDGET_KEY_CAP &&
            (owner == NULL || owner->disabled != NULL)) {
            owner = widget;
        }
    }
    return owner;
}

static bool can_be_pressed(const Widget *widget)
{
    return widget != NULL && widget->action != ACTION_NONE && widget->kind != WIDGET_TEXT_BOX &&
           widget->kind != WIDGET_SLIDER;
}

bool keyboard_focus_takes_enter(const Ui *ui)
{
    const Widget *focused = focus_widget(ui);
    return ui->shows_focus && can_be_pressed(focused) && focused->kind != WIDGET_CANVAS;
}

static const Widget *hot_key_owner(const Ui *ui, Key key)
{
    if (key == KEY_ENTER && keyboard_focus_takes_enter(ui)) {
        return NULL;
    }
    const Widget *owner = keyboard_owner(ui, key);
    return owner == NULL && key_is_printable(key) ? keyboard_owner(ui, key & ~KEY_SHIFT) : owner;
}

static void press_hot_key(Ui *ui, const Widget *owner)
{
    if (owner->kind == WIDGET_TEXT_BOX || owner->kind == WIDGET_SLIDER) {
        ui->shows_focus = true;
        focus_give(ui, owner);
        return;
    }
    ui_send(ui, owner, (Activation){.action = owner->focus_action, .by_keyboard = true});
    ui_press(ui, owner, BY_KEYBOARD);
}

/* A focus that nobody can see is shown first, unless the screen chose it. */
static void press_focus(Ui *ui, const Widget *focused, Key key)
{
    const bool is_known = ui->shows_focus || focused->is_default;
    ui->shows_focus = true;
    if (focused->kind == WIDGET_TEXT_BOX) {
        focus_cycle(ui, 1);
    } else if (is_known && can_be_pressed(focused) &&
               (key == KEY_ENTER || focused->kind != WIDGET_CANVAS)) {
        ui_press(ui, focused, BY_KEYBOARD);
    }
}

static void press_arrow(Ui *ui, const Widget *focused, Point direction)
{
    ui->shows_focus = true;
    Activation activation = BY_KEYBOARD;
    if (focused->kind == WIDGET_CANVAS) {
        activation.gesture = GESTURE_ARROW;
        activation.delta = direction;
        ui_press(ui, focused, activation);
    } else if (focused->kind == WIDGET_SLIDER && direction.x != 0) {
        const int step = int_max(1, focused->limit / SLIDER_STEPS_MAX);
        activation.value = int_clamp(focused->value + direction.x * step, 0, focused->limit);
        ui_press(ui, focused, activation);
    } else {
        focus_step(ui, direction);
    }
}

static bool press_on_focus(Ui *ui, const Widget *focused, Key key, bool is_repeat)
{
    switch (key) {
    case KEY_ENTER:
    case KEY_SPACE:
        if (!is_repeat) {
            press_focus(ui, focused, key);
        }
        return true;
    case 'i':
        tooltip_inspect(ui, focused, BY_KEYBOARD);
        return true;
    case KEY_TAB:
    case KEY_F6:
    case KEY_SHIFT | KEY_TAB:
    case KEY_SHIFT | KEY_F6:
        ui->shows_focus = true;
        focus_cycle(ui, (key & KEY_SHIFT) != 0 ? -1 : 1);
        return true;
    case KEY_LEFT:
    case KEY_RIGHT:
        press_arrow(ui, focused, (Point){key == KEY_LEFT ? -1 : 1, 0});
        return true;
    case KEY_UP:
    case KEY_DOWN:
        press_arrow(ui, focused, (Point){0, key == KEY_UP ? -1 : 1});
        return true;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        focus_page(ui, key == KEY_PAGE_UP ? -1 : 1);
        return true;
    case KEY_HOME:
    case KEY_END:
        focus_page(ui, key == KEY_HOME ? -PAGES_TO_THE_END : PAGES_TO_THE_END);
        return true;
    default:
        return false;
    }
}

bool keyboard_press(Ui *ui, Key key, bool is_repeat)
{
    tooltip_aim(ui, NULL);
    const Widget *text_box = editor_text_box(ui);
    if (text_box != NULL && editor_key(ui, text_box, key)) {
        return true;
    }
    const Widget *owner = hot_key_owner(ui, key);
    if (owner != NULL) {
        if (!is_repeat || owner->repeats) {
            press_hot_key(ui, owner);
        }
        return true;
    }
    const Widget *focused = focus_widget(ui);
    return focused != NULL && press_on_focus(ui, focused, key, is_repeat);
}
