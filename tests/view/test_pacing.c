/* What may be shown together, and what must wait. */
#include "screens/replays/theatre.h"
#include "support/battle_driver.h"
#include "support/recording.h"
#include "view/director.h"

enum {
    HERO,
    FRIEND,
    FIRST,
    SECOND,
    THIRD,
    EVENTS_MAX = 64,
    WOUND = 1,
};

static const Box SCREEN = {0, 0, LAYOUT_WIDTH, LAYOUT_HEIGHT};

static Replay *script;
static View view;
static Battle expected;
static int opening;           /* the position from which the script is watched */
static int began[EVENTS_MAX]; /* when each of its events did */
static int all_seen;

static int add(Event event)
{
    assert_true(script->event_count < EVENTS_MAX && replay_add_event(script, &event));
    return script->event_count - 1;
}

static void put(CreatureId who, int x, int y)
{
    opening = add((Event){EVENT_TELEPORTED, who, .teleported.to = square_at(x, y)}) + 1;
}

/* A column of two of a person's creatures, and next to it one of three of the computer's. */
static int open_script(void **state)
{
    (void)state;
    Recorder *recorder = test_recorder("2 knight", "3 thief", 1);
    script = replay_copy(recorder_replay(recorder), 0);
    recorder_free(recorder);
    put(HERO, 1, 1);
    put(FRIEND, 1, 3);
    put(FIRST, 2, 1);
    put(SECOND, 2, 3);
    put(THIRD, 2, 5);
    return 0;
}

static int close_script(void **state)
{
    (void)state;
    view_release(&view);
    replay_free(script);
    return 0;
}

static int turn(CreatureId who)
{
    return add((Event){.kind = EVENT_TURN_BEGAN, .who = who});
}

static int end_turn(CreatureId who, TurnEnd why)
{
    return add((Event){EVENT_TURN_ENDED, who, .turn_ended.why = why});
}

/* A turn of so many steps in a line. Returns the position of the first. */
static int walk(CreatureId who, int across, int down, int steps)
{
    const int first = turn(who) + 1;
    for (int i = 0; i < steps; i++) {
        const Square at = script->last.creatures[who].body.at;
        add((Event){EVENT_STEPPED, who, .stepped.to = square_at(at.x + across, at.y + down)});
    }
    return first;
}

/* The wound, if any, is the next event. */
static int strike(CreatureId who, CreatureId target, BlowResult result)
{
    const int blow =
        add((Event){EVENT_ATTACKED, who, .attacked = {.target = target, .result = result}});
    if (result == BLOW_HIT) {
        const int16_t hp = (int16_t)(script->last.creatures[target].hp - WOUND);
        add((Event){EVENT_HURT, target, .hurt = {.source = who, .amount = WOUND, .hp = hp}});
    }
    return blow;
}

static bool has_begun(int position)
{
    return position < view.shown || pacing_has_walked(&view.pacing, view.replay, position);
}

static void watch(void)
{
    view_open(&view, script, SCREEN);
    view_seek(&view, opening);
    memset(began, 0, sizeof began);
    while (!view_has_reached(&view, script->event_count)) {
        view_tick(&view, script->event_count, SCREEN);
        for (int at = opening; at < script->event_count; at++) {
            began[at] = began[at] == 0 && has_begun(at) ? view.clock : began[at];
        }
    }
    all_seen = view.clock;
    assert_true(battle_equal(&view.battle, &script->last));
}

static void foes_who_are_not_in_each_other_s_way_walk_together(void **state)
{
    (void)state;
    const int first = walk(FIRST, 1, 0, 4);
    const int second = walk(SECOND, 1, 0, 4);
    const int third = walk(THIRD, 1, 0, 4);
    watch();
    assert_between(began[second] - began[first], 1, WALK_MS);
    assert_between(began[third] - began[second], 1, WALK_MS);
    assert_true(all_seen - began[first] < 6 * WALK_MS);
}

static void nobody_enters_a_square_before_it_is_left(void **state)
{
    (void)state;
    walk(THIRD, 1, 0, 4);
    const int leaves = walk(SECOND, 1, 0, 1);
    const int follows = walk(FIRST, 0, 1, 2);
    watch();
    assert_true(began[follows] < began[leaves] + WALK_MS);
    assert_true(began[follows + 1] >= began[leaves] + WALK_MS);
}

static void nobody_stops_where_an_earlier_walker_has_yet_to_pass(void **state)
{
    (void)state;
    put(SECOND, 7, 2);
    const int passes = walk(FIRST, 1, 0, 6);
    const int stops = walk(SECOND, 0, -1, 1);
    watch();
    assert_true(began[stops] >= began[passes + 5] + WALK_MS);
}

static void two_diagonal_steps_do_not_cross(void **state)
{
    (void)state;
    put(SECOND, 3, 1);
    const int first = walk(FIRST, 1, 1, 1);
    const int second = walk(SECOND, -1, 1, 1);
    watch();
    assert_true(began[second] >= began[first] + WALK_MS);
}

static void a_blow_waits_for_its_striker_and_a_wound_for_its_blow(void **state)
{
    (void)state;
    put(FIRST, 6, 1);
    const int arrives = walk(FIRST, -1, 0, 4) + 3;
    const int blow = strike(FIRST, HERO, BLOW_HIT);
    const int other = walk(THIRD, 1, 0, 2);
    watch();
    assert_true(began[blow] >= began[arrives] + WALK_MS + IMPACT_MS);
    assert_int_equal(began[blow + 1], began[blow]);
    assert_true(began[other + 1] < began[blow]);
}

static void one_who_is_struck_stays_until_then(void **state)
{
    (void)state;
    walk(THIRD, 1, 0, 4);
    turn(FIRST);
    const int blow = strike(HERO, FIRST, BLOW_MISSED);
    const int leaves = walk(FIRST, 1, 0, 1);
    watch();
    assert_true(began[leaves] > began[blow]);
}

static int shoot(CreatureId who, CreatureId target)
{
    turn(who);
    const int shot = strike(who, target, BLOW_HIT);
    script->events[shot].attacked.is_ranged = true;
    return shot;
}

static void missiles_fly_together_and_land_one_by_one(void **state)
{
    (void)state;
    put(FIRST, 12, 1);
    put(SECOND, 12, 3);
    const int first = shoot(FIRST, HERO);
    const int second = shoot(SECOND, HERO);
    const int third = shoot(THIRD, FRIEND);
    watch();
    const int wind_up = director_wind_up_time(&script->last, &script->events[second]);
    assert_between(began[second] - began[first], IMPACT_MS, wind_up / 2.0);
    assert_true(began[third] - began[second] >= IMPACT_MS);
    for (int i = 0; i < view.animation.flare_count; i++) {
        const Flare *flare = &view.animation.flares[i];
        if (flare->kind == FLARE_MISSILE && flare->from.y == spot_of_square(square_at(12, 3)).y) {
            assert_between(began[second + 1] - flare->began - flare->lasts, 0, view.tick_length);
            return;
        }
    }
    fail_msg("nothing flew");
}

static void nobody_strikes_before_being_struck(void **state)
{
    (void)state;
    turn(FIRST);
    const int guard = strike(HERO, FIRST, BLOW_MISSED);
    const int answer = strike(FIRST, HERO, BLOW_MISSED);
    watch();
    assert_true(began[answer] >= began[guard] + IMPACT_MS);
}

static void guarding_and_waiting_take_no_time(void **state)
{
    (void)state;
    turn(FIRST);
    const int first = end_turn(FIRST, TURN_GUARDING);
    turn(SECOND);
    add((Event){.kind = EVENT_DELAYED, .who = SECOND});
    turn(THIRD);
    end_turn(THIRD, TURN_GUARDING);
    watch();
    assert_int_equal(all_seen, began[first]);
}

static void the_two_sides_never_move_together(void **state)
{
    (void)state;
    const int own = walk(HERO, 0, 1, 1);
    const int foe = walk(THIRD, 1, 0, 1);
    watch();
    assert_true(began[foe] >= began[own] + WALK_MS);
}

static void a_hero_s_fall_a_lost_turn_and_a_lost_spell_are_shown_alone(void **state)
{
    (void)state;
    turn(FIRST);
    const Event alone[] = {
        {EVENT_STATUS, HERO, .status.status = STATUS_DEAD},
        {EVENT_TURN_ENDED, FRIEND, .turn_ended.why = TURN_LOST},
        {EVENT_SPELL_LOST, FIRST, .spell_lost.why = LOSS_HURT},
    };
    int places[COUNT_OF(alone)];
    for (int i = 0; i < COUNT_OF(alone); i++) {
        walk(SECOND, 1, 0, 1);
        places[i] = add(alone[i]);
        walk(THIRD, 1, 0, 1);
    }
    watch();
    for (int i = 0; i < COUNT_OF(alone); i++) {
        assert_true(began[places[i]] >= began[places[i] - 1] + WALK_MS);
        assert_true(began[places[i] + 2] >= began[places[i]] + 2 * WALK_MS);
    }
}

static void assert_figures_are_apart(void)
{
    Spot centres[CREATURES_MAX];
    for (int who = 0; who < view.battle.creature_count; who++) {
        const Creature *creature = &view.battle.creatures[who];
        centres[who] =
            animation_posture(&view.animation, &view.battle, (CreatureId)who, (float)view.clock)
                .centre;
        for (int other = 0; other < who && creature_stands(creature); other++) {
            assert_true(!creature_stands(&view.battle.creatures[other]) ||
                        spot_distance(centres[who], centres[other]) > 0.5F);
        }
    }
}

/* Only their places may be ahead of the log, and not those of a blow's two parties. */
static void assert_in_step_with_the_log(void)
{
    replay_seek(view.replay, view.shown, &expected);
    for (int who = 0; who < expected.creature_count; who++) {
        assert_int_equal(view.battle.creatures[who].hp, expected.creatures[who].hp);
    }
    for (int i = 0; i < view.pacing.aloft_count; i++) {
        const Event *blow = &view.replay->events[view.pacing.aloft[i].position];
        const CreatureId both[] = {blow->who, blow->attacked.target};
        assert_true(view.pacing.aloft[i].lands_at > view.clock);
        replay_seek(view.replay, view.pacing.aloft[i].position, &expected);
        for (int party = 0; party < COUNT_OF(both); party++) {
            assert_true(square_equal(view.battle.creatures[both[party]].body.at,
                                     expected.creatures[both[party]].body.at));
        }
    }
    if (view.pacing.furthest <= view.shown) {
        assert_true(battle_equal(&view.battle, &expected));
    }
}

static void whole_battles_stay_true_at_every_tick(void **state)
{
    (void)state;
    static const char *const MAPS[] = {"open", "pillared-hall", "heron-ford"};
    for (int seed = 0; seed < COUNT_OF(MAPS); seed++) {
        const Matchup matchup = test_matchup("party", "8 thief, 2 troll, 3 worg, mage", MAPS[seed]);
        Recorder *recorder = test_recorder_on(&matchup, (uint64_t)seed);
        test_play(recorder, TO_THE_END);
        const Replay *replay = recorder_replay(recorder);
        view_open(&view, replay, SCREEN);
        view.tempo = seed == 0 ? TEMPO_USUAL : TEMPO_FAST;
        int ticks_ahead = 0;
        while (!view_has_reached(&view, replay->event_count)) {
            view_tick(&view, replay->event_count, SCREEN);
            assert_figures_are_apart();
            assert_in_step_with_the_log();
            ticks_ahead += view.pacing.furthest > view.shown;
        }
        assert_true(ticks_ahead > 0);
        assert_true(battle_equal(&view.battle, &replay->last));
        view_release(&view);
        recorder_free(recorder);
    }
}

static void tick_until_some_are_ahead(Game *game, const View *shown)
{
    while (shown->pacing.furthest <= shown->shown) {
        assert_true(shown->shown < shown->replay->event_count);
        game_tick(game);
    }
}

static void the_theatre_pauses_and_steps_to_exact_moments(void **state)
{
    (void)state;
    Game *game = driver_start("theatre");
    theatre_open(game, test_replay_file("crowd.azr", "party", "12 thief", TO_THE_END).text);
    const View *shown = &((const Theatre *)screen_top_state(game))->view;
    for (const char *key = " 234"; *key != '\0'; key++) {
        tick_until_some_are_ahead(game, shown);
        driver_key(game, (Key)*key);
        driver_ticks(game, 3 * TICKS_PER_SECOND);
        replay_seek(shown->replay, shown->shown, &expected);
        assert_true(battle_equal(&shown->battle, &expected));
        driver_key(game, KEY_SPACE);
    }
    driver_stop(game);
}

static void the_computer_thinks_ahead_for_its_own_side_alone(void **state)
{
    (void)state;
    Game *game = driver_start("ahead");
    const Matchup matchup = test_matchup("4 knight", "12 thief", "open");
    battle_screen_open(game, &matchup, 1,
                       (ReplayFacts){.sides[SIDE_SECOND].player = PLAYER_TACTICAL});
    driver_await(game);
    driver_key(game, 'a');
    const BattleScreen *screen = driver_battle_screen(game);
    const Replay *replay = screen->view.replay;
    const Battle *battle = battle_screen_battle(screen);
    int commands_ahead = 0;
    while (battle->round < 4 && !battle_is_over(battle)) {
        const bool is_own =
            battle->creatures[battle->active].side == SIDE_FIRST && !battle_needs_computer(battle);
        const int commands = replay->command_count;
        const int events = replay->event_count;
        game_tick(game);
        const bool is_ahead = replay->command_count > commands && screen->view.shown < events;
        assert_true(replay->command_count <= commands + 1);
        assert_false(is_ahead && is_own);
        commands_ahead += is_ahead;
    }
    assert_true(commands_ahead > 0);
    driver_stop(game);
}

/* Passes every turn of a few rounds against a crowd of archers, and returns the longest tick. */
static int longest_tick_among(const char *foes, Tempo tempo, bool is_automatic)
{
    Game *game = driver_start("haste");
    preferences_set_tempo(game, tempo);
    const Matchup matchup = test_matchup("tyranthraxus", foes, "open");
    battle_screen_open(game, &matchup, 1,
                       (ReplayFacts){.sides[SIDE_SECOND].player = PLAYER_TACTICAL});
    BattleScreen *screen = driver_battle_screen(game);
    screen->is_all_automatic = is_automatic;
    int longest = 0;
    while (screen->view.battle.round < 3 && !screen->has_shown_results) {
        if (screen->is_waiting) {
            driver_key(game, KEY_SPACE);
        }
        game_tick(game);
        longest = int_max(longest, screen->view.tick_length);
    }
    driver_stop(game);
    return longest;
}

static void only_a_long_wait_at_normal_speed_is_hastened(void **state)
{
    (void)state;
    static const char CROWD[] = "30 red-plume-3-16";
    const int usual = longest_tick_among("thief", TEMPO_USUAL, false);
    assert_between(longest_tick_among(CROWD, TEMPO_USUAL, false), usual + 1,
                   longest_tick_among("thief", TEMPO_FAST, false));
    assert_int_equal(longest_tick_among(CROWD, TEMPO_USUAL, true), usual);
    assert_true(longest_tick_among(CROWD, TEMPO_SLOW, false) < usual);
}

#define SCRIPTED(test) cmocka_unit_test_setup_teardown(test, open_script, close_script)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRIPTED(foes_who_are_not_in_each_other_s_way_walk_together),
        SCRIPTED(nobody_enters_a_square_before_it_is_left),
        SCRIPTED(nobody_stops_where_an_earlier_walker_has_yet_to_pass),
        SCRIPTED(two_diagonal_steps_do_not_cross),
        SCRIPTED(a_blow_waits_for_its_striker_and_a_wound_for_its_blow),
        SCRIPTED(one_who_is_struck_stays_until_then),
        SCRIPTED(missiles_fly_together_and_land_one_by_one),
        SCRIPTED(nobody_strikes_before_being_struck),
        SCRIPTED(guarding_and_waiting_take_no_time),
        SCRIPTED(the_two_sides_never_move_together),
        SCRIPTED(a_hero_s_fall_a_lost_turn_and_a_lost_spell_are_shown_alone),
        cmocka_unit_test(whole_battles_stay_true_at_every_tick),
        cmocka_unit_test(the_theatre_pauses_and_steps_to_exact_moments),
        cmocka_unit_test(the_computer_thinks_ahead_for_its_own_side_alone),
        cmocka_unit_test(only_a_long_wait_at_normal_speed_is_hastened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
