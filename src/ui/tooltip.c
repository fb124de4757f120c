#include "ui/tooltip.h"

#include "base/text.h"
#include "ui/button.h"

#include <limits.h>
#include <string.h>

enum {
    TOOLTIP_WIDTH_MAX = 340,
    NOTICE_WIDTH_MAX = 640,
    NOTICE_TOP = 84,
    PADDING_X = 12,
    PADDING_Y = 8,
    GAP = 8,
};

static bool is_wordless(const Widget *widget)
{
    const bool is_pictorial = widget_is_button(widget) || widget->kind == WIDGET_SWATCH ||
                              widget->kind == WIDGET_PORTRAIT;
    return is_pictorial && (widget->label == NULL || utf8_length(widget->label) <= 1);
}

void tooltip_find_unshown(Ui *ui, Widget *widget)
{
    if (is_wordless(widget) && widget->tooltip == NULL) {
        widget->unshown = widget->name;
    }
    if (!widget->may_cut || widget->is_ghost || widget->wraps || !label_is_cut(ui, widget)) {
        return;
    }
    widget->unshown = widget->label;
    for (Widget *under = widget; under >= ui->widgets && widget->kind == WIDGET_LABEL; under--) {
        if (widget_is_surface(under) && box_encloses(under->box, widget->box)) {
            if (widget_is_pressable(under) && under->unshown == NULL) {
                under->unshown = widget->label;
            }
            return;
        }
    }
}

bool tooltip_is_offered(const Widget *widget)
{
    return widget->tooltip != NULL || widget->disabled != NULL || widget->unshown != NULL;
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
    const bool is_said = widget->unshown != NULL && widget->tooltip != NULL &&
                         strstr(widget->tooltip, widget->unshown) != NULL;
    const char *const lines[] = {
        is_said ? NULL : widget->unshown, widget->tooltip,
        widget->disabled != NULL ? ui_format(ui, SPAN_WARNING "%s", widget->disabled) : NULL};
    const char *text = NULL;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i] != NULL) {
            text = text == NULL ? lines[i] : ui_format(ui, "%s\n%s", text, lines[i]);
        }
    }
    return text;
}

static int controls_under(const Ui *ui, Box box)
{
    int count = 0;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->own_count; widget++) {
        count += widget_is_pressable(widget) && widget->kind != WIDGET_CANVAS &&
                 box_overlaps(box, widget->box);
    }
    return count;
}

/* Below the widget, unless another side hides fewer controls, or it hides what it is about. */
static Box place_beside(const Ui *ui, const Widget *widget, Box note)
{
    const Box subject = widget->box;
    const Box avoided = widget->tooltip_avoids;
    const Box middle = box_centred(subject, note.w, note.h);
    const Point corners[] = {{middle.x, subject.y + subject.h + GAP},
                             {middle.x, subject.y - GAP - note.h},
                             {subject.x + subject.w + GAP, middle.y},
                             {subject.x - GAP - note.w, middle.y},
                             {subject.x + subject.w + GAP, avoided.y - GAP - note.h},
                             {subject.x + subject.w + GAP, avoided.y + avoided.h + GAP}};
    const int count = COUNT_OF(corners) - (avoided.w > 0 ? 0 : 2);
    Box best = middle;
    int fewest = INT_MAX;
    for (int i = 0; i < count; i++) {
        const Box box = box_keep_inside((Box){corners[i].x, corners[i].y, note.w, note.h},
                                        box_inset(ui->bounds, GAP, GAP));
        const int hidden =
            box_overlaps(box, subject)
                ? INT_MAX
                : controls_under(ui, box) + (box_shared_area(box, avoided) > 0 ? WIDGETS_MAX : 0);
        if (hidden < fewest) {
            best = box;
            fewest = hidden;
        }
    }
    return best;
}

void tooltip_describe(Ui *ui)
{
    const Widget *widget = ui_find(ui, ui->explained);
    if (widget == NULL || !tooltip_is_offered(widget) || tooltip_is_waiting(ui)) {
        return;
    }
    const char *text = explanation(ui, widget);
    const Box box = place_beside(ui, widget, note_size(ui, TYPE_TEXT_14, text, TOOLTIP_WIDTH_MAX));
    add_note(ui, box, STYLE(TEXT_14, PLAIN, LEFT), TONE_PLAIN, text);
}

void tooltip_describe_notice(Ui *ui, const char *text)
{
    Box box = note_size(ui, TYPE_BOLD_16, text, NOTICE_WIDTH_MAX);
    box.x = (ui->bounds.w - box.w) / 2;
    box.y = NOTICE_TOP;
    add_note(ui, box, STYLE(BOLD_16, PLAIN, CENTRE), TONE_GOLD, text);
}

void tooltip_inspect(Ui *ui, const Widget *widget, Activation activation)
{
    if (widget->kind == WIDGET_CANVAS) {
        activation.gesture = GESTURE_INSPECT;
        ui_press(ui, widget, activation);
    } else if (widget->inspect_action != ACTION_NONE) {
        activation.action = widget->inspect_action;
        ui_send(ui, widget, activation);
    } else {
        tooltip_hurry(ui, widget);
    }
}
