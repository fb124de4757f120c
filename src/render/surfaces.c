/* Panels, and the rows, slots and cards that can be chosen. */
#include "render/widgets.h"

#include "render/shapes.h"

enum {
    PANEL_CUT = 9,
    SMALL_CUT = 5,
    INK_EDGE = 2,
    SHADOW_DROP = 4,
    LABEL_PADDING = 10,
    DASH = 5,
    BACKDROP_BRICK = 96,

    COLOUR_BACKDROP_JOINT = 0x231c2e,
    COLOUR_STRIPE = 0xe6d6ae,
    COLOUR_BARRED_ROW = 0xcfc6b8,
    COLOUR_OLD_BRASS = 0x7d6650,
};

static const float BRASS_INSET = 4.5F;
static const float SHADOW_OPACITY = 0.55F;
static const float HOVER_SHARE = 0.55F;

/* Bricks are twice as wide as they are high, and every other course is set half a brick along. */
void paint_bricks(const Painter *painter, Box box, int width, Colour brick, Colour joint)
{
    paint_box(painter, boxf_from(box), brick);
    const int height = width / 2;
    for (int course = 0; course * height < box.h; course++) {
        const int y = box.y + course * height;
        const int tall = int_min(height, box.y + box.h - y);
        paint_box(painter, boxf_from((Box){box.x, y, box.w, 2}), joint);
        for (int x = course % 2 == 0 ? width : height; x < box.w - 2; x += width) {
            paint_box(painter, boxf_from((Box){box.x + x, y, 2, tall}), joint);
        }
    }
}

void paint_backdrop(const Painter *painter, const WidgetView *view)
{
    paint_bricks(painter, view->widget->box, BACKDROP_BRICK, COLOUR_BACKDROP,
                 COLOUR_BACKDROP_JOINT);
}

static void paint_edged(const Painter *painter, BoxF box, Colour fill, Colour edge, Colour line)
{
    const BoxF below = {box.x, box.y + box.h - 2 * PANEL_CUT, box.w, 2 * PANEL_CUT + SHADOW_DROP};
    paint_plate(painter, below, PANEL_CUT, colour_fade(COLOUR_INK, SHADOW_OPACITY));
    paint_plate(painter, boxf_inset(box, 1), PANEL_CUT - 1, fill);
    paint_frame(painter, box, PANEL_CUT, (Stroke){edge, INK_EDGE, 0});
    paint_frame(painter, boxf_inset(box, BRASS_INSET), PANEL_CUT - 2, (Stroke){line, 1, 0});
}

void paint_panel(const Painter *painter, const WidgetView *view)
{
    paint_edged(painter, view->box, COLOUR_PANEL, COLOUR_INK, COLOUR_OLD_BRASS);
}

void paint_parchment(const Painter *painter, const WidgetView *view)
{
    paint_edged(painter, view->box, COLOUR_PARCHMENT, COLOUR_INK, COLOUR_BRASS);
}

void paint_well(const Painter *painter, const WidgetView *view)
{
    paint_plate(painter, view->box, SMALL_CUT, COLOUR_WELL);
}

void paint_note(const Painter *painter, const WidgetView *view)
{
    const Tone tone = view->widget->style.tone;
    const Colour edge = tone == TONE_PLAIN ? COLOUR_BRASS : tone_colour(tone, BACKING_DARK);
    paint_plate(painter, boxf_moved(view->box, 0, SHADOW_DROP), SMALL_CUT,
                colour_fade(COLOUR_INK, SHADOW_OPACITY));
    paint_plate(painter, view->box, SMALL_CUT, COLOUR_INK);
    paint_frame(painter, boxf_inset(view->box, 1), SMALL_CUT - 1, (Stroke){edge, 1, 0});
}

void paint_widget_label(const Painter *painter, const WidgetView *view, BoxF box)
{
    const Widget *widget = view->widget;
    if (widget->label == NULL) {
        return;
    }
    Lettering lettering = {
        .style = widget->style,
        .backing = widget->backing,
        .wraps = widget->wraps,
        .scrolls = widget->wraps && widget->limit > 0,
        .first_line = widget->wraps ? widget->value : 0,
        .colour = widget->colour,
    };
    if (view->is_disabled || widget->is_dim) {
        lettering.colour = tone_colour(TONE_FAINT, widget->backing);
    }
    paint_text(painter, box, lettering, widget->label);
}

static void paint_choice_label(const Painter *painter, const WidgetView *view)
{
    paint_widget_label(painter, view, boxf_from(box_inset(view->widget->box, LABEL_PADDING, 0)));
}

static void paint_chosen_row(const Painter *painter, BoxF box)
{
    const float cut = 4;
    const float y = boxf_centre(box).y;
    const PointF arrow[] = {
        {box.x - 7, y - 7}, {box.x + 3, y}, {box.x - 7, y + 7}, {box.x - 7, y - 7}};
    paint_plate(painter, box, cut, COLOUR_CHOSEN);
    paint_frame(painter, box, cut, (Stroke){COLOUR_INK, 1, 0});
    paint_polygon(painter, arrow, COUNT_OF(arrow), COLOUR_GOLD);
    paint_polyline(painter, arrow, COUNT_OF(arrow), (Stroke){COLOUR_INK, 1, 0});
}

void paint_row(const Painter *painter, const WidgetView *view)
{
    const Widget *row = view->widget;
    const bool is_light = row->backing == BACKING_PARCHMENT;
    const float hover_opacity = is_light ? 0.2F : 0.45F;
    if (row->is_selected) {
        paint_chosen_row(painter, view->box);
    } else if (view->is_disabled || row->is_dim) {
        paint_box(painter, view->box, is_light ? COLOUR_BARRED_ROW : COLOUR_INK);
    } else if (row->argument % 2 != 0) {
        paint_box(painter, view->box, is_light ? COLOUR_STRIPE : COLOUR_WELL);
    }
    if (view->is_hovered && !row->is_selected) {
        paint_box(painter, view->box, colour_fade(COLOUR_CHOSEN, hover_opacity));
    }
    paint_choice_label(painter, view);
}

static Colour choice_fill(const WidgetView *view, Colour resting)
{
    if (view->widget->is_selected) {
        return COLOUR_RAISED;
    }
    return view->is_hovered ? colour_mix(resting, COLOUR_RAISED, HOVER_SHARE) : resting;
}

void paint_slot(const Painter *painter, const WidgetView *view)
{
    const Widget *slot = view->widget;
    paint_plate(painter, view->box, SMALL_CUT,
                slot->is_marked ? COLOUR_RAISED : choice_fill(view, COLOUR_WELL));
    if (slot->is_selected || slot->is_marked) {
        paint_frame(painter, view->box, SMALL_CUT,
                    slot->is_selected ? (Stroke){COLOUR_GOLD, 2, 0}
                                      : (Stroke){COLOUR_GOLD, 1.5F, DASH});
    }
    paint_choice_label(painter, view);
}

void paint_card(const Painter *painter, const WidgetView *view)
{
    const Widget *card = view->widget;
    if (card->is_marked) {
        paint_plate(painter, view->box, PANEL_CUT, choice_fill(view, COLOUR_WELL));
        paint_frame(painter, view->box, PANEL_CUT,
                    (Stroke){view->is_hovered ? COLOUR_MUTED : COLOUR_FAINT, 1.5F, DASH});
    } else {
        paint_edged(painter, view->box, choice_fill(view, COLOUR_PANEL),
                    card->is_selected ? COLOUR_GOLD : COLOUR_INK,
                    card->is_selected ? COLOUR_GOLD : COLOUR_OLD_BRASS);
    }
    paint_choice_label(painter, view);
}
