#include "app/loop.h"
#include "support/bench.h"

static void test_no_display_is_an_error_that_says_so(void **state)
{
    (void)state;
    const char *const variables[] = {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR",
                                     "SDL_VIDEODRIVER"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        unsetenv(variables[i]);
    }
    Window window;
    Error error;
    const bool has_opened = window_open(&window, AZUREFIRE_CHECKOUT, &error);
    window_close(&window);
    if (has_opened) {
        print_message("this system has a display that needs no variable\n");
        skip();
    }
    assert_contains(error.message, "no display");
}

static void test_the_loop_feeds_events_to_the_game_until_it_is_closed(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    Window window;
    assert_true(window_open(&window, AZUREFIRE_CHECKOUT, NULL));
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = 'n'}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_true(loop_run(&window, game, NULL));
    assert_int_equal(bench->last.action, BENCH_PRESS);
    assert_true(cache_bytes(window.painter.cache) > 0);
    window_close(&window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_display_is_an_error_that_says_so),
        bench_test(test_the_loop_feeds_events_to_the_game_until_it_is_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
