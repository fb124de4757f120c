#include "ui/focus.h"

#include "ui/editor.h"
#include "ui/list.h"
#include "ui/tooltip.h"

#include <limits.h>
#include <stdlib.h>

enum {
    /* A widget straight ahead beats a nearer one off to the side. */
    SIDEWAYS_WEIGHT = 6,
    /* Among those straight ahead, the best aligned wins a tie. */
    CENTRE_DIVISOR = 16,
};

const Widget *focus_widget(const Ui *ui)
{
    const Widget *widget = ui_find(ui, ui->focus);
    return widget != NULL && widget_is_focusable(widget) ? widget : NULL;
}

static void place(Ui *ui, const Widget *widget)
{
    if (ui->focus != widget->id) {
        ui->focus = widget->id;
        editor_begin(ui, widget);
    }
}

void focus_give(Ui *ui, const Widget *widget)
{
    place(ui, widget);
    if (ui->shows_focus) {
        tooltip_aim(ui, widget);
    }
    ui_send(ui, widget,
            (Activation){.action = widget->focus_action, .by_keyboard = ui->shows_focus});
}

/* A list is one stop, at its selected row if that is in view, so that passing through it neither
 * takes long nor changes what is chosen. */
static const Widget *stop_for(const Ui *ui, const Widget *widget)
{
    const Widget *list = list_at(ui, box_centre(widget->box));
    for (const Widget *row = list; list != NULL && row < ui->widgets + ui->count; row++) {
        if (row->is_selected && widget_is_focusable(row) && box_encloses(list->box, row->box)) {
            return row;
        }
    }
    return widget;
}

void focus_cycle(Ui *ui, int direction)
{
    const Widget *from = focus_widget(ui);
    const Widget *list = from != NULL ? list_at(ui, box_centre(from->box)) : NULL;
    for (int i = 1; from != NULL && i <= ui->count; i++) {
        const int index = ((int)(from - ui->widgets) + direction * i + ui->count) % ui->count;
        const Widget *to = &ui->widgets[index];
        if (widget_is_focusable(to) && (list == NULL || !box_encloses(list->box, to->box))) {
            focus_give(ui, stop_for(ui, to));
            return;
        }
    }
}

/* The space between two stretches of a line; 0 if they overlap. */
static int gap_between(int a, int a_size, int b, int b_size)
{
    return int_max(0, int_max(a - (b + b_size), b - (a + a_size)) + 1);
}

static Box transposed(Box box)
{
    return (Box){box.y, box.x, box.h, box.w};
}

/* INT_MAX for a box that does not lie in that direction. */
static int step_cost(Box from, Box to, Point direction)
{
    if (direction.x == 0) {
        return step_cost(transposed(from), transposed(to), (Point){direction.y, 0});
    }
    const bool is_ahead =
        (to.x - from.x) * direction.x > 0 && (to.x + to.w - from.x - from.w) * direction.x > 0;
    if (!is_ahead) {
        return INT_MAX;
    }
    const int overlap = gap_between(from.x, from.w, to.x, to.w) == 0 ? to.w : 0;
    return overlap + gap_between(from.x, from.w, to.x, to.w) +
           SIDEWAYS_WEIGHT * gap_between(from.y, from.h, to.y, to.h) +
           abs(box_centre(to).y - box_centre(from).y) / CENTRE_DIVISOR;
}

static const Widget *neighbour(const Ui *ui, const Widget *from, Point direction, Box within)
{
    const Widget *best = NULL;
    int best_cost = INT_MAX;
    for (const Widget *to = ui->widgets; to < ui->widgets + ui->count; to++) {
        const int cost = step_cost(from->box, to->box, direction);
        if (cost < best_cost && widget_is_focusable(to) && box_encloses(within, to->box)) {
            best = to;
            best_cost = cost;
        }
    }
    return best;
}

static void wish_for_point(Ui *ui, Point point)
{
    ui->wish = (FocusWish){.kind = WISH_POINT, .point = point};
}

void focus_step(Ui *ui, Point direction)
{
    const Widget *from = focus_widget(ui);
    if (from == NULL) {
        return;
    }
    const Widget *list = direction.y != 0 ? list_at(ui, box_centre(from->box)) : NULL;
    const Widget *to = list != NULL ? neighbour(ui, from, direction, list->box) : NULL;
    if (to == NULL && list != NULL && list_scroll_by(ui, list, direction.y)) {
        wish_for_point(ui, box_centre(from->box));
        return;
    }
    if (to == NULL) {
        to = neighbour(ui, from, direction, ui->bounds);
    }
    if (to != NULL) {
        focus_give(ui, to);
    }
}

void focus_page(Ui *ui, int pages)
{
    const Widget *from = focus_widget(ui);
    const Widget *list = from != NULL ? list_at(ui, box_centre(from->box)) : NULL;
    if (list != NULL) {
        Point point = box_centre(from->box);
        const int rows = pages * list_rows_in_view(ui, list);
        list_scroll_by(ui, list, rows);
        if (list->value + rows < 0 || list->value + rows > list->limit) {
            point.y = pages < 0 ? list->box.y : list->box.y + list->box.h - 1;
        }
        wish_for_point(ui, point);
        return;
    }
    for (list = ui->widgets; list < ui->widgets + ui->count; list++) {
        if (list->kind == WIDGET_LIST && list->limit > 0) {
            list_scroll_by(ui, list, pages * list_rows_in_view(ui, list));
            return;
        }
    }
}

/* The lowest cost wins, and INT_MAX is out of the question. */
static int wish_cost(const Ui *ui, const Widget *widget)
{
    const FocusWish *wish = &ui->wish;
    if (wish->kind == WISH_ACTION) {
        const bool acts = widget->action == wish->action || widget->focus_action == wish->action;
        return acts && widget->argument == wish->argument ? 0 : INT_MAX;
    }
    if (wish->kind == WISH_POINT) {
        const Widget *list = list_at(ui, wish->point);
        const Point centre = box_centre(widget->box);
        return list != NULL && box_has(list->box, centre)
                   ? abs(centre.x - wish->point.x) + abs(centre.y - wish->point.y)
                   : INT_MAX;
    }
    return widget->is_default ? 0 : 1;
}

static const Widget *most_wished(const Ui *ui)
{
    const Widget *best = NULL;
    int best_cost = INT_MAX;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        const int cost = widget_is_focusable(widget) ? wish_cost(ui, widget) : INT_MAX;
        if (cost < best_cost) {
            best = widget;
            best_cost = cost;
        }
    }
    return best;
}

void focus_settle(Ui *ui)
{
    const Widget *wished = ui->wish.kind != WISH_NONE ? most_wished(ui) : NULL;
    if (wished != NULL && ui->wish.kind == WISH_POINT) {
        focus_give(ui, wished);
    } else if (wished != NULL) {
        place(ui, wished);
    }
    ui->wish.kind = WISH_NONE;
    const Widget *fallback = focus_widget(ui) == NULL ? most_wished(ui) : NULL;
    if (fallback != NULL) {
        place(ui, fallback);
    }
}
