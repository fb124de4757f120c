#include "game/dialog.h"
#include "support/bench.h"

/* Two seconds of play, with a key every sixth of a second, which every rate has a frame for. */
static Bench play_at(int frames_per_second)
{
    static const Key KEYS[] = {KEY_TAB, KEY_ENTER, 'n', KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_RIGHT};
    Bench *bench = bench_start();
    int64_t before = 0;
    for (int frame = 0; frame < 2 * frames_per_second; frame++) {
        if (frame % (frames_per_second / 6) == 0) {
            const Key key = KEYS[frame / (frames_per_second / 6) % COUNT_OF(KEYS)];
            game_queue(bench->game, &(Input){.kind = INPUT_KEY, .key = key});
        }
        const int64_t now = (int64_t)(frame + 1) * MICROSECONDS_PER_SECOND / frames_per_second + 1;
        game_advance(bench->game, now - before);
        before = now;
    }
    const Bench outcome = *bench;
    driver_stop(bench->game);
    return outcome;
}

static void test_the_state_is_the_same_at_any_frame_rate(void **state)
{
    (void)state;
    const Bench sixty = play_at(60);
    assert_int_equal(sixty.ticks, 2 * TICKS_PER_SECOND);
    assert_true(sixty.activation_count > 2);
    const int others[] = {30, 144};
    for (int i = 0; i < COUNT_OF(others); i++) {
        const Bench other = play_at(others[i]);
        assert_int_equal(other.ticks, sixty.ticks);
        assert_int_equal(other.history, sixty.history);
    }
}

static void test_input_waits_for_a_tick_and_a_stall_is_not_caught_up(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    game_queue(game, &(Input){.kind = INPUT_KEY, .key = 'n'});
    assert_int_equal(game_advance(game, MICROSECONDS_PER_SECOND / 120), 0);
    assert_int_equal(bench->activation_count, 0);
    assert_between(game_between_ticks(game), 0.49, 0.51);
    assert_int_equal(game_advance(game, 60LL * MICROSECONDS_PER_SECOND), TICKS_PER_SECOND / 4);
    assert_int_equal(bench->activation_count, 1);
}

static void test_escape_goes_back_as_far_as_the_title_and_quit_quits(void **state)
{
    (void)state;
    Game *game = bench_start()->game;
    driver_key(game, KEY_ESCAPE);
    driver_key(game, KEY_ESCAPE);
    assert_screen(game, "title");
    assert_screen_sound(game);
    assert_false(game_has_quit(game));
    driver_click(game, "Quit");
    assert_true(game_has_quit(game));
    driver_stop(game);
}

static void test_f1_lists_the_keys_of_the_screen(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_key(game, KEY_F1);
    assert_screen(game, "keys");
    assert_screen_sound(game);
    assert_true(driver_sees(game, "North west"));
    assert_true(driver_sees(game, "Zoom the canvas"));
    assert_false(driver_sees(game, "North east"));
    driver_key(game, 'n');
    driver_key(game, KEY_F1);
    assert_screen(game, "bench");
    assert_int_equal(bench->activation_count, 0);
}

static void test_a_question_answers_only_when_agreed_to(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    const Question question = {"Delete it?", "It cannot be undone.", "Delete", BENCH_ROW, 7};
    dialog_confirm(game, question);
    assert_screen_sound(game);
    driver_key(game, KEY_ESCAPE);
    assert_int_equal(bench->activation_count, 0);
    dialog_confirm(game, question);
    driver_click(game, "Delete");
    assert_screen(game, "bench");
    assert_int_equal(bench->last.action, BENCH_ROW);
    assert_int_equal(bench->last.argument, 7);
}

static void test_a_prompt_refuses_a_blank_and_trims_its_answer(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    dialog_prompt(game, (Question){"Rename", "To what?", "Keep", BENCH_NAME, 0}, "Old", 20);
    assert_screen_sound(game);
    driver_type(game, "  ");
    driver_key(game, KEY_ENTER);
    assert_screen(game, "dialog");
    driver_type(game, "New ");
    driver_key(game, KEY_ENTER);
    assert_string_equal(bench->name, "New");
}

static void test_a_failure_is_told_as_a_sentence_with_file_names_intact(void **state)
{
    static const char *const reasons[][2] = {
        {"the disk is full", "The disk is full.\n\nTry again."},
        {"party.json: it is damaged", "party.json: it is damaged.\n"},
        {"cannot write saves/party", "Cannot write saves/party\n"},
        {"no such mod; did you mean mire?", "No such mod; did you mean mire?\n"},
        {"It has a full stop.", "It has a full stop.\n"},
    };
    Game *game = ((Bench *)*state)->game;
    for (int i = 0; i < COUNT_OF(reasons); i++) {
        dialog_failure(game, "Not done", reasons[i][0], "Try again.");
        assert_screen_sound(game);
        assert_true(driver_sees(game, reasons[i][1]));
        driver_key(game, KEY_ENTER);
    }
}

static void test_a_full_stack_refuses_another_screen(void **state)
{
    Game *game = ((Bench *)*state)->game;
    for (int i = 0; i < 100; i++) {
        dialog_message(game, "Again", "And again.");
    }
    assert_true(driver_sees(game, "no room"));
    screen_close_all(game);
    assert_screen(game, "title");
}

static void test_fresh_seeds_differ(void **state)
{
    Game *game = ((Bench *)*state)->game;
    const uint64_t first = game_fresh_seed(game);
    assert_int_not_equal(game_fresh_seed(game), first);
}

static void test_bad_data_is_a_message_and_not_an_exit(void **state)
{
    (void)state;
    scratch_file("broken/data/monsters.tsv", "id\tcolour\ntroll\tgreen\n");
    Game *game = driver_start_at(scratch_path("broken").text, "saves");
    assert_null(game_catalogue(game));
    assert_screen(game, "dialog");
    assert_screen_sound(game);
    assert_true(driver_sees(game, "monsters.tsv"));
    driver_key(game, KEY_ENTER);
    assert_screen(game, "title");
    assert_false(game_has_quit(game));
    driver_stop(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_state_is_the_same_at_any_frame_rate),
        bench_test(test_input_waits_for_a_tick_and_a_stall_is_not_caught_up),
        cmocka_unit_test(test_escape_goes_back_as_far_as_the_title_and_quit_quits),
        bench_test(test_f1_lists_the_keys_of_the_screen),
        bench_test(test_a_question_answers_only_when_agreed_to),
        bench_test(test_a_prompt_refuses_a_blank_and_trims_its_answer),
        bench_test(test_a_failure_is_told_as_a_sentence_with_file_names_intact),
        bench_test(test_a_full_stack_refuses_another_screen),
        bench_test(test_fresh_seeds_differ),
        cmocka_unit_test(test_bad_data_is_a_message_and_not_an_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
