#include "screens/replays/theatre.h"

#include "game/dialog.h"
#include "game/preferences.h"
#include "screens/common/log_screen.h"
#include "screens/common/spectator.h"
#include "screens/replays/health_chart.h"
#include "screens/replays/scrub_bar.h"
#include "screens/replays/take_over.h"
#include "store/replay_file.h"

enum {
    BACK_WIDTH = 104,
    PLAY_WIDTH = 100,
    TEMPO_WIDTH = 124,
    STEP_GAP = 3,
    ROW_OVER_BAR = 36, /* the room that the camera always leaves there */
};

enum {
    PLAY = SPECTATOR_ACTION_END,
    STEP_BACK, /* the argument is a MarkKind */
    STEP_ON,
    SCRUB,
    JUMP,
    POINT_AT_CHART,
    TAKE_OVER,
    LEAVE,
};

static const ScreenType THEATRE;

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
    static const char *const ICONS[] = {"skip-back", "step-back",    "previous",
                                        "next",      "step-forward", "skip-forward"};
    const int end = theatre->replay->event_count;
    ui_add(ui, WIDGET_PANEL, bar);
    Box rest = box_inset(bar, PANEL_PADDING - 2, PANEL_PADDING);
    spectator_describe_tempos(&theatre->view, ui, box_cut_right(&rest, TEMPO_WIDTH, PANEL_GAP), 2);
    const char *label = theatre->is_playing          ? "Pause"
                        : theatre->view.shown == end ? "Replay"
                                                     : "Play";
    ui_gold_button(ui, box_centred(rest, PLAY_WIDTH, rest.h), label, KEY_SPACE, PLAY)->tooltip =
        theatre->is_playing ? "Stop at this moment." : "Play the battle to its end.";

    const int half = COUNT_OF(STEPS) / 2;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const Box wing = box_column(rest, i / half, 2, PLAY_WIDTH + 2 * PANEL_GAP);
        const bool is_back = STEPS[i].action == STEP_BACK;
        Widget *tile = ui_tile(ui, box_column(wing, i % half, half, STEP_GAP), ICONS[i],
                               STEPS[i].label, STEPS[i].key, STEPS[i].action);
        tile->name = STEPS[i].name;
        tile->argument = (int)STEPS[i].mark;
        tile->tooltip = STEPS[i].name;
        tile->repeats = true;
        if (theatre->view.shown == (is_back ? 0 : end)) {
            tile->disabled = is_back ? "This is the start." : "This is the end.";
        }
    }
    ui_shortcut(ui, KEY_HOME, "Go to the start", JUMP, 0);
    ui_shortcut(ui, KEY_END, "Go to the end", JUMP, end);
}

static void describe_corner(const Theatre *theatre, Ui *ui, Box corner)
{
    const Box back = box_cut_right(&corner, BACK_WIDTH, PANEL_GAP);
    Widget *take_over = ui_button(ui, corner, "Take over", 'o', TAKE_OVER);
    take_over->tooltip = "Take over from here: play on from this moment as a new battle.";
    if (battle_is_over(&theatre->view.battle)) {
        take_over->disabled = "The battle is over. Go back to an earlier moment.";
    }
    ui_button(ui, back, "Back", KEY_ESCAPE, LEAVE);
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    const Theatre *theatre = state;
    const Vacancies vacancies = spectator_describe(&theatre->view, ui);
    const Box bar = vacancies.bar;
    scrub_bar_describe(&theatre->view, &theatre->chart, ui,
                       (Box){bar.x, bar.y - SCRUB_BAR_HEIGHT - 2, bar.w, SCRUB_BAR_HEIGHT},
                       (ScrubActions){SCRUB, JUMP, POINT_AT_CHART});
    describe_controls(theatre, ui, bar);
    describe_corner(theatre, ui, vacancies.corner);
    if (screen_top_type(game) == &THEATRE) {
        spectator_describe_pointed(&theatre->view, ui);
    }
}

static void jump(Theatre *theatre, int position)
{
    theatre->stop = position;
    view_seek_aloud(&theatre->view, position);
}

/* An action or a turn is played out, and a round is skipped. Asking again skips what is left. */
static void step_on(Theatre *theatre, MarkKind kind)
{
    if (!theatre->is_playing && theatre->view.shown < theatre->stop) {
        jump(theatre, theatre->stop);
    }
    view_end_speech(&theatre->view);
    theatre->stop = replay_next(theatre->replay, kind, theatre->view.shown);
    if (kind == MARK_ROUND) {
        jump(theatre, theatre->stop);
    }
}

static void pause_at(Theatre *theatre, int position)
{
    if (position != NONE) {
        jump(theatre, position);
        theatre->is_playing = false;
    }
}

/* From the middle of an action it goes back to that action's start. But a round or a turn opens
 * within the last command of the one before, so from there it goes on to the first choice. */
static int commands_to_keep(const Replay *replay, int position)
{
    const int count = replay_commands_before(replay, position);
    const int opening = int_max(replay_previous(replay, MARK_ROUND, position + 1),
                                replay_previous(replay, MARK_TURN, position + 1));
    const bool is_last = count + 1 >= replay->command_count && battle_is_over(&replay->last);
    return count + (opening > replay_position_after(replay, count) && !is_last);
}

static void offer_take_over(Theatre *theatre, Game *game)
{
    const int command_count = commands_to_keep(theatre->replay, theatre->view.shown);
    pause_at(theatre, replay_position_after(theatre->replay, command_count));
    take_over_open(game, theatre->replay, command_count);
}

static void act(void *state, Game *game, const Activation *activation)
{
    Theatre *theatre = state;
    View *view = &theatre->view;
    switch (activation->action) {
    case PLAY:
        if (!theatre->is_playing && view->shown == theatre->replay->event_count) {
            jump(theatre, 0);
        }
        theatre->is_playing = !theatre->is_playing;
        theatre->stop = view->shown;
        break;
    case STEP_BACK:
        pause_at(theatre,
                 replay_previous(theatre->replay, (MarkKind)activation->argument, view->shown));
        break;
    case STEP_ON:
        step_on(theatre, (MarkKind)activation->argument);
        theatre->is_playing = false;
        break;
    case SCRUB:
    case JUMP:
        pause_at(theatre, activation->action == SCRUB ? activation->value : activation->argument);
        break;
    case POINT_AT_CHART:
        pause_at(theatre, scrub_bar_position(view, activation));
        break;
    case TAKE_OVER:
        offer_take_over(theatre, game);
        break;
    case SPECTATOR_LOG:
        log_screen_open(game, view, JUMP);
        break;
    case LEAVE:
        screen_close(game);
        break;
    default:
        spectator_act(view, game, activation);
    }
}

/* The instant speed goes an action at a time, so that even it can be followed and paused. */
static bool tick(void *state, Game *game)
{
    Theatre *theatre = state;
    View *view = &theatre->view;
    if (theatre->is_playing) {
        theatre->stop = game_settings(game)->tempo == TEMPO_INSTANT
                            ? replay_next(theatre->replay, MARK_ACTION, view->shown)
                            : theatre->replay->event_count;
        theatre->is_playing = view->shown < theatre->replay->event_count;
    }
    view->holds_speech = !theatre->is_playing && view->shown >= theatre->stop;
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

void theatre_show(Game *game, Replay *replay, bool is_complete, const Error *trouble)
{
    if (replay == NULL) {
        dialog_failure(game, "The replay cannot be played", trouble->message, NULL);
        return;
    }
    if (screen_top_type(game) == &THEATRE) {
        screen_close(game);
    }
    Theatre *theatre = screen_push(game, &THEATRE);
    if (theatre == NULL) {
        replay_free(replay);
        return;
    }
    theatre->replay = replay;
    music_play(game, music_for_battle(replay));
    /* At that speed it would be over before it was seen. */
    theatre->is_playing = game_settings(game)->tempo != TEMPO_INSTANT;
    view_open(&theatre->view, replay, game_bounds(game));
    theatre->view.camera.raised = SCRUB_BAR_HEIGHT - ROW_OVER_BAR;
    health_chart_make(&theatre->chart, replay);
    screen_notice(game, "%s%s", replay_title(&replay->facts).text,
                  is_complete ? "" : "\nThis replay stops before the battle's end.");
}

void theatre_open(Game *game, const char *path)
{
    Error error;
    bool is_complete = false;
    Replay *replay = replay_load(path, &is_complete, &error);
    theatre_show(game, replay, is_complete, &error);
}
