#include "screens/replays/health_chart.h"
#include "screens/replays/theatre.h"
#include "store/replay_verify.h"
#include "support/battle_driver.h"
#include "support/recording.h"
#include "support/test.h"

static Game *open_theatre(const char *name, int command_count)
{
    Game *game = driver_start("theatre");
    theatre_open(game,
                 test_replay_file(name, "party", "2 troll, mage, wyvern", command_count).text);
    driver_ticks(game, 1);
    assert_screen(game, "theatre");
    return game;
}

static void assert_shows(const Theatre *theatre, int position)
{
    static Battle expected;
    replay_seek(theatre->replay, position, &expected);
    assert_int_equal(theatre->view.shown, position);
    assert_true(battle_equal(&theatre->view.battle, &expected));
}

TEST(it_plays_to_the_end_and_comes_to_rest)
{
    Game *game = open_theatre("whole.azr", TO_THE_END);
    const Theatre *theatre = screen_top_state(game);
    driver_click(game, "Fast");
    for (int i = 0; i < 100000 && game_is_moving(game); i++) {
        game_tick(game);
    }
    assert_false(game_is_moving(game));
    assert_shows(theatre, theatre->replay->event_count);
    assert_screen_sound(game);
    driver_click(game, "Replay");
    assert_true(theatre->view.shown < theatre->replay->commands[0].end);
    driver_stop(game);
}

TEST(it_pauses_and_steps_either_way)
{
    static const char *const STEPS[][2] = {
        [MARK_ACTION] = {"On an action", "Back an action"},
        [MARK_TURN] = {"On a turn", "Back a turn"},
        [MARK_ROUND] = {"On a round", "Back a round"},
    };
    Game *game = open_theatre("steps.azr", TO_THE_END);
    const Theatre *theatre = screen_top_state(game);
    driver_key(game, KEY_SPACE);
    const int paused = theatre->view.shown;
    driver_ticks(game, 200);
    assert_shows(theatre, paused);
    driver_click(game, "Instant");
    for (MarkKind kind = MARK_ACTION; kind <= MARK_ROUND; kind++) {
        const int *marks = theatre->replay->marks[kind].at;
        driver_key(game, KEY_HOME);
        assert_shows(theatre, 0);
        driver_click(game, STEPS[kind][0]);
        driver_click(game, STEPS[kind][0]);
        assert_shows(theatre, marks[1]);
        driver_click(game, STEPS[kind][1]);
        assert_shows(theatre, marks[0]);
    }
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(any_moment_can_be_scrubbed_to_and_inspected)
{
    Game *game = open_theatre("scrub.azr", TO_THE_END);
    const Theatre *theatre = screen_top_state(game);
    driver_key(game, KEY_END);
    driver_click(game, "Position");
    const int middle = theatre->view.shown;
    assert_between(middle, theatre->replay->event_count * 0.45,
                   theatre->replay->event_count * 0.55);
    assert_shows(theatre, middle);

    const Creature *actor = &theatre->view.battle.creatures[theatre->view.actor];
    char health[ID_SIZE];
    text_format(health, sizeof health, "%d / %d hp", actor->hp, actor->profile->max_hp);
    driver_click(game, "Inspect");
    assert_true(driver_sees(game, health));
    driver_key(game, KEY_ESCAPE);
    driver_key(game, KEY_HOME);
    driver_click(game, "Log");
    assert_screen(game, "log");
    assert_false(driver_sees(game, "Round"));
    driver_stop(game);
}

TEST(a_short_or_broken_file_says_so)
{
    Game *game = open_theatre("short.azr", 5);
    assert_true(driver_sees(game, "stops before"));
    theatre_open(game, scratch_file("broken.azr", "not a replay\n").text);
    assert_true(driver_sees(game, "cannot be played"));
    driver_stop(game);
}

static void assert_same_moment(const View *a, const View *b)
{
    assert_true(battle_equal(&a->battle, &b->battle));
    assert_int_equal(a->actor, b->actor);
    for (int back = 1; back <= int_min(a->chronicle.count, 5); back++) {
        assert_true(back <= b->chronicle.count);
        assert_string_equal(a->chronicle.lines[a->chronicle.count - back].text,
                            b->chronicle.lines[b->chronicle.count - back].text);
    }
}

TEST(seeking_to_any_n_equals_playing_n_steps_and_stepping_back_from_the_next)
{
    static View played;
    static View sought;
    const Box screen = {0, 0, LAYOUT_WIDTH, LAYOUT_HEIGHT};
    Recorder *recorder = test_recorder("7 troll, mage", "7 troll, wyvern", 1);
    test_play(recorder, TO_THE_END);
    const Replay *replay = recorder_replay(recorder);
    assert_true(replay->event_count > 2 * CREATURES_MAX);
    view_open(&played, replay, screen);
    played.tempo = TEMPO_FAST;
    for (int n = 0; n < replay->event_count; n++) {
        while (!view_has_reached(&played, n)) {
            view_tick(&played, n, screen);
        }
        view_open(&sought, replay, screen);
        view_seek(&sought, n);
        assert_same_moment(&played, &sought);
        view_seek(&sought, n + 1);
        view_seek(&sought, n);
        assert_same_moment(&played, &sought);
        view_release(&sought);
    }
    view_release(&played);
    recorder_free(recorder);
}

TEST(the_falls_the_chart_and_the_log_lead_to_their_moments)
{
    Game *game = open_theatre("falls.azr", TO_THE_END);
    const Theatre *theatre = screen_top_state(game);
    const Replay *replay = theatre->replay;
    const int *falls = replay->marks[MARK_FALL].at;
    for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
        const int *values = theatre->chart.lines[side].values;
        assert_int_equal(values[0], side_hit_points(&theatre->view.battle, side));
        assert_int_equal(values[CHART_POINTS - 1] > 0, (int)side == replay->last.winner);
    }
    driver_key(game, '8');
    driver_key(game, '8');
    assert_shows(theatre, falls[1]);
    driver_key(game, '7');
    assert_shows(theatre, falls[0]);
    driver_key(game, KEY_HOME);
    driver_click(game, "Fall");
    assert_int_equal(replay->events[theatre->view.shown - 1].kind, EVENT_STATUS);
    driver_click(game, "Chart");
    assert_between(theatre->view.shown, replay->event_count / 2.0 - 1,
                   replay->event_count / 2.0 + 1);

    driver_key(game, KEY_HOME);
    driver_click(game, "Instant");
    driver_click(game, "On a round");
    driver_click(game, "On an action");
    driver_click(game, "Log");
    assert_screen_sound(game);
    driver_click(game, "Round 1");
    assert_screen(game, "theatre");
    assert_shows(theatre, replay->marks[MARK_ROUND].at[0]);
    driver_stop(game);
}

TEST(taking_over_begins_a_new_battle_and_leaves_the_replay_alone)
{
    Game *game = open_theatre("taken.azr", TO_THE_END);
    char *before = test_read(scratch_path("taken.azr").text);
    const Theatre *theatre = screen_top_state(game);
    driver_key(game, KEY_END);
    assert_non_null(driver_find(game, "Take over")->disabled);
    driver_click(game, "Position");
    driver_click(game, "Take over");
    assert_screen_sound(game);
    const int position = theatre->view.shown;
    driver_click(game, "Lead the second side");
    assert_screen(game, "battle");
    const Recorder *recorder = driver_battle_screen(game)->recorder;
    const Replay *replay = recorder_replay(recorder);
    assert_int_equal(replay_position_after(replay, replay_commands_before(replay, position)),
                     position);
    assert_int_equal(replay->facts.sides[SIDE_FIRST].player, PLAYER_TACTICAL);
    assert_int_equal(replay->facts.sides[SIDE_SECOND].player, PLAYER_PERSON);
    driver_await(game);

    Verdict verdict;
    assert_true(replay_verify(recorder_path(recorder), test_catalogue(), &verdict, NULL));
    assert_true(verdict.is_resimulated && verdict.event_count >= position);
    assert_contains(verdict.facts.title, "(taken over)");
    char *after = test_read(scratch_path("taken.azr").text);
    assert_string_equal(after, before);
    free(before);
    free(after);
    driver_stop(game);
}

TEST(a_file_dropped_on_a_battle_is_watched_and_the_battle_waits)
{
    Game *game = driver_battle("dropped", "ogre", "troll");
    const int events = driver_battle_screen(game)->view.replay->event_count;
    const TestPath sent = test_replay_file("sent.azr", "ogre", "monkey", TO_THE_END);
    for (int drops = 0; drops < 2; drops++) {
        driver_send(game, (Input){.kind = INPUT_FILE_DROP, .text = sent.text});
        assert_screen(game, "theatre");
    }
    driver_click(game, "Back");
    assert_int_equal(driver_battle_screen(game)->view.replay->event_count, events);
    driver_stop(game);
}

TEST(at_the_instant_speed_it_waits_to_be_played)
{
    Game *game = driver_start("instant");
    preferences_set_tempo(game, TEMPO_INSTANT);
    theatre_open(game, test_replay_file("instant.azr", "troll", "ogre", TO_THE_END).text);
    driver_ticks(game, TICKS_PER_SECOND);
    const Theatre *theatre = screen_top_state(game);
    assert_shows(theatre, 0);
    driver_click(game, "Play");
    driver_ticks(game, theatre->replay->event_count);
    assert_shows(theatre, theatre->replay->event_count);
    driver_stop(game);
}

TEST(taking_over_at_the_start_of_a_round_or_a_turn_resumes_there)
{
    static const char *const STEPS[] = {"On a round", "On a turn"};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        Game *game = open_theatre("resumed.azr", TO_THE_END);
        const Theatre *theatre = screen_top_state(game);
        driver_key(game, KEY_SPACE);
        driver_click(game, "Instant");
        while (theatre->view.battle.round < 2) {
            driver_click(game, STEPS[i]);
            driver_ticks(game, 10);
        }
        const int position = theatre->view.shown;
        driver_click(game, "Take over");
        driver_click(game, "Lead both sides");
        assert_true(driver_battle_screen(game)->view.replay->event_count >= position);
        assert_int_equal(battle_screen_battle(driver_battle_screen(game))->round, 2);
        driver_stop(game);
    }
}
