#include "render/widgets.h"

#include "render/chart.h"
#include "render/field/field.h"
#include "render/mosaic.h"
#include "render/shapes.h"
#include "ui/focus.h"

static const float FOCUS_REACH = 3;
static const float FOCUS_CUT = 7;

static void paint_canvas(const Painter *painter, const WidgetView *view)
{
    const float share = (float)view->widget->value / (float)int_max(view->widget->limit, 1);
    if (view->widget->canvas_kind == CANVAS_MOSAIC) {
        paint_mosaic(painter, view->box, view->widget->subject, view->widget->value);
    } else if (view->widget->canvas_kind == CANVAS_CHART) {
        paint_chart(painter, view->box, view->widget->subject, share);
    } else if (view->widget->canvas_kind == CANVAS_CHANCES) {
        paint_chances(painter, view->box, view->widget->subject, share);
    } else if (view->widget->subject != NULL) {
        paint_battlefield(painter, view->box, view->widget->subject);
    }
}

static void paint_label(const Painter *painter, const WidgetView *view)
{
    paint_widget_label(painter, view, view->box);
}

static void (*const PAINTERS[WIDGET_KIND_COUNT])(const Painter *, const WidgetView *) = {
    [WIDGET_BACKDROP] = paint_backdrop,
    [WIDGET_PANEL] = paint_panel,
    [WIDGET_PARCHMENT] = paint_parchment,
    [WIDGET_WELL] = paint_well,
    [WIDGET_NOTE] = paint_note,
    [WIDGET_STAGE] = paint_stage,
    [WIDGET_ROW] = paint_row,
    [WIDGET_SLOT] = paint_slot,
    [WIDGET_CARD] = paint_card,
    [WIDGET_BUTTON] = paint_button,
    [WIDGET_GOLD_BUTTON] = paint_button,
    [WIDGET_TILE] = paint_tile,
    [WIDGET_SWATCH] = paint_swatch,
    [WIDGET_SLIDER] = paint_slider,
    [WIDGET_TEXT_BOX] = paint_text_box,
    [WIDGET_LIST] = paint_scroll_bar,
    [WIDGET_CANVAS] = paint_canvas,
    [WIDGET_LABEL] = paint_label,
    [WIDGET_RULE] = paint_rule,
    [WIDGET_BADGE] = paint_badge,
    [WIDGET_KEY_CAP] = paint_key_cap,
    [WIDGET_DIE] = paint_die,
    [WIDGET_BAR] = paint_bar,
    [WIDGET_PICTURE] = paint_picture,
    [WIDGET_FIGURE] = paint_standing_figure,
    [WIDGET_PORTRAIT] = paint_framed_figure,
};

/* Azure between two lines of ink shows on every backing. A canvas and a text box show their own. */
static void paint_focus(const Painter *painter, const Ui *ui)
{
    const Widget *widget = focus_widget(ui);
    if (!ui->shows_focus || widget == NULL || widget->kind == WIDGET_CANVAS ||
        widget->kind == WIDGET_TEXT_BOX) {
        return;
    }
    const BoxF box = boxf_inset(boxf_from(widget->box), -FOCUS_REACH);
    paint_frame(painter, boxf_inset(box, -1), FOCUS_CUT + 1, (Stroke){COLOUR_INK, 4, 0});
    paint_frame(painter, box, FOCUS_CUT, (Stroke){COLOUR_PARTY, 2, 0});
}

static void paint_widget(const Painter *painter, const Ui *ui, const Widget *widget)
{
    const bool is_hovered = ui->hover != 0 && widget->id == ui->hover;
    const WidgetView view = {
        .ui = ui,
        .widget = widget,
        .box = boxf_from(widget->box),
        .is_hovered = is_hovered && widget->disabled == NULL,
        .is_held = is_hovered && widget->disabled == NULL && widget->id == ui->hold.widget,
        .is_disabled = widget->disabled != NULL,
    };
    if (PAINTERS[widget->kind] != NULL) {
        PAINTERS[widget->kind](painter, &view);
    }
}

void paint_widgets(const Painter *painter, const Ui *ui)
{
    for (int i = 0; i < ui->own_count; i++) {
        paint_widget(painter, ui, &ui->widgets[i]);
    }
    paint_focus(painter, ui);
    for (int i = ui->own_count; i < ui->count; i++) {
        paint_widget(painter, ui, &ui->widgets[i]);
    }
}
