#include "ui/button.h"

#include <string.h>

enum {
    PADDING = 12,
    ROW_PADDING = 10,
    CAP_MARGIN = 8,
    GAP = 6,
    CAP_HEIGHT = 22,
    CAP_PADDING = 7,
    ICON_SIZE_MAX = 30,
    ICON_SIZE_LEGIBLE = 26, /* any smaller, and a thin thing is all outline */
    STACKED_HEIGHT_MIN = 60,
    STACKED_WIDTH_MAX = 150,
    CAPTION_HEIGHT = 18,
    TILE_CAP_SIZE = 19,
};

static int cap_width(const Ui *ui, Key key, int padding, int least)
{
    if (key == KEY_NONE) {
        return 0;
    }
    return int_max(least, ui_text_width(ui, TYPE_BOLD_12, key_name(key).text) + 2 * padding);
}

static ButtonLayout tile_layout(const Ui *ui, const Widget *tile)
{
    ButtonLayout layout = {.align = ALIGN_CENTRE};
    Box rest = box_inset(tile->box, 2, GAP);
    if (tile->label != NULL) {
        layout.label = box_cut_bottom(&rest, CAPTION_HEIGHT, 0);
    }
    layout.icon = box_inset(rest, GAP, 2);
    layout.cap = (Box){tile->box.x - 2, tile->box.y - CAP_MARGIN,
                       cap_width(ui, tile->key, CAP_PADDING / 2, TILE_CAP_SIZE), TILE_CAP_SIZE};
    return layout;
}

static ButtonLayout stacked_layout(const Widget *button, int cap)
{
    const Box both = box_centred(button->box, button->box.w - 2 * GAP, 2 * CAP_HEIGHT + 4);
    return (ButtonLayout){
        .label = box_row(both, 0, 2, 4),
        .cap = box_centred(box_row(both, 1, 2, 4), cap, CAP_HEIGHT),
        .align = ALIGN_CENTRE,
    };
}

static ButtonLayout row_layout(const Widget *button, int cap)
{
    const bool has_label = button->label != NULL && button->label[0] != '\0';
    const bool is_alone = cap == 0 && has_label != (button->icon != NULL);
    ButtonLayout layout = {.align = is_alone ? ALIGN_CENTRE : ALIGN_LEFT};
    Box rest = box_inset(button->box, is_alone ? GAP : CAP_MARGIN, 0);
    if (cap > 0) {
        layout.cap = box_centred(box_cut_right(&rest, cap, GAP), cap, CAP_HEIGHT);
    }
    if (!is_alone && has_label) {
        box_cut_left(&rest, PADDING - CAP_MARGIN, 0);
    }
    if (button->icon != NULL) {
        const int least = int_min(ICON_SIZE_LEGIBLE, button->box.h - GAP);
        const int size = int_clamp(button->box.h - PADDING, least, ICON_SIZE_MAX);
        layout.icon =
            box_centred(has_label ? box_cut_left(&rest, size, CAP_MARGIN) : rest, size, size);
    }
    layout.label = rest;
    return layout;
}

ButtonLayout button_layout(const Ui *ui, const Widget *button)
{
    if (button->kind == WIDGET_TILE) {
        return tile_layout(ui, button);
    }
    const int cap = cap_width(ui, button->key, CAP_PADDING, CAP_HEIGHT);
    if (cap > 0 && button->icon == NULL && button->box.h >= STACKED_HEIGHT_MIN &&
        button->box.w <= STACKED_WIDTH_MAX) {
        return stacked_layout(button, cap);
    }
    /* A key that was moved may have a long name. It gives way to the label, and F1 lists it. */
    const ButtonLayout layout = row_layout(button, cap);
    const bool crowds_label = button->is_rebound && button->label != NULL &&
                              ui_text_width(ui, button->style.type, button->label) > layout.label.w;
    return crowds_label ? row_layout(button, 0) : layout;
}

static Box label_room(const Ui *ui, const Widget *widget)
{
    if (widget_is_button(widget)) {
        return button_layout(ui, widget).label;
    }
    return widget_is_surface(widget) ? box_inset(widget->box, ROW_PADDING, 0) : widget->box;
}

bool label_is_cut(const Ui *ui, const Widget *widget)
{
    if (widget->label == NULL || widget->kind == WIDGET_TEXT_BOX) {
        return false;
    }
    const Box room = label_room(ui, widget);
    const TypeStyle type = widget->kind == WIDGET_KEY_CAP ? TYPE_BOLD_12 : widget->style.type;
    if (widget->wraps) {
        return ui_text_height(ui, type, widget->label, room.w) > room.h;
    }
    return ui_text_width(ui, type, widget->label) > room.w || strchr(widget->label, '\n') != NULL;
}
