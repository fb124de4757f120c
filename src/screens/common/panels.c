#include "screens/common/panels.h"

enum {
    TITLE_HEIGHT = 28,
    NOTE_ICON_SIZE = 22,
    TILE_CAPTION_HEIGHT = 17,
    TILE_VALUE_HEIGHT = 28,
    TILE_DETAIL_HEIGHT = 17,
    BLANK_WIDTH = 440,
    BLANK_ICON_SIZE = 88,
};

Box panel_open(Ui *ui, WidgetKind kind, Box box)
{
    ui_add(ui, kind, box);
    return box_inset(box, PANEL_PADDING, PANEL_PADDING - 2);
}

void panel_heading(Ui *ui, Box strip, TextStyle style, const char *title, const char *aside)
{
    if (aside != NULL) {
        const int width = int_min(ui_text_width(ui, TYPE_TEXT_14, aside), strip.w * 2 / 3);
        const Box box = box_cut_right(&strip, width, PANEL_SPACING);
        ui_label(ui, box, STYLE(TEXT_14, MUTED, RIGHT), "%s", aside)->may_cut = true;
    }
    ui_label(ui, strip, style, "%s", title)->may_cut = true;
}

void panel_title(Ui *ui, Box *rest, const char *title, const char *aside)
{
    panel_heading(ui, box_inset(box_cut_top(rest, TITLE_HEIGHT, 2), 2, 0),
                  STYLE(TITLE_20, PLAIN, LEFT), title, aside);
}

void panel_caption(Ui *ui, Box *rest, const char *caption)
{
    ui_label(ui, box_inset(box_cut_top(rest, PANEL_CAPTION_HEIGHT, 0), 2, 0),
             STYLE(CAPITALS_12, MUTED, LEFT), "%s", caption);
}

void panel_note(Ui *ui, Box box, const char *icon, const char *text)
{
    if (icon != NULL) {
        const Box place = box_cut_left(&box, NOTE_ICON_SIZE, PANEL_SPACING);
        ui_icon(ui, box_centred(place, NOTE_ICON_SIZE, NOTE_ICON_SIZE), icon);
    }
    const int height = int_min(box.h, ui_text_height(ui, TYPE_TEXT_12, text, box.w));
    Box rest = box_centred(box, box.w, height);
    ui_paragraph(ui, &rest, 0, STYLE(TEXT_12, MUTED, LEFT), text);
}

void panel_blank(Ui *ui, Box box, const char *icon, const char *title, const char *text)
{
    const int width = int_min(box.w, BLANK_WIDTH);
    const int height = BLANK_ICON_SIZE + PANEL_GAP + PANEL_NAME_HEIGHT +
                       ui_text_height(ui, TYPE_TEXT_16, text, width);
    Box rest = box_centred(box, width, height);
    ui_icon(ui,
            box_centred(box_cut_top(&rest, BLANK_ICON_SIZE, PANEL_GAP), BLANK_ICON_SIZE,
                        BLANK_ICON_SIZE),
            icon);
    ui_label(ui, box_cut_top(&rest, PANEL_NAME_HEIGHT, 0), STYLE(TITLE_24, PLAIN, CENTRE), "%s",
             title);
    ui_paragraph(ui, &rest, 0, STYLE(TEXT_16, MUTED, CENTRE), text);
}

static void describe_columns(Ui *ui, Box box, TextStyle style, const char *const *texts, int count)
{
    for (int i = 0; i < count; i++) {
        ui_label(ui, box_column(box, i, count, 0), style, "%s", texts[i]);
    }
}

void panel_headings(Ui *ui, Box box, const char *const *headings, int count)
{
    describe_columns(ui, box, STYLE(CAPITALS_12, MUTED, CENTRE), headings, count);
}

void panel_cells(Ui *ui, Box box, Tone tone, const char *const *cells, int count)
{
    describe_columns(ui, box, (TextStyle){TYPE_TEXT_14, tone, ALIGN_CENTRE}, cells, count);
}

Widget *panel_tile(Ui *ui, Box box, const char *caption, const char *value, const char *detail)
{
    Widget *tile = ui_add(ui, WIDGET_WELL, box);
    tile->name = caption;
    const int height =
        TILE_CAPTION_HEIGHT + TILE_VALUE_HEIGHT + (detail != NULL ? TILE_DETAIL_HEIGHT : 0);
    Box rest = box_centred(box, box.w - 4, height);
    ui_label(ui, box_cut_top(&rest, TILE_CAPTION_HEIGHT, 0), STYLE(CAPITALS_12, MUTED, CENTRE),
             "%s", caption);
    TextStyle style = STYLE(NUMBER_24, PLAIN, CENTRE);
    if (ui_text_width(ui, style.type, value) > rest.w - PANEL_SPACING) {
        style.type = TYPE_BOLD_16;
    }
    ui_label(ui, box_cut_top(&rest, TILE_VALUE_HEIGHT, 0), style, "%s", value);
    if (detail != NULL) {
        ui_label(ui, rest, STYLE(TEXT_12, MUTED, CENTRE), "%s", detail)->may_cut = true;
    }
    return tile;
}

Tone tone_of_sign(int number)
{
    if (number == 0) {
        return TONE_FAINT;
    }
    return number > 0 ? TONE_GOOD : TONE_BAD;
}
