/* Which saved places the window goes back to, and when a new one is saved. */
#include "app/placement.h"
#include "support/driver.h"
#include "support/test.h"

TEST(a_place_must_be_within_reach_and_of_a_sensible_size)
{
    const SDL_Rect displays[] = {{0, 0, 1920, 1080}, {-1280, 0, 1280, 1024}};
    static const struct {
        WindowPlace place;
        bool suits_one;
        bool suits_both;
    } CASES[] = {
        {{100, 100, 1400, 800, false}, true, true},
        {{0, 0, 1920, 1080, false}, true, true},
        {{1500, 900, 1280, 720, false}, true, true},
        {{-1200, 50, 1100, 700, false}, false, true},
        {{-1000, 0, 2800, 900, false}, false, true},
        {{1900, 100, 1280, 720, false}, false, false},
        {{100, -300, 1280, 720, false}, false, false},
        {{100, 1075, 1280, 720, false}, false, false},
        {{100, 100, 300, 720, false}, false, false},
        {{100, 100, 1280, -720, false}, false, false},
        {{0, 0, 1280, 90000, false}, false, false},
        {{0}, false, false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(placement_suits(CASES[i].place, displays, 1), CASES[i].suits_one);
        assert_int_equal(placement_suits(CASES[i].place, displays, 2), CASES[i].suits_both);
    }
}

TEST(a_drag_is_saved_only_when_it_has_ended)
{
    Game *game = driver_start("dragged");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    Window window;
    assert_true(window_open(&window, AZUREFIRE_CHECKOUT, NULL));
    Placement placement = placement_restore(&window, (WindowPlace){30, 40, 1024, 600, false});
    assert_int_equal(placement.known.x, 30);
    assert_int_equal(window_size(&window).y, 600);

    SDL_SetWindowPosition(window.handle, 50, 60);
    placement_notice(&placement, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                                         .event = SDL_WINDOWEVENT_MOVED}});
    assert_int_not_equal(placement.due, 0);
    placement.due = UINT64_MAX;
    placement_follow(&placement, &window, game);
    assert_false(platform_exists(scratch_path("dragged/settings.json").text));
    placement.due = 1;
    placement_follow(&placement, &window, game);
    Settings saved;
    assert_true(settings_file_read(game_host(game)->save_folder, &saved, NULL));
    assert_int_equal(saved.window.x, 50);
    assert_int_equal(saved.window.y, 60);
    driver_stop(game);
    window_close(&window);
}
