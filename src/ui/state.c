#include "ui/state.h"

const Widget *ui_find(const Ui *ui, uint64_t id)
{
    for (int i = 0; id != 0 && i < ui->count; i++) {
        if (ui->widgets[i].id == id) {
            return &ui->widgets[i];
        }
    }
    return NULL;
}

const Widget *ui_widget_at(const Ui *ui, Point point, bool (*test)(const Widget *widget))
{
    for (int i = ui->count - 1; i >= 0; i--) {
        const Widget *widget = &ui->widgets[i];
        if (widget->is_ghost || !box_has(widget->box, point)) {
            continue;
        }
        if (test(widget)) {
            return widget;
        }
        if (widget_is_surface(widget)) {
            break;
        }
    }
    return NULL;
}

void ui_send(Ui *ui, const Widget *widget, Activation activation)
{
    if (activation.action != ACTION_NONE && ui->activation_count < UI_TRIGGERS_MAX) {
        activation.argument = widget->argument;
        activation.box = widget->box;
        ui->activations[ui->activation_count++] = activation;
    }
}

static Sound sound_of_press(const Widget *widget)
{
    if (widget->kind == WIDGET_CANVAS || widget->kind == WIDGET_TEXT_BOX ||
        widget->kind == WIDGET_SLIDER) {
        return SOUND_NONE;
    }
    if (widget->key == KEY_ESCAPE) {
        return SOUND_BACK;
    }
    return widget_is_button(widget) ? SOUND_PRESS : SOUND_PICK;
}

void ui_press(Ui *ui, const Widget *widget, Activation activation)
{
    if (widget->disabled != NULL) {
        ui->refusal = widget->disabled;
        ui->sound = SOUND_REFUSAL;
        return;
    }
    ui->sound = sound_of_press(widget);
    activation.action = widget->action;
    ui_send(ui, widget, activation);
}
