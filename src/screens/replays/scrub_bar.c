#include "screens/replays/scrub_bar.h"

#include "screens/common/phrases.h"
#include "screens/replays/health_chart.h"
#include "screens/replays/theatre_actions.h"

enum {
    KNOB = 20, /* the slider's track is this much shorter than its box */
    SLIDER_HEIGHT = 24,
    LEGEND_WIDTH = 92,
    FALL_MARK = 14,
    FALL_TICK = 3,
};

static void describe_legend(const View *view, Ui *ui, Box box)
{
    const Replay *replay = view->replay;
    ui_label(ui, box_cut_bottom(&box, SLIDER_HEIGHT, 0), STYLE(TEXT_12, MUTED, LEFT),
             "Round %d of %d", view->battle.round, replay->last.round)
        ->may_cut = true;
    ui_label(ui, box_cut_top(&box, FALL_MARK, 0), STYLE(CAPITALS_12, MUTED, LEFT), "Hit points");
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        Widget *total = ui_label(ui, box_row(box, (int)side, SIDE_COUNT, 0),
                                 (TextStyle){TYPE_NUMBER_20, side_tone(side), ALIGN_LEFT}, "%d",
                                 side_hit_points(&view->battle, side));
        total->tooltip =
            ui_format(ui, "%s: the hit points of those who stand", replay->facts.sides[side].name);
        total->argument = (int)side;
        total->skips_focus = true;
    }
}

/* Falls that are too close to tell apart share a mark, which leads to the last of them. */
static void describe_falls(const Replay *replay, Ui *ui, Box strip)
{
    const ReplayMarks *falls = &replay->marks[MARK_FALL];
    const int64_t width = strip.w;
    for (int i = 0; i < falls->count;) {
        const int x = (int)(width * falls->at[i] / replay->event_count);
        char text[ERROR_SIZE] = "";
        bool has_lost[SIDE_COUNT] = {false};
        for (; i < falls->count && width * falls->at[i] / replay->event_count < x + FALL_MARK;
             i++) {
            const Event *fall = &replay->events[falls->at[i] - 1];
            has_lost[battle_home_side(&replay->last, fall->who)] = true;
            text_append(text, sizeof text, "%s%s: %s", text[0] == '\0' ? "" : "\n",
                        phrase_name(&replay->last, fall->who).text,
                        status_name(fall->status.status));
        }
        Box box = {strip.x + x - FALL_MARK / 2, strip.y, FALL_MARK, strip.h};
        Box tick = box_cut_bottom(&box, FALL_TICK, 0);
        Widget *mark = ui_icon(ui, box, "skull");
        mark->name = "Fall";
        mark->tooltip = ui_format(ui, "%s", text);
        mark->action = THEATRE_JUMP;
        mark->argument = falls->at[i - 1];
        mark->skips_focus = true;
        const int sides = has_lost[SIDE_FIRST] + has_lost[SIDE_SECOND];
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            if (has_lost[side]) {
                ui_add(ui, WIDGET_RULE, box_cut_left(&tick, FALL_MARK / sides, 0))->style.tone =
                    side_tone(side);
            }
        }
    }
}

void scrub_bar_describe_falls(const View *view, Ui *ui, Box *rest)
{
    const Replay *replay = view->replay;
    describe_falls(replay, ui, box_cut_bottom(rest, FALL_MARK + FALL_TICK, FALL_TICK));
    ui_shortcut(ui, '7', "Back to a fall", THEATRE_JUMP,
                replay_previous(replay, MARK_FALL, view->shown));
    ui_shortcut(ui, '8', "On to a fall", THEATRE_JUMP, replay_next(replay, MARK_FALL, view->shown));
}

void scrub_bar_describe(const View *view, const Chart *chart, Ui *ui, Box box)
{
    const Replay *replay = view->replay;
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PANEL_PADDING, 0);
    box_cut_top(&rest, PANEL_GAP, 0);
    box_cut_bottom(&rest, FALL_TICK, 0);
    describe_legend(view, ui, box_cut_left(&rest, LEGEND_WIDTH, 0));
    const Box track = box_cut_bottom(&rest, SLIDER_HEIGHT, 0);
    ui_explained(ui_slider(ui, track, view->shown, replay->event_count, THEATRE_SCRUB),
                 "Drag to any moment of the battle.")
        ->name = "Position";

    rest = box_inset(rest, KNOB / 2, 0);
    scrub_bar_describe_falls(view, ui, &rest);
    Widget *canvas = ui_canvas(ui, rest, chart, THEATRE_POINT_AT_HEALTH);
    canvas->name = "Chart";
    canvas->canvas_kind = CANVAS_CHART;
    canvas->value = view->shown;
    canvas->limit = replay->event_count;
    canvas->skips_focus = true;
    canvas->tooltip = "Each side's hit points through the battle. Click to go to a moment.";
}

int scrub_bar_position(const View *view, const Activation *activation)
{
    if (activation->gesture != GESTURE_PRESS && activation->gesture != GESTURE_DRAG) {
        return NONE;
    }
    const int across = int_clamp(activation->point.x - activation->box.x, 0, activation->box.w);
    return (int)((int64_t)view->replay->event_count * across / activation->box.w);
}
