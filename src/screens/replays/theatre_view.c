#include "screens/replays/theatre_view.h"

#include "screens/common/danger_panel.h"
#include "screens/common/goal_strip.h"
#include "screens/replays/chance_bar.h"
#include "screens/replays/review_panel.h"
#include "screens/replays/scrub_bar.h"
#include "screens/replays/theatre_actions.h"

enum {
    MARGIN = 10,
    BACK_WIDTH = 104,
    PLAY_WIDTH = 100,
    TEMPO_WIDTH = 124,
    REVIEW_WIDTH = 196,
    STEP_GAP = 3,
    ROW_OVER_BAR = 36, /* the room that the camera always leaves there */

    DESK_HEIGHT = 154, /* the review's panel along the bottom, which ends under the party's */
    DESK_ROW = 32,
    DESK_STEP_WIDTH = 62,
    DESK_PLAY_WIDTH = 136,
    DESK_LOG_WIDTH = 84,
    COLUMN_WIDTH_LEAST = 340,
    COLUMN_WIDTH_MOST = 420,
};

static const struct {
    const char *label;
    const char *name;
    const char *icon;
    Key key;
    int action;
    MarkKind mark;
} STEPS[] = {
    {"Round", "Back a round", "skip-back", '1', THEATRE_STEP_BACK, MARK_ROUND},
    {"Turn", "Back a turn", "step-back", '2', THEATRE_STEP_BACK, MARK_TURN},
    {"Action", "Back an action", "previous", '3', THEATRE_STEP_BACK, MARK_ACTION},
    {"Action", "On an action", "next", '4', THEATRE_STEP_ON, MARK_ACTION},
    {"Turn", "On a turn", "step-forward", '5', THEATRE_STEP_ON, MARK_TURN},
    {"Round", "On a round", "skip-forward", '6', THEATRE_STEP_ON, MARK_ROUND},
};

static void explain_step(const Theatre *theatre, Widget *button, int step)
{
    const bool is_back = STEPS[step].action == THEATRE_STEP_BACK;
    button->icon = STEPS[step].icon;
    button->name = button->tooltip = STEPS[step].name;
    button->argument = (int)STEPS[step].mark;
    button->repeats = true;
    if (theatre->view.shown == (is_back ? 0 : theatre->replay->event_count)) {
        button->disabled = is_back ? "This is the start." : "This is the end.";
    }
}

static void explain_play(const Theatre *theatre, Widget *button)
{
    button->label = theatre->is_playing                                   ? "Pause"
                    : theatre->view.shown == theatre->replay->event_count ? "Replay"
                                                                          : "Play";
    button->tooltip = theatre->is_playing ? "Stop at this moment." : "Play the battle to its end.";
}

static void describe_controls(const Theatre *theatre, Ui *ui, Box bar)
{
    ui_add(ui, WIDGET_PANEL, bar);
    Box rest = box_inset(bar, PANEL_PADDING - 2, PANEL_PADDING);
    spectator_describe_tempos(&theatre->view, ui, box_cut_right(&rest, TEMPO_WIDTH, PANEL_GAP), 2);
    explain_play(theatre, ui_gold_button(ui, box_centred(rest, PLAY_WIDTH, rest.h), "", KEY_SPACE,
                                         THEATRE_PLAY));
    const int half = COUNT_OF(STEPS) / 2;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const Box wing = box_column(rest, i / half, 2, PLAY_WIDTH + 2 * PANEL_GAP);
        explain_step(theatre,
                     ui_tile(ui, box_column(wing, i % half, half, STEP_GAP), STEPS[i].icon,
                             STEPS[i].label, STEPS[i].key, STEPS[i].action),
                     i);
    }
}

/* The same controls in one row, with those that stand on the log's panel. */
static void describe_row_of_controls(const Theatre *theatre, Ui *ui, Box row)
{
    const View *view = &theatre->view;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        if (i == COUNT_OF(STEPS) / 2) {
            explain_play(theatre, ui_button(ui, box_cut_left(&row, DESK_PLAY_WIDTH, STEP_GAP), "",
                                            KEY_SPACE, THEATRE_PLAY));
        }
        explain_step(theatre,
                     ui_button(ui, box_cut_left(&row, DESK_STEP_WIDTH, STEP_GAP), "", STEPS[i].key,
                               STEPS[i].action),
                     i);
    }
    const Box log = box_cut_right(&row, DESK_LOG_WIDTH, STEP_GAP);
    const Box danger = box_cut_right(&row, DANGER_BUTTON_WIDTH, STEP_GAP);
    Widget *speed =
        ui_button(ui, box_cut_right(&row, TEMPO_WIDTH, 0),
                  ui_format(ui, "Speed: %s", tempo_name(view->tempo)), KEY_NONE, SPECTATOR_TEMPO);
    speed->argument = (int)(view->tempo + 1) % TEMPO_COUNT;
    speed->tooltip = "Goes on to the next speed.";
    speed->skips_focus = true;
    speed->style.type = TYPE_BOLD_14;
    danger_panel_describe_button(view, ui, danger, SPECTATOR_DANGER);
    ui_button(ui, log, "Log", 'l', SPECTATOR_LOG)->tooltip =
        "The whole log, with the sum of every roll.";
}

static int column_width(Box screen)
{
    return int_clamp(screen.w / 4, COLUMN_WIDTH_LEAST, COLUMN_WIDTH_MOST);
}

/* Returns the corner. */
static Box describe_review(const Theatre *theatre, Ui *ui)
{
    const View *view = &theatre->view;
    const Box corner = spectator_describe_top(view, ui);
    Box rest = box_inset(ui_bounds(ui), MARGIN, MARGIN);
    box_cut_top(&rest, CAMERA_TOP_MARGIN + goal_strip_depth(view->battle.setup) - MARGIN + 2, 0);
    review_panel_describe(&theatre->commentary, ui,
                          box_cut_right(&rest, column_width(ui_bounds(ui)), PANEL_GAP));

    const Box desk = box_cut_bottom(&rest, DESK_HEIGHT, 0);
    ui_add(ui, WIDGET_PANEL, desk);
    Box inside = box_inset(desk, PANEL_PADDING, PANEL_PADDING - 2);
    const Box row = box_cut_bottom(&inside, DESK_ROW, 0);
    describe_row_of_controls(theatre, ui, row);
    chance_bar_describe(&theatre->commentary, view, ui, inside);
    danger_panel_describe_legend(view, ui,
                                 (Box){desk.x + desk.w - DANGER_LEGEND_WIDTH - PANEL_GAP,
                                       row.y - DANGER_LEGEND_HEIGHT - STEP_GAP, DANGER_LEGEND_WIDTH,
                                       DANGER_LEGEND_HEIGHT});
    return corner;
}

static Box describe_replay(const Theatre *theatre, Ui *ui)
{
    Vacancies vacancies = spectator_describe(&theatre->view, ui);
    const Box bar = vacancies.bar;
    scrub_bar_describe(&theatre->view, &theatre->chart, ui,
                       (Box){bar.x, bar.y - SCRUB_BAR_HEIGHT - 2, bar.w, SCRUB_BAR_HEIGHT});
    describe_controls(theatre, ui, bar);
    ui_button(ui, box_cut_left(&vacancies.tag, REVIEW_WIDTH, 0), "Review the battle", 'v',
              THEATRE_REVIEW)
        ->tooltip = REVIEW_TOOLTIP;
    return vacancies.corner;
}

void theatre_describe_panels(const Theatre *theatre, Ui *ui)
{
    Box corner =
        theatre->is_reviewing ? describe_review(theatre, ui) : describe_replay(theatre, ui);
    ui_shortcut(ui, KEY_HOME, "Go to the start", THEATRE_JUMP, 0);
    ui_shortcut(ui, KEY_END, "Go to the end", THEATRE_JUMP, theatre->replay->event_count);
    const Box back = box_cut_right(&corner, BACK_WIDTH, PANEL_GAP);
    Widget *take_over = ui_button(ui, corner, "Take over", 'o', THEATRE_TAKE_OVER);
    take_over->tooltip = "Take over from here: play on from this moment as a new battle.";
    if (battle_is_over(&theatre->view.battle)) {
        take_over->disabled = "The battle is over. Go back to an earlier moment.";
    }
    ui_button(ui, back, "Back", KEY_ESCAPE, THEATRE_LEAVE);
}

void theatre_fit_camera(Theatre *theatre, Box screen)
{
    Camera *camera = &theatre->view.camera;
    camera->raised = theatre->is_reviewing ? DESK_HEIGHT + MARGIN + 2 - CAMERA_BOTTOM_MARGIN
                                           : SCRUB_BAR_HEIGHT - ROW_OVER_BAR;
    camera->outdent = theatre->is_reviewing ? column_width(screen) + MARGIN + 2 : 0;
}
