#include "screens/replays/theatre.h"

#include "game/dialog.h"
#include "game/preferences.h"
#include "screens/common/log_screen.h"
#include "screens/replays/chance_bar.h"
#include "screens/replays/health_chart.h"
#include "screens/replays/scrub_bar.h"
#include "screens/replays/take_over.h"
#include "screens/replays/theatre_actions.h"
#include "screens/replays/theatre_view.h"
#include "store/replay_file.h"

static const ScreenType THEATRE;

static void describe(const void *state, const Game *game, Ui *ui)
{
    const Theatre *theatre = state;
    theatre_describe_panels(theatre, ui);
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

/* A review that was left unfinished is begun again, and a whole one is kept. */
static void show_review(Theatre *theatre, const Game *game, bool is_shown)
{
    Commentary *commentary = &theatre->commentary;
    theatre->is_reviewing = is_shown;
    if (!is_shown) {
        commentary_stop(commentary);
        commentary_point_at(commentary, NONE);
        commentary_leave_field(commentary, &theatre->view);
        return;
    }
    theatre->is_playing = false;
    theatre->stop = theatre->view.shown;
    if (commentary->state != COMMENTARY_WHOLE) {
        commentary_begin(commentary, theatre->replay, game);
    }
}

/* With no speech, which would cover what is drawn. */
static void go_to_swing(Theatre *theatre, int swing)
{
    theatre->is_playing = false;
    theatre->stop = theatre->commentary.findings->swings[swing].position;
    theatre->commentary.picked = swing;
    view_seek(&theatre->view, theatre->stop);
    commentary_leave_field(&theatre->commentary, &theatre->view);
}

/* The review stays beneath the battle. */
static void try_again(Theatre *theatre, Game *game, int swing)
{
    const Commentary *commentary = &theatre->commentary;
    go_to_swing(theatre, swing);
    take_over_begin(game, theatre->replay, commentary->findings->swings[swing].command,
                    commentary_side_to_lead(commentary, swing));
}

static void act_on_review(Theatre *theatre, Game *game, const Activation *activation)
{
    Commentary *commentary = &theatre->commentary;
    switch (activation->action) {
    case THEATRE_REVIEW:
        show_review(theatre, game, !theatre->is_reviewing);
        break;
    case THEATRE_REVIEW_WORK:
        if (commentary->state == COMMENTARY_WORKING) {
            commentary_stop(commentary);
        } else {
            commentary_begin(commentary, theatre->replay, game);
        }
        break;
    case THEATRE_POINT_AT_CHANCES:
        pause_at(theatre, chance_bar_act(commentary, &theatre->view, activation));
        break;
    case THEATRE_LIST_BACK:
    case THEATRE_LIST_ON:
        go_to_swing(theatre,
                    commentary_step(commentary, activation->action == THEATRE_LIST_ON ? 1 : -1));
        break;
    case THEATRE_PICK:
    case THEATRE_LIST_TOP:
        go_to_swing(theatre, activation->argument);
        break;
    case THEATRE_TRY_AGAIN:
        try_again(theatre, game, activation->argument);
        break;
    default:
        spectator_act(&theatre->view, game, activation);
    }
}

static void act(void *state, Game *game, const Activation *activation)
{
    Theatre *theatre = state;
    View *view = &theatre->view;
    switch (activation->action) {
    case THEATRE_PLAY:
        if (!theatre->is_playing && view->shown == theatre->replay->event_count) {
            jump(theatre, 0);
        }
        theatre->is_playing = !theatre->is_playing;
        theatre->stop = view->shown;
        break;
    case THEATRE_STEP_BACK:
        pause_at(theatre,
                 replay_previous(theatre->replay, (MarkKind)activation->argument, view->shown));
        break;
    case THEATRE_STEP_ON:
        step_on(theatre, (MarkKind)activation->argument);
        theatre->is_playing = false;
        break;
    case THEATRE_SCRUB:
    case THEATRE_JUMP:
        pause_at(theatre,
                 activation->action == THEATRE_SCRUB ? activation->value : activation->argument);
        break;
    case THEATRE_POINT_AT_HEALTH:
        pause_at(theatre, scrub_bar_position(view, activation));
        break;
    case THEATRE_TAKE_OVER:
        offer_take_over(theatre, game);
        break;
    case SPECTATOR_LOG:
        log_screen_open(game, view, THEATRE_JUMP);
        break;
    case THEATRE_LEAVE:
        screen_close(game);
        break;
    default:
        act_on_review(theatre, game, activation);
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
    theatre_fit_camera(theatre, game_bounds(game));
    const bool is_moving = spectator_tick(view, game, theatre->stop) || theatre->is_playing;
    const bool is_paused = !theatre->is_playing && view->shown >= theatre->stop;
    return (theatre->is_reviewing && commentary_tick(&theatre->commentary, view, is_paused)) ||
           is_moving;
}

static void release(void *state)
{
    Theatre *theatre = state;
    commentary_release(&theatre->commentary);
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

/* Takes the replay. NULL if it cannot be shown. */
static Theatre *open_with(Game *game, Replay *replay, const Error *trouble)
{
    if (replay == NULL) {
        dialog_failure(game, "The replay cannot be played", trouble->message, NULL);
        return NULL;
    }
    if (screen_top_type(game) == &THEATRE) {
        screen_close(game);
    }
    Theatre *theatre = screen_push(game, &THEATRE);
    if (theatre == NULL) {
        replay_free(replay);
        return NULL;
    }
    theatre->replay = replay;
    music_play(game, music_for_battle(replay));
    view_open(&theatre->view, replay, game_bounds(game));
    theatre_fit_camera(theatre, game_bounds(game));
    health_chart_make(&theatre->chart, replay);
    return theatre;
}

void theatre_show(Game *game, Replay *replay, bool is_complete, const Error *trouble)
{
    Theatre *theatre = open_with(game, replay, trouble);
    if (theatre != NULL) {
        /* At that speed it would be over before it was seen. */
        theatre->is_playing = game_settings(game)->tempo != TEMPO_INSTANT;
        screen_notice(game, "%s%s", replay_title(&replay->facts).text,
                      is_complete ? "" : "\nThis replay stops before the battle's end.");
    }
}

void theatre_open(Game *game, const char *path)
{
    Error error;
    bool is_complete = false;
    Replay *replay = replay_load(path, &is_complete, &error);
    theatre_show(game, replay, is_complete, &error);
}

static void open_review(Game *game, Replay *replay, const Error *trouble)
{
    Theatre *theatre = open_with(game, replay, trouble);
    if (theatre != NULL) {
        show_review(theatre, game, true);
    }
}

void theatre_review(Game *game, const Replay *replay)
{
    open_review(game, replay_copy(replay, replay->command_count), &(Error){"out of memory"});
}

void theatre_review_file(Game *game, const char *path)
{
    Error error;
    open_review(game, replay_load(path, NULL, &error), &error);
}
