#include "ui/state.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

enum {
    PAGE_MARGIN = 20,
    PAGE_HEADING_HEIGHT = 36,
    PAGE_HEADING_GAP = 18,
};

Box ui_bounds(const Ui *ui)
{
    return ui->bounds;
}

PRINTF_LIKE(2, 0) static const char *keep_format(Ui *ui, const char *format, va_list arguments)
{
    char *text = ui->text + ui->text_used;
    if (text_vformat(text, sizeof ui->text - ui->text_used, format, arguments) &&
        ui->text_used + strlen(text) + 1 < sizeof ui->text) {
        ui->text_used += strlen(text) + 1;
        return text;
    }
    ui->has_overflowed = true;
    return "";
}

const char *ui_format(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = keep_format(ui, format, arguments);
    va_end(arguments);
    return text;
}

static const char *keep(Ui *ui, const char *text)
{
    return text != NULL ? ui_format(ui, "%s", text) : NULL;
}

int ui_text_width(const Ui *ui, TypeStyle type, const char *text)
{
    return (int)ceilf(prose_width(ui->ruler, type, text));
}

int ui_text_height(const Ui *ui, TypeStyle type, const char *text, int width)
{
    return prose_line_count(ui->ruler, type, text, (float)width) * type_line_height(type);
}

Widget *ui_add(Ui *ui, WidgetKind kind, Box box)
{
    const bool has_room = ui->count < WIDGETS_MAX;
    ui->has_overflowed = ui->has_overflowed || !has_room;
    Widget *widget = has_room ? &ui->widgets[ui->count++] : &ui->dropped;
    *widget = (Widget){.kind = kind, .box = box};
    return widget;
}

void ui_cover(Ui *ui, Box box)
{
    int kept = 0;
    for (int i = 0; i < ui->count; i++) {
        if (!box_encloses(box, ui->widgets[i].box)) {
            ui->widgets[kept++] = ui->widgets[i];
        }
    }
    ui->count = kept;
}

static Widget *add_control(Ui *ui, WidgetKind kind, Box box, const char *label, int action)
{
    Widget *widget = ui_add(ui, kind, box);
    widget->label = keep(ui, label);
    widget->action = action;
    return widget;
}

Widget *ui_label(Ui *ui, Box box, TextStyle style, const char *format, ...)
{
    Widget *label = ui_add(ui, WIDGET_LABEL, box);
    label->style = style;
    va_list arguments;
    va_start(arguments, format);
    label->label = keep_format(ui, format, arguments);
    va_end(arguments);
    return label;
}

Widget *ui_paragraph(Ui *ui, Box *rest, int gap, TextStyle style, const char *text)
{
    const int height = ui_text_height(ui, style.type, text, rest->w);
    const Box box = box_cut_top(rest, int_clamp(height, 0, rest->h), gap);
    Widget *label = ui_label(ui, box, style, "%s", text);
    label->wraps = true;
    return label;
}

Widget *ui_button(Ui *ui, Box box, const char *label, Key key, int action)
{
    Widget *button = add_control(ui, WIDGET_BUTTON, box, label, action);
    button->key = key;
    button->style.type = TYPE_BOLD_14;
    return button;
}

Widget *ui_gold_button(Ui *ui, Box box, const char *label, Key key, int action)
{
    Widget *button = ui_button(ui, box, label, key, action);
    button->kind = WIDGET_GOLD_BUTTON;
    button->style.type = TYPE_BOLD_16;
    return button;
}

Widget *ui_tile(Ui *ui, Box box, const char *icon, const char *label, Key key, int action)
{
    Widget *tile = ui_button(ui, box, label, key, action);
    tile->kind = WIDGET_TILE;
    tile->icon = keep(ui, icon);
    tile->style.type = TYPE_BOLD_12;
    return tile;
}

Widget *ui_choice(Ui *ui, WidgetKind kind, Box box, int action, int argument, bool is_selected)
{
    Widget *choice = add_control(ui, kind, box, NULL, action);
    choice->argument = argument;
    choice->is_selected = is_selected;
    choice->style.type = TYPE_BOLD_14;
    return choice;
}

Widget *ui_explained(Widget *widget, const char *tooltip)
{
    widget->tooltip = tooltip;
    return widget;
}

Widget *ui_slider(Ui *ui, Box box, int value, int limit, int action)
{
    Widget *slider = add_control(ui, WIDGET_SLIDER, box, NULL, action);
    slider->value = value;
    slider->limit = limit;
    return slider;
}

Widget *ui_text_box(Ui *ui, Box box, const char *text, int characters_max, int action)
{
    Widget *text_box = add_control(ui, WIDGET_TEXT_BOX, box, text, action);
    text_box->limit = characters_max;
    text_box->style.type = TYPE_TEXT_16;
    return text_box;
}

Widget *ui_canvas(Ui *ui, Box box, const void *subject, int action)
{
    Widget *canvas = add_control(ui, WIDGET_CANVAS, box, NULL, action);
    canvas->subject = subject;
    canvas->is_default = true;
    return canvas;
}

Widget *ui_badge(Ui *ui, Box box, Tone tone, const char *label)
{
    Widget *badge = add_control(ui, WIDGET_BADGE, box, label, ACTION_NONE);
    badge->style = (TextStyle){TYPE_BOLD_14, tone, ALIGN_CENTRE};
    return badge;
}

Widget *ui_die(Ui *ui, Box box, int face)
{
    Widget *die = ui_add(ui, WIDGET_DIE, box);
    die->value = face;
    return die;
}

Widget *ui_bar(Ui *ui, Box box, Tone tone, int value, int limit)
{
    Widget *bar = ui_add(ui, WIDGET_BAR, box);
    bar->style.tone = tone;
    bar->value = value;
    bar->limit = limit;
    return bar;
}

Widget *ui_icon(Ui *ui, Box box, const char *icon)
{
    Widget *widget = ui_add(ui, WIDGET_PICTURE, box);
    widget->icon = keep(ui, icon);
    return widget;
}

Widget *ui_picture(Ui *ui, Box box, const char *picture)
{
    Widget *widget = ui_add(ui, WIDGET_PICTURE, box);
    widget->picture = keep(ui, picture);
    return widget;
}

Widget *ui_figure(Ui *ui, Box box, const Figure *figure)
{
    if (ui->figure_count == UI_FIGURES_MAX) {
        ui->has_overflowed = true;
        return &ui->dropped;
    }
    Widget *widget = ui_add(ui, WIDGET_FIGURE, box);
    ui->figures[ui->figure_count] = *figure;
    widget->figure = &ui->figures[ui->figure_count++];
    return widget;
}

Widget *ui_portrait(Ui *ui, Box box, const Figure *figure, bool is_foe)
{
    Widget *portrait = ui_figure(ui, box, figure);
    portrait->kind = WIDGET_PORTRAIT;
    portrait->is_foe = is_foe;
    return portrait;
}

Widget *ui_shortcut(Ui *ui, Key key, const char *label, int action, int argument)
{
    Widget *shortcut = add_control(ui, WIDGET_SHORTCUT, (Box){0}, label, action);
    shortcut->key = key;
    shortcut->argument = argument;
    return shortcut;
}

void ui_key_help(Ui *ui, const char *keys, const char *meaning)
{
    ui_shortcut(ui, KEY_NONE, meaning, ACTION_NONE, 0)->hint = keep(ui, keys);
}

Box ui_page_room(Box bounds)
{
    Box page = box_inset(bounds, PAGE_MARGIN, PAGE_MARGIN - 4);
    box_cut_top(&page, PAGE_HEADING_HEIGHT, PAGE_HEADING_GAP);
    return page;
}

Box ui_page(Ui *ui, const char *title, Box *corner)
{
    ui_add(ui, WIDGET_BACKDROP, ui->bounds);
    const Box page = ui_page_room(ui->bounds);
    *corner =
        (Box){page.x, page.y - PAGE_HEADING_GAP - PAGE_HEADING_HEIGHT, page.w, PAGE_HEADING_HEIGHT};
    ui_icon(ui, box_cut_left(corner, PAGE_HEADING_HEIGHT, 6), "flame");
    const int width = int_min(ui_text_width(ui, TYPE_TITLE_32, title), corner->w / 2);
    ui_label(ui, box_cut_left(corner, width, PAGE_MARGIN), STYLE(TITLE_32, PLAIN, LEFT), "%s",
             title);
    return page;
}

int ui_shared_area(const Ui *ui, WidgetKind kind, Box box)
{
    int area = 0;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->count; widget++) {
        area += widget->kind == kind ? box_shared_area(box, widget->box) : 0;
    }
    return area;
}
