#include "ui/pointer.h"

#include "ui/editor.h"
#include "ui/focus.h"
#include "ui/list.h"
#include "ui/tooltip.h"

#include <stdlib.h>

enum {
    DRAG_THRESHOLD = 6,
    ROWS_PER_NOTCH = 3,
};

static const Widget *under_pointer(const Ui *ui, bool (*test)(const Widget *widget))
{
    return ui->has_pointer ? ui_widget_at(ui, ui->pointer, test) : NULL;
}

static bool is_canvas(const Widget *widget)
{
    return widget != NULL && widget->kind == WIDGET_CANVAS;
}

/* Gestures that merely pass over a canvas are not refused when it is disabled, only dropped. */
static void tell_canvas(Ui *ui, const Widget *canvas, Activation activation)
{
    if (canvas->disabled == NULL) {
        activation.point = ui->pointer;
        ui_press(ui, canvas, activation);
    }
}

void pointer_settle(Ui *ui)
{
    const Widget *hovered = under_pointer(ui, widget_is_pressable);
    ui->hover = hovered != NULL ? hovered->id : 0;
}

static void update_hover(Ui *ui)
{
    const Widget *before = ui_find(ui, ui->hover);
    const Widget *now = under_pointer(ui, widget_is_pressable);
    if (is_canvas(before) && now != before) {
        tell_canvas(ui, before, (Activation){.gesture = GESTURE_LEAVE});
    }
    if (is_canvas(now)) {
        tell_canvas(ui, now, (Activation){.gesture = GESTURE_HOVER});
    }
    if (now != NULL && now->follows_pointer && !now->is_selected) {
        ui_send(ui, now, (Activation){.action = now->focus_action});
    }
    tooltip_aim(ui, under_pointer(ui, tooltip_is_offered));
}

static void slide(Ui *ui, const Widget *slider)
{
    const Box track = box_inset(slider->box, SLIDER_KNOB / 2, 0);
    const int64_t width = int_max(track.w, 1);
    const int64_t along = int_clamp(ui->pointer.x - track.x, 0, track.w);
    const int value = (int)((along * slider->limit + width / 2) / width);
    if (value != slider->value) {
        ui_press(ui, slider, (Activation){.point = ui->pointer, .value = value});
    }
}

static void drag_canvas(Ui *ui, const Widget *canvas)
{
    Hold *hold = &ui->hold;
    const Point delta = {ui->pointer.x - hold->from.x, ui->pointer.y - hold->from.y};
    if (hold->is_drag || abs(delta.x) + abs(delta.y) > DRAG_THRESHOLD) {
        hold->is_drag = true;
        hold->from = ui->pointer;
        tell_canvas(ui, canvas, (Activation){.gesture = GESTURE_DRAG, .delta = delta});
    }
}

void pointer_move(Ui *ui, Point point)
{
    ui->pointer = point;
    ui->has_pointer = true;
    const Widget *held = ui_find(ui, ui->hold.widget);
    if (held == NULL) {
        update_hover(ui);
    } else if (held->kind == WIDGET_CANVAS) {
        drag_canvas(ui, held);
    } else if (held->kind == WIDGET_SLIDER && ui->hold.button == MOUSE_LEFT) {
        slide(ui, held);
    } else if (held->kind == WIDGET_LIST) {
        list_drag_to(ui, held, point.y);
    }
}

void pointer_leave(Ui *ui)
{
    ui->has_pointer = false;
    update_hover(ui);
}

/* So that the arrows still move a canvas's cursor, and letters still go to a finder. */
static bool keeps_focus_through_clicks(const Widget *widget)
{
    return is_canvas(widget) || (widget != NULL && widget->is_finder);
}

static void focus_by_click(Ui *ui, const Widget *widget)
{
    if (widget == editor_text_box(ui)) {
        editor_click(ui, widget, ui->pointer.x);
    } else if (widget_is_focusable(widget) &&
               (widget->kind == WIDGET_TEXT_BOX || !keeps_focus_through_clicks(focus_widget(ui)))) {
        focus_give(ui, widget);
    } else {
        ui_send(ui, widget, (Activation){.action = widget->focus_action});
    }
}

void pointer_down(Ui *ui, MouseButton button)
{
    ui->shows_focus = false;
    const Widget *list = list_at(ui, ui->pointer);
    const bool is_on_bar = list != NULL && list->limit > 0 && box_has(list_bar(list), ui->pointer);
    const Widget *widget = is_on_bar ? list : under_pointer(ui, widget_is_pressable);
    ui->hold = (Hold){widget != NULL ? widget->id : 0, button, ui->pointer, false};
    if (widget != NULL && button == MOUSE_LEFT) {
        tooltip_aim(ui, NULL);
        focus_by_click(ui, widget);
        pointer_move(ui, ui->pointer);
    }
}

static bool acts_on_release(const Widget *widget)
{
    return widget->kind != WIDGET_SLIDER && widget->kind != WIDGET_TEXT_BOX;
}

void pointer_up(Ui *ui, MouseButton button)
{
    const Hold hold = ui->hold;
    if (button != hold.button) {
        return;
    }
    ui->hold = (Hold){0};
    const Widget *widget = under_pointer(ui, widget_is_pressable);
    const bool is_click = widget != NULL && widget->id == hold.widget && !hold.is_drag;
    const Widget *explained = under_pointer(ui, tooltip_is_offered);
    if (is_click && button == MOUSE_LEFT && acts_on_release(widget)) {
        ui_press(ui, widget, (Activation){.point = ui->pointer});
    } else if (is_click && button == MOUSE_RIGHT) {
        tooltip_inspect(ui, widget, (Activation){.point = ui->pointer});
    }
    if (button == MOUSE_RIGHT && explained != NULL && ui->activation_count == 0) {
        tooltip_hurry(ui, explained);
    }
}

void pointer_wheel(Ui *ui, int notches)
{
    const Widget *list = list_at(ui, ui->pointer);
    const Widget *widget = under_pointer(ui, widget_is_pressable);
    if (list != NULL) {
        const int rows = int_min(ROWS_PER_NOTCH, list_rows_in_view(ui, list));
        list_scroll_by(ui, list, -notches * rows);
        tooltip_aim(ui, NULL);
    } else if (is_canvas(widget)) {
        tell_canvas(ui, widget, (Activation){.gesture = GESTURE_WHEEL, .value = notches});
    }
}
