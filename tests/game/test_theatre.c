#include "game/combat/theatre.h"
#include "support/driver.h"
#include "support/recording.h"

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

static void it_plays_to_the_end_and_comes_to_rest(void **state)
{
    (void)state;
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

static void it_pauses_and_steps_either_way(void **state)
{
    (void)state;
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

static void any_moment_can_be_scrubbed_to_and_inspected(void **state)
{
    (void)state;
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

static void a_short_or_broken_file_says_so(void **state)
{
    (void)state;
    Game *game = open_theatre("short.azr", 5);
    assert_true(driver_sees(game, "stops before"));
    theatre_open(game, scratch_file("broken.azr", "not a replay\n").text);
    assert_true(driver_sees(game, "cannot be played"));
    driver_stop(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_to_the_end_and_comes_to_rest),
        cmocka_unit_test(it_pauses_and_steps_either_way),
        cmocka_unit_test(any_moment_can_be_scrubbed_to_and_inspected),
        cmocka_unit_test(a_short_or_broken_file_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
