#include "screens/campaign/scouting.h"

#include "campaign/sortie.h"
#include "game/dialog.h"
#include "screens/common/danger_panel.h"
#include "screens/common/hud.h"
#include "screens/common/spectator.h"
#include "store/replay_recorder.h"

enum {
    MARGIN = 10,
    HEADING_WIDTH = 250,
    HEADING_HEIGHT = 68,
    BACK_WIDTH = 120,
    BACK_HEIGHT = 42,
    NOTE_WIDTH = 760,
    CLOSE = SPECTATOR_ACTION_END,
};

typedef struct {
    const Encounter *encounter;
    Recorder *opening; /* owned */
    View view;
} Scouting;

static void describe_problem(const Encounter *encounter, Ui *ui, Box rest)
{
    const char *text =
        ui_format(ui,
                  "%s\n" SPAN_MUTED "Right-click anyone, or press I, to inspect them. "
                  "Drag to pan, and scroll to zoom.",
                  encounter->problem);
    const int height =
        ui_text_height(ui, TYPE_TEXT_16, text, NOTE_WIDTH - 2 * PANEL_PADDING) + 2 * PANEL_PADDING;
    const Box box = box_centred(box_cut_bottom(&rest, height, 0), NOTE_WIDTH, height);
    ui_add(ui, WIDGET_PANEL, box);
    Box inside = box_inset(box, PANEL_PADDING, PANEL_PADDING);
    ui_paragraph(ui, &inside, 0, STYLE(TEXT_16, PLAIN, LEFT), text);
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    (void)game;
    const Scouting *scouting = state;
    spectator_describe_field(&scouting->view, ui);
    Box rest = box_inset(ui_bounds(ui), MARGIN, MARGIN);
    Box top = box_cut_top(&rest, HEADING_HEIGHT, 0);
    hud_describe_heading(&scouting->view, ui, box_cut_left(&top, HEADING_WIDTH, 0));
    Box corner = box_cut_right(&top, BACK_WIDTH, 0);
    ui_button(ui, box_cut_top(&corner, BACK_HEIGHT, 0), "Back", KEY_ESCAPE, CLOSE);
    Box strip = box_cut_top(&top, DANGER_LEGEND_HEIGHT, 0);
    box_cut_right(&strip, PANEL_GAP, 0);
    danger_panel_describe_button(&scouting->view, ui,
                                 box_cut_right(&strip, DANGER_BUTTON_WIDTH, PANEL_GAP),
                                 SPECTATOR_DANGER);
    danger_panel_describe_legend(&scouting->view, ui,
                                 box_cut_right(&strip, DANGER_LEGEND_WIDTH, 0));
    describe_problem(scouting->encounter, ui, rest);
    spectator_describe_pointed(&scouting->view, ui);
}

static void act(void *state, Game *game, const Activation *activation)
{
    if (activation->action == CLOSE) {
        screen_close(game);
    } else {
        spectator_act(&((Scouting *)state)->view, game, activation);
    }
}

static bool tick(void *state, Game *game)
{
    View *view = &((Scouting *)state)->view;
    return spectator_tick_field(view, game, view->shown);
}

static void release(void *state)
{
    Scouting *scouting = state;
    view_release(&scouting->view);
    recorder_free(scouting->opening);
}

static const ScreenType SCOUTING = {
    .name = "scouting",
    .state_size = sizeof(Scouting),
    .keys = KEYS_FIELD,
    .describe = describe,
    .act = act,
    .tick = tick,
    .release = release,
};

/* After whatever its triggers do at the start, and before anyone is surprised or has a turn. */
static int position_to_show(const Replay *replay)
{
    int at = 0;
    while (at < replay->event_count && replay->events[at].kind != EVENT_SURPRISED &&
           replay->events[at].kind != EVENT_CHOSEN &&
           replay->events[at].kind != EVENT_ROUND_BEGAN) {
        at++;
    }
    return at;
}

void scouting_open(Game *game, const Campaign *campaign, const Encounter *encounter)
{
    Campaign trial = *campaign;
    Error error = {"out of memory"};
    Setup *setup = sortie_begin(&trial, encounter, &error);
    Recorder *opening = setup != NULL ? recorder_start(setup, 0, &(ReplayFacts){0}, &error) : NULL;
    if (opening == NULL) {
        dialog_failure(game, "The field cannot be shown", error.message, NULL);
        return;
    }
    Scouting *scouting = screen_push(game, &SCOUTING);
    if (scouting == NULL) {
        recorder_free(opening);
        return;
    }
    scouting->encounter = encounter;
    scouting->opening = opening;
    if (encounter->trigger_count > 0) {
        recorder_submit(opening, &(Command){.kind = COMMAND_OPEN});
    }
    view_open(&scouting->view, recorder_replay(opening), game_bounds(game));
    view_seek(&scouting->view, position_to_show(scouting->view.replay));
}
