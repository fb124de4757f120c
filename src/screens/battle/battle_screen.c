#include "screens/battle/battle_screen.h"

#include "game/dialog.h"
#include "game/leaving.h"
#include "game/preferences.h"
#include "game/sound.h"
#include "screens/battle/battle_places.h"
#include "screens/battle/battle_state.h"
#include "screens/battle/plan_card.h"
#include "screens/battle/results.h"
#include "store/replay_index.h"

#include <string.h>

enum {
    EVENTS_AHEAD_MAX = 500 /* enough to tell how long a wait will be */
};

static const ScreenType BATTLE_SCREEN;

static void stop_auto_play(BattleScreen *screen, Game *game)
{
    screen->is_all_automatic = false;
    memset(screen->is_automatic, 0, sizeof screen->is_automatic);
    screen_notice(game, "Auto-play is off");
}

static void tell_trouble(BattleScreen *screen, Game *game, const char *trouble)
{
    if (trouble != NULL && !screen->has_told_trouble) {
        dialog_failure(
            game, "The battle is not being saved", trouble,
            "You can play on, but what is not saved cannot be continued or watched again.");
    }
    screen->has_told_trouble = trouble != NULL;
}

static Refusal submit(BattleScreen *screen, Game *game, const Command *command)
{
    const Battle *battle = battle_screen_battle(screen);
    if (command->kind == COMMAND_READY && screen->patron.keep_formation != NULL &&
        places_were_changed(screen->view.replay)) {
        screen->patron.keep_formation(screen->patron.context, game, battle,
                                      battle->creatures[battle->active].side);
    }
    pondering_drop(&screen->pondering);
    const Refusal refusal = recorder_submit(screen->recorder, command);
    tell_trouble(screen, game, recorder_trouble(screen->recorder));
    return refusal;
}

static void carry_out_order(BattleScreen *screen, Game *game)
{
    const Battle *battle = battle_screen_battle(screen);
    const bool has_lapsed = battle->active != screen->previewer.who ||
                            battle->round != screen->previewer.battle.round ||
                            battle_needs_computer(battle);
    const Refusal refusal =
        has_lapsed ? ALLOWED : submit(screen, game, &screen->orders[screen->orders_done++]);
    if (refusal != ALLOWED) {
        sound_play(game, SOUND_REFUSAL);
        screen_refuse(game, refusal_text(refusal));
    }
    if (has_lapsed || refusal != ALLOWED || screen->orders_done == screen->order_count) {
        screen->order_count = screen->orders_done = 0;
    }
}

/* A defeat is a draw, or the computer's win over a person. */
static Sound sound_of_ending(const BattleScreen *screen)
{
    const int winner = battle_screen_battle(screen)->winner;
    if (winner == NONE) {
        return SOUND_DEFEAT;
    }
    const bool has_person_won = screen->view.replay->facts.sides[winner].player == PLAYER_PERSON;
    const bool has_person_lost =
        screen->view.replay->facts.sides[1 - winner].player == PLAYER_PERSON;
    return has_person_lost && !has_person_won ? SOUND_DEFEAT : SOUND_VICTORY;
}

/* Who plays the active creature, if no person does. */
static AiKind computer_of(const BattleScreen *screen, const Game *game)
{
    const CreatureId who = battle_screen_battle(screen)->active;
    const Player player = who != NONE ? battle_screen_player(screen, who) : PLAYER_TACTICAL;
    if (player == PLAYER_PERSON && !battle_screen_is_commanded(screen, who)) {
        return game_settings(game)->master_auto_plays ? AI_MASTER : AI_TACTICAL;
    }
    return player_ai(player);
}

/* The master begins as soon as its position is known, while the last turn is still being shown. */
static void ponder(BattleScreen *screen, const Game *game)
{
    const Battle *battle = battle_screen_battle(screen);
    if (battle_is_over(battle) ||
        !ai_must_think(computer_of(screen, game), battle, &screen->course)) {
        pondering_drop(&screen->pondering);
        screen->ticks_pondered = 0;
        return;
    }
    const Advice *thought = pondering_ask(&screen->pondering, TOPIC_TURN, battle);
    if (thought != NULL) {
        screen->course = thought->course;
        screen->ticks_pondered = 0;
    }
}

static void play_computer(BattleScreen *screen, Game *game)
{
    const AiKind computer = computer_of(screen, game);
    if (ai_must_think(computer, battle_screen_battle(screen), &screen->course)) {
        screen->ticks_pondered += view_has_reached(&screen->view, screen->view.replay->event_count);
        return;
    }
    const Command command =
        ai_decide_checked(computer, recorder_referee(screen->recorder), &screen->course);
    submit(screen, game, &command);
}

/* Turns can be shown together only once they are decided. A hero on auto-play is never played
 * ahead, because its player may take it back at any moment. */
static bool may_think_ahead(const BattleScreen *screen)
{
    const Battle *battle = battle_screen_battle(screen);
    return battle->active != NONE && screen->order_count == 0 &&
           screen->view.replay->event_count - screen->view.shown < EVENTS_AHEAD_MAX &&
           (battle_screen_player(screen, battle->active) != PLAYER_PERSON ||
            battle_needs_computer(battle));
}

/* Takes the battle one command further, or else leaves it to a person or to the results. */
static void advance(BattleScreen *screen, Game *game)
{
    const Battle *battle = battle_screen_battle(screen);
    Command advised;
    sound_play(game, battle_is_over(battle) ? sound_of_ending(screen) : SOUND_NONE);
    if (battle_is_over(battle) && screen->patron.settle != NULL) {
        screen_close(game);
        screen->patron.settle(screen->patron.context, game, screen->recorder);
    } else if (battle_is_over(battle)) {
        screen->has_shown_results = true;
        screen->view.cursor.kind = CURSOR_HIDDEN;
        results_open(game, screen->recorder, BATTLE_AGAIN);
    } else if (screen->must_retreat && battle->active != NONE &&
               battle_screen_player(screen, battle->active) == PLAYER_PERSON &&
               !battle_needs_computer(battle)) {
        screen->must_retreat = false;
        submit(screen, game, &(Command){.kind = COMMAND_RETREAT});
    } else if (screen->order_count > 0) {
        carry_out_order(screen, game);
    } else if (!battle_needs_computer(battle) && course_take(&screen->followed, battle, &advised)) {
        submit(screen, game, &advised);
    } else if (battle->active != NONE && battle_screen_is_commanded(screen, battle->active) &&
               !battle_needs_computer(battle)) {
        battle_screen_count_turn(screen);
        battle_screen_await_orders(screen, game);
    } else {
        play_computer(screen, game);
    }
}

/* Whether somebody sits waiting to give an order. */
static bool keeps_player_waiting(const BattleScreen *screen)
{
    const ReplaySide *sides = screen->view.replay->facts.sides;
    return !screen->is_waiting && !screen->is_all_automatic &&
           (sides[SIDE_FIRST].player == PLAYER_PERSON ||
            sides[SIDE_SECOND].player == PLAYER_PERSON);
}

static bool tick(void *state, Game *game)
{
    BattleScreen *screen = state;
    View *view = &screen->view;
    const Spot pointed = view->cursor.spot;
    const int round = view->battle.round;
    const bool is_moving = spectator_tick(view, game, view->replay->event_count);
    view->is_hurried &= view->battle.round == round;
    if (screen->is_waiting && spot_distance(pointed, view->cursor.spot) > 0) {
        battle_screen_preview(screen);
    }
    if (screen->is_waiting || screen->has_shown_results) {
        return battle_screen_await_advice(screen) || is_moving;
    }
    ponder(screen, game);
    if (view_has_reached(view, view->replay->event_count)) {
        advance(screen, game);
    } else if (may_think_ahead(screen)) {
        play_computer(screen, game);
    }
    view->pacing.ticks_waited = keeps_player_waiting(screen) ? view->pacing.ticks_waited + 1 : 0;
    return true;
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    const BattleScreen *screen = state;
    const Vacancies vacancies = spectator_describe(&screen->view, ui);
    battle_screen_describe_hint(screen, game_settings(game), ui);
    battle_screen_describe_bar(screen, ui, vacancies);
    battle_screen_describe_advice(screen, ui);
    const bool shows_plan = screen->is_waiting && screen->advice_state == ADVICE_UNASKED;
    if (screen_top_type(game) == &BATTLE_SCREEN &&
        !(shows_plan && card_describe_plan(ui, &screen->view, &screen->previewer))) {
        spectator_describe_pointed(&screen->view, ui);
    } else if (screen_top_type(game) == &BATTLE_SCREEN &&
               view_pointed_creature(&screen->view) == NONE) {
        spectator_describe_pointed_omens(&screen->view, ui);
    }
}

/* Any key or click ends a speech, or stops the computer playing for a person, or else hurries what
 * is being shown. */
static bool intercept(void *state, Game *game, const Input *input)
{
    BattleScreen *screen = state;
    if (input->kind != INPUT_POINTER_DOWN && (input->kind != INPUT_KEY || input->is_repeat)) {
        return false;
    }
    screen->uses_keyboard = input->kind == INPUT_KEY;
    screen->click_came_early = !screen->is_waiting;
    const CreatureId actor = screen->view.actor;
    if (screen->is_waiting || screen->has_shown_results) {
        return false;
    }
    if (view_is_speaking(&screen->view)) {
        if (speech_can_be_dismissed(&screen->view.speech)) {
            view_end_speech(&screen->view);
        }
        return true;
    }
    if (screen->is_all_automatic || (actor != NONE && screen->is_automatic[actor])) {
        stop_auto_play(screen, game);
        return true;
    }
    screen->view.is_hurried = true;
    return false;
}

static const char *save(void *state)
{
    const Recorder *recorder = ((const BattleScreen *)state)->recorder;
    return recorder_path(recorder)[0] != '\0' && recorder_trouble(recorder) == NULL
               ? NULL
               : "The battle could not be saved in full. What is not saved cannot be continued "
                 "or watched again.";
}

static void release(void *state)
{
    BattleScreen *screen = state;
    pondering_release(&screen->pondering);
    view_release(&screen->view);
    recorder_free(screen->recorder);
}

/* Takes the recorder. A battle that is under way is shown as it now stands. */
static BattleScreen *open_recorded(Game *game, Recorder *recorder, const Error *error)
{
    if (recorder == NULL) {
        dialog_failure(game, "The battle cannot be fought", error->message, NULL);
        return NULL;
    }
    BattleScreen *screen = screen_push(game, &BATTLE_SCREEN);
    if (screen == NULL) {
        recorder_free(recorder);
        return NULL;
    }
    screen->recorder = recorder;
    music_play(game, music_for_battle(recorder_replay(recorder)));
    screen->previewer.catalogue = game_catalogue(game);
    screen->previewer.who = NONE;
    view_open(&screen->view, recorder_replay(recorder), game_bounds(game));
    view_seek(&screen->view, screen->view.replay->event_count);
    camera_cut(&screen->view.camera);
    return screen;
}

static BattleScreen *open_new(Game *game, Recorder *recorder, Error *error)
{
    char folder[PATH_SIZE];
    replay_folder(game_host(game)->save_folder, folder);
    BattleScreen *screen = open_recorded(game, recorder, error);
    if (screen != NULL && !recorder_keep_in(recorder, folder, error)) {
        tell_trouble(screen, game, error->message);
    }
    return screen;
}

static ReplayFacts dated(const Game *game, ReplayFacts facts)
{
    game_host(game)->date(facts.date, sizeof facts.date);
    return facts;
}

static BattleScreen *take_over(Game *game, const Replay *replay, int command_count,
                               ReplayFacts facts)
{
    facts = dated(game, facts);
    Error error;
    return open_new(
        game, recorder_take_over(replay, command_count, game_fresh_seed(game), &facts, &error),
        &error);
}

void battle_screen_take_over(Game *game, const Replay *replay, int command_count, ReplayFacts facts)
{
    take_over(game, replay, command_count, facts);
}

void battle_screen_try_again(Game *game, const Replay *replay, int command_count, ReplayFacts facts)
{
    BattleScreen *screen = take_over(game, replay, command_count, facts);
    if (screen != NULL) {
        screen->is_over_review = true;
    }
}

static void fight_again(const BattleScreen *screen, Game *game)
{
    screen_close(game);
    const Replay *earlier = screen->view.replay;
    const ReplayFacts facts = dated(game, earlier->facts);
    Error error;
    Recorder *recorder = recorder_take_over(earlier, 0, game_fresh_seed(game), &facts, &error);
    if (recorder != NULL) {
        places_take_as_in(recorder, earlier);
    }
    BattleScreen *next = open_new(game, recorder, &error);
    if (next != NULL) {
        next->patron = screen->patron;
        next->patron.hints = NULL;
        next->is_over_review = screen->is_over_review;
    }
}

static void ask_to_retreat(const BattleScreen *screen, Game *game)
{
    const char *what =
        screen->is_waiting
            ? "Your whole side gives up the field, and the battle is lost."
            : "At your next turn your whole side gives up the field, and the battle is lost.";
    char text[ERROR_SIZE];
    text_copy(text, sizeof text, what);
    if (screen->patron.stakes != NULL) {
        text_append(text, sizeof text, " %s", screen->patron.stakes);
    }
    dialog_confirm(game, (Question){"Retreat?", text, "Retreat", BATTLE_RETREAT, 0});
}

static void act(void *state, Game *game, const Activation *activation)
{
    BattleScreen *screen = state;
    const CreatureId pointed = view_pointed_creature(&screen->view);
    spectator_act(&screen->view, game, activation);
    if (view_pointed_creature(&screen->view) != pointed) {
        screen->previewer.intent.side_turns = 0;
    }
    if (activation->action == BATTLE_OPEN_MENU && screen->has_shown_results) {
        results_open(game, screen->recorder, BATTLE_AGAIN);
    } else if (activation->action == BATTLE_OPEN_MENU) {
        battle_screen_dismiss_advice(screen);
        if (screen->is_waiting) {
            battle_screen_preview(screen);
        }
        battle_screen_open_menu(game, screen);
    } else if (activation->action == BATTLE_AUTO_ALL) {
        screen->is_all_automatic = true;
        battle_screen_stand_down(screen);
    } else if (activation->action == BATTLE_AUTO_OFF) {
        stop_auto_play(screen, game);
    } else if (activation->action == BATTLE_ASK_TO_RETREAT) {
        ask_to_retreat(screen, game);
    } else if (activation->action == BATTLE_RETREAT) {
        screen->must_retreat = true;
        battle_screen_stand_down(screen);
    } else if (activation->action == BATTLE_LEAVE && screen->is_over_review) {
        screen_close(game);
    } else if (activation->action == BATTLE_LEAVE) {
        leaving_for_title(game);
    } else if (activation->action == BATTLE_AGAIN) {
        fight_again(screen, game);
    } else if (activation->action == BATTLE_USUAL_PLACES && screen->is_waiting) {
        battle_screen_stand_down(screen);
        places_take_usual(screen->recorder);
    } else if (screen->is_waiting) {
        battle_screen_give_order(screen, game, activation);
    }
}

static const ScreenType BATTLE_SCREEN = {
    .name = "battle",
    .state_size = sizeof(BattleScreen),
    .keys = KEYS_BATTLE,
    .describe = describe,
    .act = act,
    .tick = tick,
    .intercept = intercept,
    .save = save,
    .release = release,
};

void battle_screen_open(Game *game, const Matchup *matchup, uint64_t seed, ReplayFacts facts)
{
    battle_screen_open_with(game, matchup, seed, facts, (Patron){0});
}

void battle_screen_open_with(Game *game, const Matchup *matchup, uint64_t seed, ReplayFacts facts,
                             Patron patron)
{
    facts = dated(game, facts);
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        if (army_size(&matchup->armies[side]) > 0) {
            army_name(&matchup->armies[side], facts.sides[side].name,
                      sizeof facts.sides[side].name);
        }
    }
    Error error;
    Setup *setup = matchup_setup(matchup, game_catalogue(game), false, &error);
    BattleScreen *screen =
        open_new(game, setup != NULL ? recorder_start(setup, seed, &facts, &error) : NULL, &error);
    if (screen != NULL) {
        screen->patron = patron;
        screen->patron.hints = matchup->encounter != NULL ? &matchup->encounter->hints : NULL;
    }
}

void battle_screen_resume(Game *game, const char *path)
{
    Error error;
    open_recorded(game, recorder_resume(path, &error), &error);
}

void battle_screen_open_for(Game *game, Recorder *recorder, Patron patron)
{
    BattleScreen *screen = open_recorded(game, recorder, NULL);
    if (screen != NULL) {
        screen->patron = patron;
        battle_screen_count_past_turns(screen);
    }
}
