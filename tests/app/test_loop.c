#include "app/loop.h"
#include "game/stack.h"
#include "support/bench.h"
#include "support/easel.h"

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

static void run_one_frame(Window *window, Game *game)
{
    game->has_quit = false;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_true(loop_run(window, game, NULL));
}

/* The press asks for a sound. */
static void test_the_loop_feeds_events_to_the_game_even_with_no_sound_device(void **state)
{
    Bench *bench = *state;
    Game *game = bench->game;
    setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    Window window;
    assert_true(window_open(&window, AZUREFIRE_CHECKOUT, NULL));
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = 'n'}});
    run_one_frame(&window, game);
    assert_int_equal(bench->last.action, BENCH_PRESS);
    window_close(&window);
}

/* A reset spoils every texture, so none from before it may be kept. */
static void test_the_picture_survives_both_resets_of_the_renderer(void **state)
{
    Game *game = ((Bench *)*state)->game;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    Window window;
    assert_true(window_open(&window, AZUREFIRE_CHECKOUT, NULL));
    run_one_frame(&window, game);
    SDL_Surface *screen = SDL_GetWindowSurface(window.handle);
    const uint64_t picture = hash_pixels(screen);
    const size_t bytes = cache_bytes(window.painter.cache);
    const Uint32 resets[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    for (int i = 0; i < COUNT_OF(resets); i++) {
        screen_notice(game, "Soon gone");
        run_one_frame(&window, game);
        game->notice_ticks = 0;
        SDL_FillRect(screen, NULL, 0);
        assert_true(cache_bytes(window.painter.cache) > bytes && hash_pixels(screen) != picture);
        SDL_PushEvent(&(SDL_Event){.type = resets[i]});
        run_one_frame(&window, game);
        assert_int_equal(cache_bytes(window.painter.cache), bytes);
        assert_true(hash_pixels(screen) == picture);
    }
    window_close(&window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_display_is_an_error_that_says_so),
        bench_test(test_the_loop_feeds_events_to_the_game_even_with_no_sound_device),
        bench_test(test_the_picture_survives_both_resets_of_the_renderer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
