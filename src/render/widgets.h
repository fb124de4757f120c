/* Draws widgets. There is a function for each kind, in surfaces.c, controls.c and ornaments.c. */
#ifndef RENDER_WIDGETS_H
#define RENDER_WIDGETS_H

#include "render/lettering.h"
#include "ui/state.h"

/* One widget, with what the Ui knows about it at this moment. */
typedef struct {
    const Ui *ui;
    const Widget *widget;
    BoxF box;
    bool is_hovered;
    bool is_held;
    bool is_disabled;
} WidgetView;

void paint_widgets(const Painter *painter, const Ui *ui);

/* Draws the widget's label, if it has one, in its own style, on its own backing. */
void paint_widget_label(const Painter *painter, const WidgetView *view, BoxF box);

void paint_bricks(const Painter *painter, Box box, int width, Colour brick, Colour joint);

void paint_backdrop(const Painter *painter, const WidgetView *view);
void paint_panel(const Painter *painter, const WidgetView *view);
void paint_parchment(const Painter *painter, const WidgetView *view);
void paint_well(const Painter *painter, const WidgetView *view);
void paint_note(const Painter *painter, const WidgetView *view);
void paint_stage(const Painter *painter, const WidgetView *view);
void paint_row(const Painter *painter, const WidgetView *view);
void paint_slot(const Painter *painter, const WidgetView *view);
void paint_card(const Painter *painter, const WidgetView *view);

void paint_button(const Painter *painter, const WidgetView *view);
void paint_tile(const Painter *painter, const WidgetView *view);
void paint_key_cap(const Painter *painter, const WidgetView *view);
void paint_swatch(const Painter *painter, const WidgetView *view);
void paint_slider(const Painter *painter, const WidgetView *view);
void paint_text_box(const Painter *painter, const WidgetView *view);
void paint_scroll_bar(const Painter *painter, const WidgetView *view);

void paint_rule(const Painter *painter, const WidgetView *view);
void paint_badge(const Painter *painter, const WidgetView *view);
void paint_die(const Painter *painter, const WidgetView *view);
void paint_bar(const Painter *painter, const WidgetView *view);
void paint_picture(const Painter *painter, const WidgetView *view);
void paint_standing_figure(const Painter *painter, const WidgetView *view);
void paint_framed_figure(const Painter *painter, const WidgetView *view);

#endif
