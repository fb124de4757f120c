#include "game/ui/tooltip.h"

enum {
    TOOLTIP_WIDTH_MAX = 340,
    NOTICE_WIDTH_MAX = 640,
    NOTICE_TOP = 84,
    PADDING_X = 12,
    PADDING_Y = 8,
    GAP = 8,
};

bool tooltip_is_offered(const Widget *widget)
{
    return widget->tooltip != NULL || widget->disabled != NULL;
}

void tooltip_aim(Ui *ui, const Widget *widget)
{
    const uint64_t id = widget != NULL ? widget->id : 0;
    if (ui->explained != id) {
        ui->explained = id;
        ui->explained_ticks = 0;
    }
}

void tooltip_hurry(Ui *ui, const Widget *widget)
{
    ui->explained = widget->id;
    ui->explained_ticks = TOOLTIP_DELAY_TICKS;
}

bool tooltip_is_waiting(const Ui *ui)
{
    return ui->explained != 0 && ui->explained_ticks < TOOLTIP_DELAY_TICKS;
}

void tooltip_tick(Ui *ui)
{
    if (tooltip_is_waiting(ui)) {
        ui->explained_ticks++;
    }
}

static Box note_size(const Ui *ui, TypeStyle type, const char *text, int width_max)
{
    const int width = int_min(ui_text_width(ui, type, text), width_max);
    return (Box){0, 0, width + 2 * PADDING_X,
                 ui_text_height(ui, type, text, width) + 2 * PADDING_Y};
}

static void add_note(Ui *ui, Box box, TextStyle style, Tone edge, const char *text)
{
    box = box_keep_inside(box, box_inset(ui->bounds, GAP, GAP));
    Widget *note = ui_add(ui, WIDGET_NOTE, box);
    note->is_ghost = true;
    note->style.tone = edge;
    Widget *label = ui_label(ui, box_inset(box, PADDING_X, PADDING_Y), style, "%s", text);
    label->is_ghost = true;
    label->wraps = true;
}

static const char *explanation(Ui *ui, const Widget *widget)
{
    if (widget->disabled == NULL) {
        return widget->tooltip;
    }
    const bool has_both = widget->tooltip != NULL;
    return ui_format(ui, "%s%s" SPAN_WARNING "%s", has_both ? widget->tooltip : "",
                     has_both ? "\n" : "", widget->disabled);
}

void tooltip_describe(Ui *ui)
{
    const Widget *widget = ui_find(ui, ui->explained);
    if (widget == NULL || !tooltip_is_offered(widget) || tooltip_is_waiting(ui)) {
        return;
    }
    const char *text = explanation(ui, widget);
    Box box = note_size(ui, TYPE_TEXT_14, text, TOOLTIP_WIDTH_MAX);
    box.x = box_centre(widget->box).x - box.w / 2;
    box.y = widget->box.y + widget->box.h + GAP;
    if (box.y + box.h + GAP > ui->bounds.h) {
        box.y = widget->box.y - GAP - box.h;
    }
    add_note(ui, box, STYLE(TEXT_14, PLAIN, LEFT), TONE_PLAIN, text);
}

void tooltip_describe_notice(Ui *ui, const char *text)
{
    Box box = note_size(ui, TYPE_BOLD_16, text, NOTICE_WIDTH_MAX);
    box.x = (ui->bounds.w - box.w) / 2;
    box.y = NOTICE_TOP;
    add_note(ui, box, STYLE(BOLD_16, PLAIN, CENTRE), TONE_GOLD, text);
}
