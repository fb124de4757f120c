#include "screens/replays/chance_bar.h"

#include "screens/common/card.h"
#include "screens/common/phrases.h"
#include "screens/replays/commentary_words.h"
#include "screens/replays/scrub_bar.h"
#include "screens/replays/theatre_actions.h"

#include <math.h>

enum {
    LEGEND_WIDTH = 100,
    CAPTION = 16,
    FIGURE = 40,
    MARK = 20,
    DOT = 10,
    ROUND_WIDTH = 24,
    TIP_PADDING = 8,
};

static int x_of(const Replay *replay, Box chart, int position)
{
    return chart.x + (int)((int64_t)chart.w * position / int_max(replay->event_count, 1));
}

static Box place_of(const Commentary *commentary, Box chart, int swing, int size)
{
    const int x = x_of(commentary->replay, chart, commentary->findings->swings[swing].position);
    const int y = chart.y + (int)lround(chart.h * (1 - commentary_chance(commentary, swing)));
    return (Box){x - size / 2, y - size / 2, size, size};
}

static void describe_legend(const Commentary *commentary, const View *view, Ui *ui, Box box)
{
    const int here = commentary->here.swing;
    const char *whose = commentary_whose_chance(commentary, ui);
    ui_paragraph(ui, &box, 0, STYLE(CAPITALS_12, MUTED, LEFT), whose);
    Widget *figure = ui_label(
        ui, box_cut_top(&box, FIGURE, 0),
        (TextStyle){TYPE_NUMBER_32, side_tone(commentary->side), ALIGN_LEFT}, "%s",
        here != NONE ? ui_format(ui, "%d%%", points_of(commentary_chance(commentary, here))) : "–");
    figure->name = "Chance to win";
    figure->tooltip = commentary_meaning(commentary, ui);
    ui_label(ui, box_cut_top(&box, CAPTION, 0), STYLE(TEXT_12, MUTED, LEFT), "Round %d of %d",
             view->battle.round, view->replay->last.round)
        ->may_cut = true;
}

/* Each number keeps to the edge that the line is further from. */
static void describe_rounds(const Commentary *commentary, Ui *ui, Box chart)
{
    const Replay *replay = commentary->replay;
    const ReplayMarks *rounds = &replay->marks[MARK_ROUND];
    int free_from = chart.x;
    for (int i = 0; i < rounds->count; i++) {
        const int x = x_of(replay, chart, rounds->at[i]) + PANEL_GAP / 2;
        const int point = (int)((int64_t)rounds->at[i] * (CHANCE_POINTS - 1) / replay->event_count);
        if (x < free_from || x + ROUND_WIDTH > chart.x + chart.w ||
            !commentary->chart.is_ruled[point]) {
            continue;
        }
        const bool is_low =
            point < commentary->chart.known && commentary->chart.chances[point] < 0.5F;
        const Box box = {x, is_low ? chart.y : chart.y + chart.h - CAPTION, ROUND_WIDTH, CAPTION};
        card_label(ui, box, STYLE(BOLD_12, MUTED, LEFT), ui_format(ui, "%d", i + 1))->may_cut =
            true;
        free_from = x + ROUND_WIDTH;
    }
}

void highlight_describe_mark(const Commentary *commentary, Ui *ui, Box box, int index)
{
    const Highlight *highlight = &commentary->highlights[index];
    if (highlight->mistake == NULL) {
        ui_icon(ui, box, "turning-point")->is_ghost = true;
        return;
    }
    const Side side = commentary->findings->swings[highlight->swing].side;
    Widget *badge = ui_badge(ui, box, side_tone(side), ui_format(ui, "%d", index + 1));
    badge->style.type = TYPE_BOLD_12;
    badge->is_selected = badge->is_ghost = true;
}

/* It lies under the chart, where it hides none of that or of the field. */
static void describe_tip(const Commentary *commentary, Ui *ui, Box chart)
{
    const Box dot = place_of(commentary, chart, commentary->pointed.swing, DOT);
    if (commentary_highlight_of(commentary, commentary->pointed.swing) == NONE) {
        Widget *ring = ui_badge(ui, dot, TONE_GOLD, NULL);
        ring->is_selected = ring->is_ghost = true;
    }
    const char *text = commentary_tip(commentary, ui, &commentary->pointed);
    const int width = int_min(ui_text_width(ui, TYPE_TEXT_14, text), chart.w - 2 * TIP_PADDING);
    Box box = box_centred(dot, width + 2 * TIP_PADDING,
                          ui_text_height(ui, TYPE_TEXT_14, text, width) + 2 * TIP_PADDING);
    box.y = chart.y + chart.h + TIP_PADDING / 2;
    box = box_keep_inside(box, (Box){chart.x, 0, chart.w, ui_bounds(ui).h});
    ui_add(ui, WIDGET_NOTE, box)->is_ghost = true;
    card_label(ui, box_inset(box, TIP_PADDING, TIP_PADDING), STYLE(TEXT_14, PLAIN, LEFT), text)
        ->wraps = true;
}

void chance_bar_describe(const Commentary *commentary, const View *view, Ui *ui, Box box)
{
    describe_legend(commentary, view, ui, box_cut_left(&box, LEGEND_WIDTH, 0));
    Box chart = box_inset(box, MARK / 2, 0);
    scrub_bar_describe_falls(view, ui, &chart);
    Widget *canvas = ui_canvas(ui, chart, &commentary->chart, THEATRE_POINT_AT_CHANCES);
    canvas->name = "Chart of chances";
    canvas->canvas_kind = CANVAS_CHANCES;
    canvas->value = view->shown;
    canvas->limit = view->replay->event_count;
    ui_key_help(ui, "Left, Right", "On the chart: go from choice to choice");
    describe_rounds(commentary, ui, chart);
    for (int i = commentary->highlight_count - 1; i >= 0; i--) {
        highlight_describe_mark(
            commentary, ui, place_of(commentary, chart, commentary->highlights[i].swing, MARK), i);
    }
    if (commentary->pointed.swing != NONE) {
        describe_tip(commentary, ui, chart);
    }
}

static double size_of(const Swing *swing)
{
    return fabs(swing->choice + swing->luck);
}

/* A mark under the pointer, or else the greatest of the swings that share its column. */
static int swing_pointed_at(const Commentary *commentary, Box chart, Point point)
{
    for (int i = 0; i < commentary->highlight_count; i++) {
        if (box_has(place_of(commentary, chart, commentary->highlights[i].swing, MARK), point)) {
            return commentary->highlights[i].swing;
        }
    }
    const int64_t length = commentary->replay->event_count;
    const int across = int_clamp(point.x - chart.x, 0, chart.w);
    const int last = commentary_swing_at(commentary, (int)(length * (across + 1) / chart.w));
    const Swing *swings = commentary->findings->swings;
    int best = commentary_swing_at(commentary, (int)(length * across / chart.w));
    for (int i = best + 1; i <= last; i++) {
        best = size_of(&swings[i]) > size_of(&swings[best]) ? i : best;
    }
    return best;
}

static int position_beside(const Commentary *commentary, int position, int step)
{
    const int swing = step < 0 ? commentary_swing_at(commentary, position - 1)
                               : commentary_swing_at(commentary, position) + 1;
    return commentary->findings->swings[int_min(swing, commentary->findings->swing_count - 1)]
        .position;
}

int chance_bar_act(Commentary *commentary, const View *view, const Activation *activation)
{
    if (commentary->findings == NULL) {
        return activation->by_keyboard ? NONE : scrub_bar_position(view, activation);
    }
    if (activation->by_keyboard || activation->gesture == GESTURE_LEAVE) {
        commentary_point_at(commentary, NONE);
        return activation->gesture == GESTURE_ARROW && activation->delta.x != 0
                   ? position_beside(commentary, view->shown, activation->delta.x)
                   : NONE;
    }
    const int swing = swing_pointed_at(commentary, activation->box, activation->point);
    commentary_point_at(commentary, swing);
    return activation->gesture == GESTURE_PRESS || activation->gesture == GESTURE_DRAG
               ? commentary->findings->swings[swing].position
               : NONE;
}
