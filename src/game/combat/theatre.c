#include "game/combat/theatre.h"

#include "game/combat/spectator.h"
#include "game/combat/wording.h"
#include "game/dialog.h"
#include "store/replay_file.h"

enum {
    SCRUB_HEIGHT = 44,
    KNOB = 20, /* the slider's track is this much shorter than its box */
    FALL_MARK = 16,
    FALLS_MARKED_MAX = 200,
    PLAY_WIDTH = 100,
    TEMPO_WIDTH = 124,
    STEP_GAP = 3,
};

enum {
    PLAY = SPECTATOR_ACTION_END,
    STEP_BACK, /* the argument is a MarkKind */
    STEP_ON,
    SCRUB,
    JUMP,
    LEAVE,
};

static const ScreenType THEATRE;

static void describe_scrub_bar(const Theatre *theatre, Ui *ui, Box box)
{
    const Replay *replay = theatre->replay;
    ui_add(ui, WIDGET_PANEL, box);
    Box rest = box_inset(box, PANEL_PADDING, STEP_GAP);
    const Box marks = box_inset(box_cut_top(&rest, FALL_MARK, 0), KNOB / 2, 0);
    Widget *slider = ui_slider(ui, rest, theatre->view.shown, replay->event_count, SCRUB);
    slider->name = "Position";
    const ReplayMarks *falls = &replay->marks[MARK_FALL];
    for (int i = 0; i < int_min(falls->count, FALLS_MARKED_MAX); i++) {
        const int x = marks.x + (int)((int64_t)marks.w * falls->at[i] / replay->event_count);
        const Side side = battle_home_side(&replay->last, replay->events[falls->at[i] - 1].who);
        ui_add(ui, WIDGET_RULE,
               (Box){x - 1, marks.y + FALL_MARK - STEP_GAP, STEP_GAP, FALL_MARK / 2 + 1})
            ->style.tone = side_tone(side);
        ui_icon(ui, (Box){x - FALL_MARK / 2, marks.y, FALL_MARK, FALL_MARK}, "skull");
    }
}

static void describe_controls(const Theatre *theatre, Ui *ui, Box bar)
{
    static const struct {
        const char *label;
        const char *name;
        Key key;
        int action;
        MarkKind mark;
    } STEPS[] = {
        {"Round", "Back a round", '1', STEP_BACK, MARK_ROUND},
        {"Turn", "Back a turn", '2', STEP_BACK, MARK_TURN},
        {"Action", "Back an action", '3', STEP_BACK, MARK_ACTION},
        {"Action", "On an action", '4', STEP_ON, MARK_ACTION},
        {"Turn", "On a turn", '5', STEP_ON, MARK_TURN},
        {"Round", "On a round", '6', STEP_ON, MARK_ROUND},
    };
    const int end = theatre->replay->event_count;
    ui_add(ui, WIDGET_PANEL, bar);
    Box rest = box_inset(bar, PANEL_PADDING - 2, PANEL_PADDING);
    spectator_describe_tempos(&theatre->view, ui, box_cut_right(&rest, TEMPO_WIDTH, PANEL_GAP), 2);
    const char *label = theatre->is_playing          ? "Pause"
                        : theatre->view.shown == end ? "Replay"
                                                     : "Play";
    ui_gold_button(ui, box_centred(rest, PLAY_WIDTH, rest.h), label, KEY_SPACE, PLAY);

    const int half = COUNT_OF(STEPS) / 2;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const Box wing = box_column(rest, i / half, 2, PLAY_WIDTH + 2 * PANEL_GAP);
        const bool is_back = STEPS[i].action == STEP_BACK;
        Widget *tile = ui_tile(ui, box_column(wing, i % half, half, STEP_GAP),
                               is_back ? "step-back" : "step-forward", STEPS[i].label, STEPS[i].key,
                               STEPS[i].action);
        tile->name = STEPS[i].name;
        tile->argument = (int)STEPS[i].mark;
        tile->repeats = true;
        if (theatre->view.shown == (is_back ? 0 : end)) {
            tile->disabled = is_back ? "This is the start." : "This is the end.";
        }
    }
    ui_shortcut(ui, KEY_HOME, "Go to the start", JUMP, 0);
    ui_shortcut(ui, KEY_END, "Go to the end", JUMP, end);
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    const Theatre *theatre = state;
    const Vacancies vacancies = spectator_describe(&theatre->view, ui);
    const Box bar = vacancies.bar;
    describe_scrub_bar(theatre, ui, (Box){bar.x, bar.y - SCRUB_HEIGHT - 2, bar.w, SCRUB_HEIGHT});
    describe_controls(theatre, ui, bar);
    ui_button(ui, box_column(vacancies.corner, 1, 2, PANEL_GAP), "Back", KEY_ESCAPE, LEAVE);
    if (screen_top_type(game) == &THEATRE) {
        spectator_describe_pointed(&theatre->view, ui);
    }
}

static void jump(Theatre *theatre, int position)
{
    theatre->stop = position;
    view_seek(&theatre->view, position);
}

/* An action or a turn is played out, and a round is skipped. Asking again skips what is left. */
static void step_on(Theatre *theatre, MarkKind kind)
{
    if (!theatre->is_playing && theatre->view.shown < theatre->stop) {
        jump(theatre, theatre->stop);
    }
    theatre->stop = replay_next(theatre->replay, kind, theatre->view.shown);
    if (kind == MARK_ROUND) {
        jump(theatre, theatre->stop);
    }
}

static void act(void *state, Game *game, const Trigger *trigger)
{
    Theatre *theatre = state;
    View *view = &theatre->view;
    switch (trigger->action) {
    case PLAY:
        if (!theatre->is_playing && view->shown == theatre->replay->event_count) {
            jump(theatre, 0);
        }
        theatre->is_playing = !theatre->is_playing;
        theatre->stop = view->shown;
        break;
    case STEP_BACK:
        jump(theatre, replay_previous(theatre->replay, (MarkKind)trigger->argument, view->shown));
        theatre->is_playing = false;
        break;
    case STEP_ON:
        step_on(theatre, (MarkKind)trigger->argument);
        theatre->is_playing = false;
        break;
    case SCRUB:
    case JUMP:
        jump(theatre, trigger->action == SCRUB ? trigger->value : trigger->argument);
        theatre->is_playing = false;
        break;
    case LEAVE:
        screen_close(game);
        break;
    default:
        spectator_act(view, game, trigger);
    }
}

/* Playing goes an action at a time, so that even the instant speed can be followed and paused. */
static bool tick(void *state, Game *game)
{
    Theatre *theatre = state;
    View *view = &theatre->view;
    if (theatre->is_playing && view->shown >= theatre->stop) {
        theatre->stop = replay_next(theatre->replay, MARK_ACTION, view->shown);
        theatre->is_playing = view->shown < theatre->replay->event_count;
    }
    return spectator_tick(view, game, theatre->stop) || theatre->is_playing;
}

static void release(void *state)
{
    Theatre *theatre = state;
    view_release(&theatre->view);
    replay_free(theatre->replay);
}

static const ScreenType THEATRE = {
    .name = "theatre",
    .state_size = sizeof(Theatre),
    .keys = KEYS_THEATRE,
    .describe = describe,
    .act = act,
    .tick = tick,
    .release = release,
};

void theatre_open(Game *game, const char *path)
{
    Error error;
    bool is_complete = false;
    Replay *replay = replay_load(path, &is_complete, &error);
    if (replay == NULL) {
        dialog_message(game, "The replay cannot be played", error.message);
        return;
    }
    Theatre *theatre = screen_push(game, &THEATRE);
    if (theatre == NULL) {
        replay_free(replay);
        return;
    }
    theatre->replay = replay;
    theatre->is_playing = true;
    view_open(&theatre->view, replay, game_bounds(game));
    screen_notice(game, "%s%s", replay_title(&replay->facts).text,
                  is_complete ? "" : "\nThis replay stops before the battle's end.");
}
