#include "screens/battle/battle_screen.h"

#include "game/dialog.h"
#include "game/leaving.h"
#include "game/preferences.h"
#include "game/sound.h"
#include "screens/battle/bout.h"
#include "screens/battle/card.h"
#include "screens/battle/results.h"
#include "store/replay_shelf.h"

#include <string.h>

static const ScreenType BATTLE_SCREEN;

static Player player_of(const Bout *bout, CreatureId who)
{
    return bout->view.replay->facts.sides[bout_battle(bout)->creatures[who].side].player;
}

bool bout_is_commanded(const Bout *bout, CreatureId who)
{
    return player_of(bout, who) == PLAYER_PERSON && !bout->is_all_automatic &&
           !bout->is_automatic[who];
}

bool bout_is_on_auto(const Bout *bout)
{
    return bout->is_all_automatic ||
           memchr(bout->is_automatic, true, sizeof bout->is_automatic) != NULL;
}

static void stop_auto_play(Bout *bout, Game *game)
{
    bout->is_all_automatic = false;
    memset(bout->is_automatic, 0, sizeof bout->is_automatic);
    screen_notice(game, "Auto-play is off");
}

const char *bout_retreat_refusal(const Bout *bout)
{
    int persons = 0;
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        persons += bout->view.replay->facts.sides[side].player == PLAYER_PERSON;
    }
    if (persons == 0) {
        return "The computer is playing both sides.";
    }
    return persons == 1 || bout->is_waiting ? NULL : "Wait for one of your own turns.";
}

void bout_replan(Bout *bout)
{
    planner_aim(&bout->planner, &bout->view.cursor);
    planner_mark(&bout->planner, &bout->view.overlay);
}

void bout_stand_down(Bout *bout)
{
    bout->is_waiting = false;
    if (bout->view.cursor.kind == CURSOR_KEYBOARD) {
        bout->view.cursor.kind = CURSOR_HIDDEN;
    }
    memset(&bout->view.overlay, 0, sizeof bout->view.overlay);
}

static void tell_trouble(Bout *bout, Game *game, const char *trouble)
{
    if (trouble != NULL && !bout->has_told_trouble) {
        dialog_failure(
            game, "The battle is not being saved", trouble,
            "You can play on, but what is not saved cannot be continued or watched again.");
    }
    bout->has_told_trouble = trouble != NULL;
}

static Refusal submit(Bout *bout, Game *game, const Command *command)
{
    const Refusal refusal = recorder_submit(bout->recorder, command);
    tell_trouble(bout, game, recorder_trouble(bout->recorder));
    return refusal;
}

static void carry_out_order(Bout *bout, Game *game)
{
    const Battle *battle = bout_battle(bout);
    const bool has_lapsed = battle->active != bout->planner.who ||
                            battle->round != bout->planner.battle.round ||
                            battle_needs_computer(battle);
    const Refusal refusal =
        has_lapsed ? ALLOWED : submit(bout, game, &bout->orders[bout->orders_done++]);
    if (refusal != ALLOWED) {
        sound_play(game, SOUND_REFUSAL);
        screen_refuse(game, refusal_text(refusal));
    }
    if (has_lapsed || refusal != ALLOWED || bout->orders_done == bout->order_count) {
        bout->order_count = bout->orders_done = 0;
    }
}

/* A defeat is a draw, or the computer's win over a person. */
static Sound sound_of_ending(const Bout *bout)
{
    const int winner = bout_battle(bout)->winner;
    if (winner == NONE) {
        return SOUND_DEFEAT;
    }
    const bool has_person_won = bout->view.replay->facts.sides[winner].player == PLAYER_PERSON;
    const bool has_person_lost = bout->view.replay->facts.sides[1 - winner].player == PLAYER_PERSON;
    return has_person_lost && !has_person_won ? SOUND_DEFEAT : SOUND_VICTORY;
}

/* Takes the battle one command further, or else leaves it to a person or to the results. */
static void advance(Bout *bout, Game *game)
{
    const Battle *battle = bout_battle(bout);
    sound_play(game, battle_is_over(battle) ? sound_of_ending(bout) : SOUND_NONE);
    if (battle_is_over(battle) && bout->patron.settle != NULL) {
        screen_close(game);
        bout->patron.settle(bout->patron.context, game, bout->recorder);
    } else if (battle_is_over(battle)) {
        bout->has_shown_results = true;
        bout->view.cursor.kind = CURSOR_HIDDEN;
        results_open(game, bout->recorder, BOUT_AGAIN);
    } else if (bout->must_retreat && battle->active != NONE &&
               player_of(bout, battle->active) == PLAYER_PERSON && !battle_needs_computer(battle)) {
        bout->must_retreat = false;
        submit(bout, game, &(Command){.kind = COMMAND_RETREAT});
    } else if (bout->order_count > 0) {
        carry_out_order(bout, game);
    } else if (battle->active != NONE && bout_is_commanded(bout, battle->active) &&
               !battle_needs_computer(battle)) {
        bout_count_turn(bout);
        bout_await_orders(bout, game);
    } else {
        const Player player =
            battle->active != NONE ? player_of(bout, battle->active) : PLAYER_TACTICAL;
        const Command command =
            ai_decide_checked(player_ai(player), recorder_referee(bout->recorder));
        submit(bout, game, &command);
    }
}

static bool tick(void *state, Game *game)
{
    Bout *bout = state;
    View *view = &bout->view;
    const Spot pointed = view->cursor.spot;
    const int round = view->battle.round;
    const bool is_moving = spectator_tick(view, game, view->replay->event_count);
    view->is_hurried &= view->battle.round == round;
    if (bout->is_waiting && spot_distance(pointed, view->cursor.spot) > 0) {
        bout_replan(bout);
    }
    if (bout->is_waiting || bout->has_shown_results) {
        return is_moving;
    }
    if (view_has_reached(view, view->replay->event_count)) {
        advance(bout, game);
    }
    return true;
}

static void describe(const void *state, const Game *game, Ui *ui)
{
    const Bout *bout = state;
    const Vacancies vacancies = spectator_describe(&bout->view, ui);
    bout_describe_hint(bout, game_settings(game), ui);
    bout_describe_bar(bout, ui, vacancies);
    if (screen_top_type(game) == &BATTLE_SCREEN &&
        !(bout->is_waiting && card_describe_plan(ui, &bout->view, &bout->planner))) {
        spectator_describe_pointed(&bout->view, ui);
    }
}

/* Any key or click stops the computer playing for a person, or else hurries what is being shown. */
static bool intercept(void *state, Game *game, const Input *input)
{
    Bout *bout = state;
    if (input->kind != INPUT_POINTER_DOWN && (input->kind != INPUT_KEY || input->is_repeat)) {
        return false;
    }
    bout->uses_keyboard = input->kind == INPUT_KEY;
    bout->click_came_early = !bout->is_waiting;
    const CreatureId actor = bout->view.actor;
    if (bout->is_waiting || bout->has_shown_results) {
        return false;
    }
    if (bout->is_all_automatic || (actor != NONE && bout->is_automatic[actor])) {
        stop_auto_play(bout, game);
        return true;
    }
    bout->view.is_hurried = true;
    return false;
}

static const char *save(void *state)
{
    const Recorder *recorder = ((const Bout *)state)->recorder;
    return recorder_path(recorder)[0] != '\0' && recorder_trouble(recorder) == NULL
               ? NULL
               : "The battle could not be saved in full. What is not saved cannot be continued "
                 "or watched again.";
}

static void release(void *state)
{
    Bout *bout = state;
    view_release(&bout->view);
    recorder_free(bout->recorder);
}

/* Takes the recorder. A battle that is under way is shown as it now stands. */
static Bout *open_recorded(Game *game, Recorder *recorder, const Error *error)
{
    if (recorder == NULL) {
        dialog_failure(game, "The battle cannot be fought", error->message, NULL);
        return NULL;
    }
    Bout *bout = screen_push(game, &BATTLE_SCREEN);
    if (bout == NULL) {
        recorder_free(recorder);
        return NULL;
    }
    bout->recorder = recorder;
    bout->planner.catalogue = game_catalogue(game);
    bout->planner.who = NONE;
    view_open(&bout->view, recorder_replay(recorder), game_bounds(game));
    view_seek(&bout->view, bout->view.replay->event_count);
    camera_cut(&bout->view.camera);
    return bout;
}

static Bout *open_new(Game *game, Recorder *recorder, Error *error)
{
    char folder[PATH_SIZE];
    replay_folder(game_host(game)->save_folder, folder);
    Bout *bout = open_recorded(game, recorder, error);
    if (bout != NULL && !recorder_keep_in(recorder, folder, error)) {
        tell_trouble(bout, game, error->message);
    }
    return bout;
}

static ReplayFacts dated(const Game *game, ReplayFacts facts)
{
    game_host(game)->date(facts.date, sizeof facts.date);
    return facts;
}

void battle_screen_take_over(Game *game, const Replay *replay, int command_count, ReplayFacts facts)
{
    facts = dated(game, facts);
    Error error;
    open_new(game, recorder_take_over(replay, command_count, game_fresh_seed(game), &facts, &error),
             &error);
}

static void fight_again(const Bout *bout, Game *game)
{
    screen_close(game);
    battle_screen_take_over(game, bout->view.replay, 0, bout->view.replay->facts);
}

static void ask_to_retreat(const Bout *bout, Game *game)
{
    const char *text =
        bout->is_waiting
            ? "Your whole side gives up the field, and the battle is lost."
            : "At your next turn your whole side gives up the field, and the battle is lost.";
    dialog_confirm(game, (Question){"Retreat?", text, "Retreat", BOUT_RETREAT, 0});
}

static void act(void *state, Game *game, const Trigger *trigger)
{
    Bout *bout = state;
    const CreatureId pointed = view_pointed_creature(&bout->view);
    spectator_act(&bout->view, game, trigger);
    if (view_pointed_creature(&bout->view) != pointed) {
        bout->planner.intent.side_turns = 0;
    }
    if (trigger->action == BOUT_MENU && bout->has_shown_results) {
        results_open(game, bout->recorder, BOUT_AGAIN);
    } else if (trigger->action == BOUT_MENU) {
        bout_open_menu(game, bout);
    } else if (trigger->action == BOUT_AUTO_ALL) {
        bout->is_all_automatic = true;
        bout_stand_down(bout);
    } else if (trigger->action == BOUT_AUTO_OFF) {
        stop_auto_play(bout, game);
    } else if (trigger->action == BOUT_ASK_TO_RETREAT) {
        ask_to_retreat(bout, game);
    } else if (trigger->action == BOUT_RETREAT) {
        bout->must_retreat = true;
        bout_stand_down(bout);
    } else if (trigger->action == BOUT_LEAVE) {
        leaving_for_title(game);
    } else if (trigger->action == BOUT_AGAIN) {
        fight_again(bout, game);
    } else if (bout->is_waiting) {
        bout_give_order(bout, game, trigger);
    }
}

static const ScreenType BATTLE_SCREEN = {
    .name = "battle",
    .state_size = sizeof(Bout),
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
    facts = dated(game, facts);
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        army_name(&matchup->armies[side], facts.sides[side].name, sizeof facts.sides[side].name);
    }
    Error error;
    Setup *setup = matchup_setup(matchup, game_catalogue(game), false, &error);
    open_new(game, setup != NULL ? recorder_start(setup, seed, &facts, &error) : NULL, &error);
}

void battle_screen_resume(Game *game, const char *path)
{
    Error error;
    open_recorded(game, recorder_resume(path, &error), &error);
}

void battle_screen_open_for(Game *game, Recorder *recorder, Patron patron)
{
    Bout *bout = open_recorded(game, recorder, NULL);
    if (bout != NULL) {
        bout->patron = patron;
        bout_count_past_turns(bout);
    }
}
