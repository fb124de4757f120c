/* Buttons, and the other widgets that are worked rather than chosen. */
#include "render/widgets.h"

#include "base/text.h"
#include "render/art.h"
#include "render/shapes.h"
#include "ui/button.h"
#include "ui/editor.h"
#include "ui/focus.h"
#include "ui/keyboard.h"
#include "ui/list.h"
#include "ui/pointer.h"

enum {
    CUT = 6,
    EDGE = 2,
    LIP = 3,
    CAP_RADIUS = 5,
    TRACK_HEIGHT = 8,
    CARET_HEIGHT = 22,
    COLOUR_CAP_LIP = 0xbfae8a,
    COLOUR_CHOSEN_TILE = 0x57466f,
    COLOUR_DIM_TINT = 0x8c8498,
};

static const float HOVER_LIGHT = 0.14F;
static const float LIP_SHADE = 0.3F;
static const float IDLE_OPACITY = 0.45F;

static void paint_cap(const Painter *painter, Box place, const char *text, bool is_idle)
{
    if (place.w <= 0) {
        return;
    }
    const BoxF box = boxf_from(place);
    const BoxF inside = boxf_inset(box, 1.5F);
    const BoxF face = {inside.x, inside.y, inside.w, inside.h - 2};
    const float dimming = is_idle ? 1 - IDLE_OPACITY : 0;
    paint_rounded(painter, box, CAP_RADIUS, COLOUR_INK);
    paint_rounded(painter, inside, CAP_RADIUS - 1,
                  colour_mix(COLOUR_CAP_LIP, COLOUR_WELL, dimming));
    paint_rounded(painter, face, CAP_RADIUS - 1, colour_mix(COLOUR_CREAM, COLOUR_WELL, dimming));
    paint_text(painter, face,
               (Lettering){.style = STYLE(BOLD_12, PLAIN, CENTRE), .colour = COLOUR_INK}, text);
}

void paint_key_cap(const Painter *painter, const WidgetView *view)
{
    const Widget *cap = view->widget;
    paint_cap(painter, cap->box, cap->label != NULL ? cap->label : key_name(cap->key).text,
              cap->is_dim);
}

/* The cap of Enter dims while the focus would take that key for itself. */
static bool key_is_idle(const WidgetView *view)
{
    return view->is_disabled ||
           (view->widget->key == KEY_ENTER && keyboard_focus_takes_enter(view->ui) &&
            focus_widget(view->ui) != view->widget);
}

static void paint_button_face(const Painter *painter, const WidgetView *view, Colour ink)
{
    const Widget *button = view->widget;
    const ButtonLayout layout = button_layout(view->ui, button);
    const float sunk = view->is_held ? 1 : -1;
    if (button->icon != NULL) {
        paint_icon(painter, boxf_moved(boxf_from(layout.icon), 0, sunk), button->icon,
                   view->is_disabled ? colour_fade(COLOUR_DIM_TINT, IDLE_OPACITY) : COLOUR_WHITE);
    }
    if (button->label != NULL) {
        Lettering lettering = {.style = button->style, .colour = ink};
        lettering.style.align = layout.align;
        if (view->is_disabled) {
            lettering.colour = tone_colour(TONE_FAINT, BACKING_DARK);
        }
        paint_text(painter, boxf_moved(boxf_from(layout.label), 0, sunk), lettering, button->label);
    }
    Box cap = layout.cap;
    cap.y += (int)sunk;
    paint_cap(painter, cap, key_name(button->key).text, key_is_idle(view));
}

static void paint_button_body(const Painter *painter, const WidgetView *view, Colour fill)
{
    const BoxF inside = boxf_inset(view->box, EDGE);
    fill = view->is_disabled ? COLOUR_WELL : fill;
    fill = view->is_hovered ? colour_mix(fill, COLOUR_LIGHT, HOVER_LIGHT) : fill;
    const float lip = view->is_held || view->is_disabled ? 0 : LIP;
    paint_plate(painter, view->box, CUT, COLOUR_INK);
    paint_plate(painter, inside, CUT - 1, colour_mix(fill, COLOUR_INK, LIP_SHADE));
    paint_plate(painter, (BoxF){inside.x, inside.y, inside.w, inside.h - lip}, CUT - 1, fill);
    if (view->is_disabled) {
        paint_frame(painter, inside, CUT - 1, (Stroke){COLOUR_RAISED, 1, 0});
    }
    if (view->widget->is_selected) {
        paint_frame(painter, view->box, CUT, (Stroke){COLOUR_GOLD, EDGE, 0});
    }
}

void paint_button(const Painter *painter, const WidgetView *view)
{
    const bool is_gold = view->widget->kind == WIDGET_GOLD_BUTTON;
    const Colour chosen = view->widget->is_selected ? COLOUR_GOLD : 0;
    paint_button_body(painter, view, is_gold ? COLOUR_GOLD : COLOUR_BUTTON);
    paint_button_face(painter, view, is_gold ? COLOUR_INK : chosen);
}

void paint_tile(const Painter *painter, const WidgetView *view)
{
    const bool is_selected = view->widget->is_selected;
    paint_button_body(painter, view, is_selected ? COLOUR_CHOSEN_TILE : COLOUR_RAISED);
    paint_button_face(painter, view, is_selected ? COLOUR_GOLD : 0);
}

void paint_swatch(const Painter *painter, const WidgetView *view)
{
    const float side = (float)int_min(view->widget->box.w, view->widget->box.h);
    const BoxF box = boxf_around(boxf_centre(view->box), side, side);
    if (view->widget->is_selected || view->is_hovered) {
        paint_ellipse(painter, box, view->widget->is_selected ? COLOUR_GOLD : COLOUR_MUTED);
    }
    paint_ellipse(painter, boxf_inset(box, EDGE), COLOUR_INK);
    paint_ellipse(painter, boxf_inset(box, 2 * EDGE), view->widget->colour);
}

void paint_slider(const Painter *painter, const WidgetView *view)
{
    const Widget *slider = view->widget;
    const BoxF track = boxf_around(boxf_centre(view->box), view->box.w - SLIDER_KNOB, TRACK_HEIGHT);
    const float filled = track.w * (float)int_clamp(slider->value, 0, slider->limit) /
                         (float)int_max(1, slider->limit);
    paint_rounded(painter, boxf_inset(track, -EDGE), TRACK_HEIGHT, COLOUR_INK);
    paint_rounded(painter, track, TRACK_HEIGHT, COLOUR_BUTTON);
    paint_rounded(painter, (BoxF){track.x, track.y, filled, track.h}, TRACK_HEIGHT,
                  view->is_disabled ? COLOUR_FAINT : COLOUR_PARTY);

    const BoxF knob =
        boxf_around((PointF){track.x + filled, boxf_centre(track).y}, SLIDER_KNOB, SLIDER_KNOB);
    const Colour resting = view->is_disabled ? COLOUR_FAINT : COLOUR_CREAM;
    paint_ellipse(painter, knob, COLOUR_INK);
    paint_ellipse(painter, boxf_inset(knob, EDGE), view->is_hovered ? COLOUR_GOLD : resting);
}

static void paint_editing(const Painter *painter, const WidgetView *view)
{
    const Widget *text_box = view->widget;
    const Editing *editing = &view->ui->editing;
    const EditorLayout layout = editor_layout(view->ui, text_box);
    const BoxF caret = {layout.caret_x, boxf_centre(view->box).y - CARET_HEIGHT / 2.0F, EDGE,
                        CARET_HEIGHT};
    const BoxF inside = boxf_inset(view->box, CUT);
    painter_clip(painter, &inside);
    if (editing->is_all_selected) {
        paint_box(painter, (BoxF){layout.text_x, caret.y, caret.x - layout.text_x, caret.h},
                  COLOUR_CHOSEN);
    }
    char text[2 * EDITOR_TEXT_SIZE];
    text_format(text, sizeof text, "%.*s%s%s", (int)layout.caret, text_box->label,
                editing->composition, text_box->label + layout.caret);
    paint_text(painter, (BoxF){layout.text_x, view->box.y, (float)INT16_MAX, view->box.h},
               (Lettering){.style.type = text_box->style.type}, text);
    paint_box(painter, (BoxF){caret.x, caret.y + caret.h, layout.composition_width, 1},
              COLOUR_GOLD);
    paint_box(painter, boxf_moved(caret, layout.composition_width, 0), COLOUR_GOLD);
    painter_clip(painter, NULL);
}

void paint_text_box(const Painter *painter, const WidgetView *view)
{
    const Widget *text_box = view->widget;
    const bool is_active = text_box == editor_text_box(view->ui);
    const Colour resting = view->is_hovered ? COLOUR_MUTED : COLOUR_FAINT;
    paint_plate(painter, view->box, CUT, COLOUR_INK);
    paint_frame(painter, view->box, CUT,
                is_active ? (Stroke){COLOUR_GOLD, EDGE, 0} : (Stroke){resting, 1, 0});

    const BoxF inside = boxf_from(box_inset(text_box->box, EDITOR_PADDING, 0));
    const bool is_empty = text_box->label[0] == '\0' && view->ui->editing.composition[0] == '\0';
    if (is_empty && text_box->hint != NULL) {
        paint_text(painter, inside,
                   (Lettering){.style = {text_box->style.type, TONE_FAINT, ALIGN_LEFT}},
                   text_box->hint);
    }
    if (is_active) {
        paint_editing(painter, view);
    } else {
        paint_text(painter, inside, (Lettering){.style.type = text_box->style.type},
                   text_box->label);
    }
}

void paint_scroll_bar(const Painter *painter, const WidgetView *view)
{
    const Widget *list = view->widget;
    if (list->limit == 0) {
        return;
    }
    const float groove_opacity = list->backing == BACKING_DARK ? 1 : 0.18F;
    paint_rounded(painter, boxf_inset(boxf_from(list_bar(list)), 1), CUT,
                  colour_fade(COLOUR_INK, groove_opacity));
    paint_rounded(painter, boxf_inset(boxf_from(list_thumb(view->ui, list)), EDGE), CUT,
                  view->ui->hold.widget == list->id ? COLOUR_GOLD : COLOUR_BRASS);
}
