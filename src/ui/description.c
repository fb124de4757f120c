/* Begins and finishes a description: gives each widget its id, and settles what points at it. */
#include "ui/state.h"

#include "base/hash.h"
#include "ui/focus.h"
#include "ui/pointer.h"
#include "ui/tooltip.h"

void ui_begin(Ui *ui, Box bounds)
{
    ui->bounds = bounds;
    ui->count = 0;
    ui->text_used = 0;
    ui->figure_count = 0;
    ui->has_overflowed = false;
}

/* A widget is known by what it does, so that it keeps the focus when it moves or changes its label.
 * One that does nothing is known by its place. */
static uint64_t identity(const Widget *widget)
{
    const bool goes_by_place = !widget_is_pressable(widget) && widget->kind != WIDGET_LIST;
    const int parts[] = {
        (int)widget->kind,
        widget->action,
        widget->inspect_action,
        widget->focus_action,
        widget->argument,
        goes_by_place ? widget->box.x : 0,
        goes_by_place ? widget->box.y : 0,
    };
    uint64_t id = HASH_START;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        id = hash_number(id, (uint64_t)parts[i]);
    }
    return id;
}

static Backing ground_of(const Ui *ui, int index)
{
    const Point centre = box_centre(ui->widgets[index].box);
    for (int i = index; i >= 0; i--) {
        const Widget *under = &ui->widgets[i];
        if (!widget_is_surface(under) || !box_has(under->box, centre)) {
            continue;
        }
        if (under->kind != WIDGET_ROW) {
            return under->kind == WIDGET_PARCHMENT ? BACKING_PARCHMENT : BACKING_DARK;
        }
        if (under->is_selected) {
            return BACKING_CHOSEN;
        }
    }
    return BACKING_DARK;
}

/* A list takes the focus itself only when there is no other way to scroll it by keyboard. */
static bool list_needs_focus(const Ui *ui, const Widget *list)
{
    for (const Widget *row = list + 1; row < ui->widgets + ui->count; row++) {
        if (widget_is_focusable(row) && box_encloses(list->box, row->box)) {
            return false;
        }
    }
    return list->limit > 0;
}

void ui_finish(Ui *ui)
{
    for (int i = 0; i < ui->count; i++) {
        Widget *widget = &ui->widgets[i];
        uint64_t id = identity(widget);
        while (widget_is_focusable(widget) && ui_find(ui, id) != NULL) {
            id = hash_scramble(id);
        }
        widget->id = id;
        widget->backing = ground_of(ui, i);
        tooltip_find_unshown(ui, widget);
        if (widget->kind == WIDGET_LIST) {
            widget->skips_focus = !list_needs_focus(ui, widget);
        }
    }
    ui->own_count = ui->count;
    focus_settle(ui);
    pointer_settle(ui);
}
