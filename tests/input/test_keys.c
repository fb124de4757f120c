#include "input/events.h"
#include "input/keys.h"
#include "support/bench.h"

static Key key_of(SDL_Scancode place, SDL_Keycode code, Uint16 modifiers)
{
    return keys_translate((SDL_Keysym){.scancode = place, .sym = code, .mod = modifiers});
}

static void test_french_letters_go_by_label_and_digits_by_place(void **state)
{
    (void)state;
    assert_int_equal(key_of(SDL_SCANCODE_A, 'q', 0), 'q');
    assert_int_equal(key_of(SDL_SCANCODE_SEMICOLON, 'm', 0), 'm');
    assert_int_equal(key_of(SDL_SCANCODE_1, '&', 0), '1');
    assert_int_equal(key_of(SDL_SCANCODE_2, 0xE9, 0), '2');
    assert_int_equal(key_of(SDL_SCANCODE_MINUS, ')', 0), '-');
    assert_int_equal(key_of(SDL_SCANCODE_RIGHTBRACKET, '$', 0), ']');
    assert_int_equal(key_of(SDL_SCANCODE_M, ',', 0), ',');
}

static void test_russian_keys_go_by_place(void **state)
{
    (void)state;
    assert_int_equal(key_of(SDL_SCANCODE_A, 0x444, 0), 'a');
    assert_int_equal(key_of(SDL_SCANCODE_V, 0x43C, KMOD_LCTRL), KEY_CTRL | 'v');
    assert_int_equal(key_of(SDL_SCANCODE_LEFTBRACKET, 0x445, 0), '[');
    assert_int_equal(key_of(SDL_SCANCODE_PERIOD, 0x44E, 0), '.');
}

static void test_named_keys_and_modifiers(void **state)
{
    (void)state;
    assert_string_equal(key_name(key_of(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_RSHIFT)).text,
                        "Shift+Tab");
    assert_string_equal(key_name(key_of(SDL_SCANCODE_KP_7, SDLK_KP_7, KMOD_NUM)).text, "Pad 7");
    assert_string_equal(key_name(key_of(SDL_SCANCODE_F6, SDLK_F6, 0)).text, "F6");
    assert_string_equal(key_name(key_of(SDL_SCANCODE_PAGEDOWN, SDLK_PAGEDOWN, 0)).text, "PgDn");
    assert_int_equal(key_of(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT), KEY_NONE);
    assert_int_equal(key_of(SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_LSHIFT), KEY_NONE);
}

static void test_a_click_is_scaled_from_pixels_to_units(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    const SDL_Point window = {3840, 2160};
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED,
                                  .x = 2101,
                                  .y = 302}};
    events_queue(game, &event, window);
    event.button.type = SDL_MOUSEBUTTONUP;
    event.button.state = SDL_RELEASED;
    events_queue(game, &event, window);
    game_tick(game);
    assert_int_equal(bench->last.gesture, GESTURE_PRESS);
    assert_int_equal(bench->last.point.x, 700);
    assert_int_equal(bench->last.point.y, 100);
}

static void test_a_russian_ctrl_v_pastes_and_types_nothing(void **state)
{
    Bench *bench = *state;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_SetClipboardText("Éowyn");
    driver_focus(bench->game, "Name");
    SDL_Event events[] = {
        {.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, 0x43C, KMOD_LCTRL, 0}}},
        {.text = {.type = SDL_TEXTINPUT, .text = "м"}},
        {.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_A, 0x444, 0, 0}}},
        {.text = {.type = SDL_TEXTINPUT, .text = "ф"}},
    };
    SDL_PeepEvents(events, COUNT_OF(events), SDL_ADDEVENT, 0, 0);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        events_queue(bench->game, &event, (SDL_Point){LAYOUT_WIDTH, LAYOUT_HEIGHT});
    }
    SDL_Quit();
    game_tick(bench->game);
    assert_string_equal(bench->name, "Éowynф");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_french_letters_go_by_label_and_digits_by_place),
        cmocka_unit_test(test_russian_keys_go_by_place),
        cmocka_unit_test(test_named_keys_and_modifiers),
        bench_test(test_a_russian_ctrl_v_pastes_and_types_nothing),
        bench_test(test_a_click_is_scaled_from_pixels_to_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
