#include "screens/common/gauges.h"

#include "screens/common/panels.h"

enum {
    LINE_HEIGHT = 22,
    COLUMN_WIDTH = 86,
};

void gauges_add(Gauges *gauges, const char *name, const char *text, int merit)
{
    gauges->list[gauges->count++] = (Gauge){name, text, merit};
}

int gauges_height(int count)
{
    return (count + 1) * LINE_HEIGHT + PANEL_SPACING;
}

static Box open_well(Ui *ui, Box box)
{
    ui_add(ui, WIDGET_WELL, box);
    return box_inset(box, PANEL_GAP, PANEL_SPACING / 2);
}

void gauges_describe(Ui *ui, Box box, const char *first, const Gauges *before, const char *second,
                     const Gauges *after)
{
    static const char *const MARKS[] = {SPAN_BAD "%s  ▼", "%s", SPAN_GOOD "%s  ▲"};
    const char *const headings[] = {first, second};
    Box names = open_well(ui, box);
    Box figures = box_cut_right(&names, COUNT_OF(headings) * COLUMN_WIDTH, 0);
    box_cut_top(&names, LINE_HEIGHT, 0);
    panel_headings(ui, box_cut_top(&figures, LINE_HEIGHT, 0), headings, COUNT_OF(headings));
    for (int i = 0; i < before->count; i++) {
        const int change = int_sign(after->list[i].merit - before->list[i].merit);
        const char *const cells[] = {before->list[i].text,
                                     ui_format(ui, MARKS[change + 1], after->list[i].text)};
        ui_label(ui, box_cut_top(&names, LINE_HEIGHT, 0), STYLE(TEXT_14, MUTED, LEFT), "%s",
                 before->list[i].name)
            ->may_cut = true;
        panel_cells(ui, box_cut_top(&figures, LINE_HEIGHT, 0), TONE_PLAIN, cells, COUNT_OF(cells));
    }
}

void gauges_describe_alone(Ui *ui, Box box, const char *caption, const Gauges *gauges)
{
    Box rest = open_well(ui, box);
    ui_label(ui, box_cut_top(&rest, LINE_HEIGHT, 0), STYLE(CAPITALS_12, MUTED, LEFT), "%s", caption)
        ->may_cut = true;
    for (int i = 0; i < gauges->count; i++) {
        const Box line = box_cut_top(&rest, LINE_HEIGHT, 0);
        ui_label(ui, line, STYLE(TEXT_14, MUTED, LEFT), "%s", gauges->list[i].name);
        ui_label(ui, line, STYLE(BOLD_14, PLAIN, RIGHT), "%s", gauges->list[i].text);
    }
}
