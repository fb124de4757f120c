#include "support/bench.h"

static void test_editing_goes_by_whole_characters(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_click(game, "Name");
    driver_type(game, "Zoë王😀");
    driver_key(game, KEY_BACKSPACE);
    assert_string_equal(bench->name, "Zoë王");
    driver_key(game, KEY_LEFT);
    driver_key(game, KEY_LEFT);
    driver_key(game, KEY_DELETE);
    driver_type(game, "я");
    assert_string_equal(bench->name, "Zoя王");
    driver_key(game, KEY_HOME);
    driver_key(game, KEY_BACKSPACE);
    driver_type(game, "¡");
    assert_string_equal(bench->name, "¡Zoя王");
}

static void test_a_letter_and_its_accents_are_edited_as_one(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_click(game, "Name");
    driver_type(game, "O\u0308le\u0301🇫🇷");
    driver_key(game, KEY_BACKSPACE);
    assert_string_equal(bench->name, "O\u0308le\u0301");
    driver_key(game, KEY_LEFT);
    driver_type(game, "i");
    driver_key(game, KEY_RIGHT);
    driver_key(game, KEY_BACKSPACE);
    assert_string_equal(bench->name, "O\u0308li");
    driver_key(game, KEY_HOME);
    driver_key(game, KEY_DELETE);
    assert_string_equal(bench->name, "li");
}

static void test_a_paste_loses_controls_and_broken_bytes_and_stops_at_the_limit(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_click(game, "Name");
    driver_type(game, "a\n\033\xff\tбвгдежзийк");
    assert_string_equal(bench->name, "aбвгдежз");
}

static void test_typing_replaces_the_text_that_was_there_on_arrival(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    text_copy(bench->name, sizeof bench->name, "Ysmay");
    driver_focus(game, "Name");
    driver_type(game, "O");
    driver_type(game, "r");
    assert_string_equal(bench->name, "Or");
    driver_key(game, KEY_CTRL | 'a');
    driver_key(game, KEY_DELETE);
    assert_string_equal(bench->name, "");
}

static void test_a_second_click_places_the_caret(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    text_copy(bench->name, sizeof bench->name, "may");
    driver_click(game, "Name");
    driver_click_at(game, (Point){22, 160}, MOUSE_LEFT);
    driver_type(game, "Ys");
    assert_string_equal(bench->name, "Ysmay");
}

static void test_letters_are_not_hot_keys_while_typing(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_type(game, "lost");
    driver_click(game, "Name");
    driver_key(game, 'n');
    assert_int_equal(bench->activation_count, 0);
    driver_key(game, KEY_ENTER);
    assert_int_equal(bench->last.argument, BENCH_SOUTH_WEST);
}

static void test_composed_text_counts_only_once_committed(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_click(game, "Name");
    driver_send(game, (Input){.kind = INPUT_COMPOSITION, .text = "wang"});
    driver_key(game, KEY_ENTER);
    assert_int_equal(bench->activation_count, 0);
    driver_type(game, "王");
    assert_string_equal(bench->name, "王");
}

static void test_the_caret_survives_the_screen_changing_the_text(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_click(game, "Name");
    driver_type(game, "abc");
    text_copy(bench->name, sizeof bench->name, "яя");
    driver_type(game, "!");
    assert_string_equal(bench->name, "яя!");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        bench_test(test_editing_goes_by_whole_characters),
        bench_test(test_a_letter_and_its_accents_are_edited_as_one),
        bench_test(test_a_paste_loses_controls_and_broken_bytes_and_stops_at_the_limit),
        bench_test(test_typing_replaces_the_text_that_was_there_on_arrival),
        bench_test(test_a_second_click_places_the_caret),
        bench_test(test_letters_are_not_hot_keys_while_typing),
        bench_test(test_composed_text_counts_only_once_committed),
        bench_test(test_the_caret_survives_the_screen_changing_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
