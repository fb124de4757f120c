#include "game/stack.h"
#include "support/bench.h"
#include "ui/state.h"

static void assert_last(const Bench *bench, int action, int argument)
{
    assert_int_equal(bench->last.action, action);
    assert_int_equal(bench->last.argument, argument);
}

static Point centre_of(Game *game, const char *name)
{
    return box_centre(driver_find(game, name)->box);
}

static void test_click_hot_key_and_enter_send_the_same_action(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_click(game, "North west");
    assert_last(bench, BENCH_PRESS, BENCH_NORTH_WEST);
    driver_key(game, 'n');
    assert_last(bench, BENCH_PRESS, BENCH_NORTH_WEST);
    assert_int_equal(bench->activation_count, 2);
    driver_focus(game, "North west");
    driver_key(game, KEY_ENTER);
    assert_last(bench, BENCH_PRESS, BENCH_NORTH_WEST);
    assert_true(bench->last.by_keyboard);
}

static void test_enter_goes_to_its_button_until_the_focus_shows(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_click(game, "North east");
    driver_key(game, KEY_ENTER);
    assert_last(bench, BENCH_PRESS, BENCH_SOUTH_WEST);
    driver_key(game, KEY_LEFT);
    driver_key(game, KEY_ENTER);
    assert_last(bench, BENCH_PRESS, BENCH_NORTH_WEST);
}

static void test_a_held_key_and_a_click_that_slides_off_do_nothing(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_send(game, (Input){.kind = INPUT_KEY, .key = 'n', .is_repeat = true});
    driver_drag(game, centre_of(game, "North west"), centre_of(game, "North east"));
    assert_int_equal(bench->activation_count, 0);
}

static void test_a_disabled_button_gives_its_reason(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_key(game, 'l');
    assert_true(driver_sees(game, "It needs a key"));
    driver_ticks(game, 4 * TICKS_PER_SECOND);
    assert_false(driver_sees(game, "It needs a key"));
    driver_click(game, "Locked");
    assert_true(driver_sees(game, "It needs a key"));
    assert_int_equal(bench->activation_count, 0);
}

static void test_right_click_and_i_inspect(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_click_at(game, centre_of(game, "North west"), MOUSE_RIGHT);
    assert_last(bench, BENCH_INSPECT, BENCH_NORTH_WEST);
    driver_focus(game, "North west");
    bench->last = (Activation){0};
    driver_key(game, 'i');
    assert_last(bench, BENCH_INSPECT, BENCH_NORTH_WEST);
}

static void test_arrows_move_the_focus_across_the_screen(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_focus(game, "North west");
    const Key route[] = {KEY_DOWN, KEY_RIGHT, KEY_UP, KEY_UP, KEY_ENTER};
    for (int i = 0; i < COUNT_OF(route); i++) {
        driver_key(game, route[i]);
    }
    assert_last(bench, BENCH_PRESS, BENCH_NORTH_EAST);
}

static void test_a_tooltip_follows_hover_and_focus_after_a_pause(void **state)
{
    Game *game = ((Bench *)*state)->game;
    driver_hover_at(game, centre_of(game, "North east"));
    assert_false(driver_sees(game, "sunrise"));
    assert_true(game_is_moving(game));
    driver_ticks(game, TOOLTIP_DELAY_TICKS);
    assert_true(driver_sees(game, "sunrise"));
    assert_false(game_is_moving(game));

    driver_hover_at(game, (Point){500, 700});
    assert_false(driver_sees(game, "sunrise"));
    driver_focus(game, "North east");
    driver_ticks(game, TOOLTIP_DELAY_TICKS);
    assert_true(driver_sees(game, "sunrise"));
}

static void test_a_slider_follows_drags_and_arrows_within_its_range(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_click(game, "Slider");
    assert_int_equal(bench->slider, BENCH_SLIDER_LIMIT / 2);
    driver_drag(game, centre_of(game, "Slider"), (Point){5000, 0});
    driver_key(game, KEY_RIGHT);
    assert_int_equal(bench->slider, BENCH_SLIDER_LIMIT);
    driver_key(game, KEY_LEFT);
    assert_int_equal(bench->slider, BENCH_SLIDER_LIMIT - 1);
}

static void test_the_keyboard_reaches_every_row_of_a_list(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_focus(game, "Row 0");
    for (int row = 1; row < BENCH_ROWS; row++) {
        driver_key(game, KEY_DOWN);
        assert_int_equal(bench->highlighted, row);
    }
    driver_key(game, KEY_PAGE_UP);
    assert_int_equal(bench->highlighted, BENCH_ROWS - 1 - BENCH_ROWS_IN_VIEW);
    driver_key(game, KEY_HOME);
    assert_int_equal(bench->highlighted, 0);
    driver_key(game, KEY_END);
    driver_key(game, KEY_ENTER);
    assert_last(bench, BENCH_ROW, BENCH_ROWS - 1);
}

static void test_tab_passes_through_a_list_without_changing_the_choice(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_focus(game, "Row 4");
    driver_focus(game, "Slider");
    driver_key(game, KEY_TAB);
    driver_key(game, KEY_TAB);
    driver_key(game, KEY_UP);
    assert_int_equal(bench->last.gesture, GESTURE_ARROW);
    assert_int_equal(bench->highlighted, 4);
}

static void test_the_wheel_and_the_bar_scroll_a_list(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_hover_at(game, centre_of(game, "Row 1"));
    driver_send(game, (Input){.kind = INPUT_WHEEL, .notches = -1});
    assert_null(driver_find(game, "Row 2"));
    assert_non_null(driver_find(game, "Row 3"));
    driver_drag(game, (Point){415, 270}, (Point){415, 719});
    assert_non_null(driver_find(game, "Row 49"));
    assert_int_equal(bench->activation_count, 0);
}

static void test_a_list_shows_the_chosen_row_and_follows_its_end(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    bench->highlighted = 30;
    assert_non_null(driver_find(game, "Row 30"));
    bench->follows_end = true;
    bench->row_count = 60;
    assert_null(driver_find(game, "Row 59"));
    driver_key(game, KEY_END);
    bench->row_count = 70;
    assert_non_null(driver_find(game, "Row 69"));
    bench->row_count = 2;
    assert_non_null(driver_find(game, "Row 0"));
}

static void test_a_canvas_hears_every_gesture(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_hover_at(game, (Point){700, 100});
    assert_int_equal(bench->last.gesture, GESTURE_HOVER);
    driver_send(game, (Input){.kind = INPUT_WHEEL, .notches = 2});
    assert_int_equal(bench->last.gesture, GESTURE_WHEEL);
    assert_int_equal(bench->last.value, 2);
    driver_click_at(game, (Point){710, 120}, MOUSE_LEFT);
    assert_int_equal(bench->last.gesture, GESTURE_PRESS);
    assert_int_equal(bench->last.point.x, 710);
    driver_click_at(game, (Point){710, 120}, MOUSE_RIGHT);
    assert_int_equal(bench->last.gesture, GESTURE_INSPECT);
    driver_drag(game, (Point){700, 100}, (Point){740, 90});
    assert_int_equal(bench->last.gesture, GESTURE_DRAG);
    assert_int_equal(bench->last.delta.x, 40);
    driver_click(game, "Panel");
    assert_int_equal(bench->last.gesture, GESTURE_LEAVE);
}

static void test_a_canvas_keeps_the_arrows_after_a_click_on_a_button(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    driver_click(game, "Canvas");
    driver_click(game, "North west");
    driver_key(game, KEY_UP);
    assert_int_equal(bench->last.gesture, GESTURE_ARROW);
    assert_int_equal(bench->last.delta.y, -1);
}

static void describe_faults(Ui *ui)
{
    ui_button(ui, (Box){380, 20, 100, 30}, "Astride", KEY_NONE, BENCH_PRESS);
    ui_button(ui, (Box){1200, 660, 120, 30}, "Outside", 'n', BENCH_ROW);
    ui_label(ui, (Box){20, 600, 30, 20}, STYLE(TEXT_14, PLAIN, LEFT), "Far too long");
    ui_button(ui, (Box){100, 650, 100, 30}, "Buried", KEY_NONE, BENCH_PRESS);
    ui_add(ui, WIDGET_PANEL, (Box){90, 640, 120, 50});
}

static void test_the_walk_finds_each_kind_of_fault(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    assert_screen_sound(game);
    bench->describe_more = describe_faults;
    char report[1024];
    assert_int_equal(walk_faults(game, report, sizeof report), 5);
    assert_contains(report, "overlaps \"North east\"");
    assert_contains(report, "is off the screen");
    assert_contains(report, "has the same key as \"North west\"");
    assert_contains(report, "is cut short");
    assert_contains(report, "cannot be clicked");
}

static void describe_too_many(Ui *ui)
{
    for (int i = 0; i < WIDGETS_MAX; i++) {
        ui_add(ui, WIDGET_RULE, (Box){0, 0, 1, 1});
    }
}

static void test_too_many_widgets_are_dropped_and_reported(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    bench->describe_more = describe_too_many;
    char report[1024];
    assert_int_equal(walk_faults(game, report, sizeof report), 1);
    assert_contains(report, "too many widgets");
}

static void describe_cut_name(Ui *ui)
{
    const Box row = {20, 660, 120, 40};
    ui_choice(ui, WIDGET_ROW, row, BENCH_PRESS, BENCH_ROWS, false)->name = "Narrow";
    ui_label(ui, row, STYLE(TEXT_14, PLAIN, LEFT), "A name that is far too long")->may_cut = true;
}

static void test_a_name_that_is_cut_short_shows_whole_on_focus(void **state)
{
    Bench *bench = *state;
    bench->describe_more = describe_cut_name;
    driver_focus(bench->game, "Narrow");
    driver_ticks(bench->game, TICKS_PER_SECOND);
    const Ui *ui = &stack_top(bench->game)->ui;
    const Widget *note = &ui->widgets[ui->count - 1];
    assert_true(ui->count > ui->own_count);
    assert_string_equal(note->label, "A name that is far too long");
    assert_false(box_overlaps(note->box, driver_find(bench->game, "Narrow")->box));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        bench_test(test_a_name_that_is_cut_short_shows_whole_on_focus),
        bench_test(test_click_hot_key_and_enter_send_the_same_action),
        bench_test(test_enter_goes_to_its_button_until_the_focus_shows),
        bench_test(test_a_held_key_and_a_click_that_slides_off_do_nothing),
        bench_test(test_a_disabled_button_gives_its_reason),
        bench_test(test_right_click_and_i_inspect),
        bench_test(test_arrows_move_the_focus_across_the_screen),
        bench_test(test_a_tooltip_follows_hover_and_focus_after_a_pause),
        bench_test(test_a_slider_follows_drags_and_arrows_within_its_range),
        bench_test(test_the_keyboard_reaches_every_row_of_a_list),
        bench_test(test_tab_passes_through_a_list_without_changing_the_choice),
        bench_test(test_the_wheel_and_the_bar_scroll_a_list),
        bench_test(test_a_list_shows_the_chosen_row_and_follows_its_end),
        bench_test(test_a_canvas_hears_every_gesture),
        bench_test(test_a_canvas_keeps_the_arrows_after_a_click_on_a_button),
        bench_test(test_the_walk_finds_each_kind_of_fault),
        bench_test(test_too_many_widgets_are_dropped_and_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
