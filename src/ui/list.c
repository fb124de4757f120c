#include "ui/list.h"

#include "base/hash.h"

enum {
    BAR_WIDTH = 12,
    BAR_GAP = 4,
    THUMB_HEIGHT_MIN = 24,
};

static int scroll_index(const Ui *ui, int id)
{
    for (int i = 0; i < ui->scroll_count; i++) {
        if (ui->scrolls[i].spec.id == id) {
            return i;
        }
    }
    return NONE;
}

static Scroll *scroll_for(Ui *ui, int id)
{
    int index = scroll_index(ui, id);
    if (index == NONE) {
        ui->scroll_count = int_min(ui->scroll_count + 1, UI_LISTS_MAX);
        index = ui->scroll_count - 1;
        ui->scrolls[index] = (Scroll){.spec.id = id};
    }
    return &ui->scrolls[index];
}

static int last_first_row(const Scroll *scroll)
{
    return int_max(0, scroll->spec.row_count - scroll->in_view);
}

static void scroll_update(Scroll *scroll, ListSpec spec, int in_view)
{
    const bool was_at_end = scroll->first >= last_first_row(scroll);
    const bool is_new = spec.edition != scroll->spec.edition;
    const bool shows_another = is_new || spec.shown_row != scroll->spec.shown_row;
    scroll->first = is_new ? 0 : scroll->first;
    scroll->spec = spec;
    scroll->in_view = in_view;
    if (spec.follows_end && was_at_end) {
        scroll->first = last_first_row(scroll);
    }
    if (shows_another && spec.shown_row != NONE) {
        scroll->first = int_clamp(scroll->first, spec.shown_row - in_view + 1, spec.shown_row);
    }
    scroll->first = int_clamp(scroll->first, 0, last_first_row(scroll));
}

ListView ui_list(Ui *ui, Box box, ListSpec spec)
{
    Scroll *scroll = scroll_for(ui, spec.id);
    scroll_update(scroll, spec, int_max(1, box.h / spec.row_height));

    Widget *list = ui_add(ui, WIDGET_LIST, box);
    list->argument = spec.id;
    list->value = scroll->first;
    list->limit = last_first_row(scroll);
    if (list->limit > 0) {
        box_cut_right(&box, BAR_WIDTH, BAR_GAP);
    }
    const int end = int_min(scroll->first + scroll->in_view, spec.row_count);
    return (ListView){scroll->first, end, spec.row_height, box};
}

Box list_row_box(const ListView *view, int row)
{
    const int y = view->rows.y + (row - view->first) * view->row_height;
    return (Box){view->rows.x, y, view->rows.w, view->row_height};
}

ListView ui_scrolling_text(Ui *ui, Box box, int id, TextStyle style, const char *text)
{
    const int line_height = type_line_height(style.type);
    int height = ui_text_height(ui, style.type, text, box.w);
    if (height > box.h) {
        height = ui_text_height(ui, style.type, text, box.w - BAR_WIDTH - BAR_GAP);
    }
    const ListSpec spec = {.id = id,
                           .row_count = height / line_height,
                           .row_height = line_height,
                           .edition = (int)(hash_text(HASH_START, text) % INT32_MAX)};
    const ListView view = ui_list(ui, box, spec);
    Widget *label = ui_label(ui, view.rows, style, "%s", text);
    label->wraps = true;
    label->may_cut = true;
    label->value = view.first;
    label->limit = spec.row_count;
    return view;
}

const Widget *list_at(const Ui *ui, Point point)
{
    for (int i = ui->count - 1; i >= 0; i--) {
        if (ui->widgets[i].kind == WIDGET_LIST && box_has(ui->widgets[i].box, point)) {
            return &ui->widgets[i];
        }
    }
    return NULL;
}

bool list_scroll_by(Ui *ui, const Widget *list, int rows)
{
    const int first = int_clamp(list->value + rows, 0, list->limit);
    scroll_for(ui, list->argument)->first = first;
    return first != list->value;
}

void list_drag_to(Ui *ui, const Widget *list, int y)
{
    const int thumb = list_thumb(ui, list).h;
    const int64_t travel = int_max(1, list->box.h - thumb);
    const int64_t along = int_clamp(y - list->box.y - thumb / 2, 0, (int)travel);
    list_scroll_by(ui, list, (int)((along * list->limit + travel / 2) / travel) - list->value);
}

int list_rows_in_view(const Ui *ui, const Widget *list)
{
    const int index = scroll_index(ui, list->argument);
    return index != NONE ? ui->scrolls[index].in_view : 1;
}

Box list_bar(const Widget *list)
{
    Box box = list->box;
    return box_cut_right(&box, BAR_WIDTH, 0);
}

Box list_thumb(const Ui *ui, const Widget *list)
{
    const int in_view = list_rows_in_view(ui, list);
    Box thumb = list_bar(list);
    thumb.h = int_max(THUMB_HEIGHT_MIN, thumb.h * in_view / (in_view + list->limit));
    thumb.y += (int)((int64_t)(list->box.h - thumb.h) * list->value / int_max(1, list->limit));
    return thumb;
}
