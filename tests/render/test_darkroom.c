#include "render/darkroom.h"
#include "render/mod_art.h"
#include "render/raster.h"
#include "screens/codex/codex.h"
#include "support/battle_driver.h"
#include "support/easel.h"
#include "support/process.h"
#include "support/test.h"

#include <SDL_image.h>

#define SVG(elements) "<svg width=\"64\" height=\"64\">" elements "</svg>"
#define DISC SVG("<circle cx=\"32\" cy=\"32\" r=\"30\" fill=\"#f0f\"/>")
#define ENDLESS "<path d=\"M0 0L64 64\" stroke=\"red\" stroke-dasharray=\"0.00001\"/>"

static const uint32_t RED = 0xFFFF0000;

static SDL_sem *gate;

static SDL_Surface *draw_when_let(const Painter *painter, const Commission *commission)
{
    const Uint32 patience_ms = 120000;
    SDL_SemWaitTimeout(gate, patience_ms);
    return mods_picture(painter->mods, "a") != NULL ? raster_create(commission->w, 1) : NULL;
}

TEST(slow_pictures_are_not_waited_for_and_outlive_their_mod)
{
    Game *game = driver_start("slow");
    Easel easel = easel_open(game, 64, 36);
    Allowance allowance = {.patience_ms = 1};
    easel.painter.allowance = &allowance;
    gate = SDL_CreateSemaphore(0);
    Commission commission = {.draw = draw_when_let};
    SDL_Surface *surface = NULL;
    for (commission.w = 1; commission.w <= 5; commission.w++) {
        commission.sources[0] = &(ModPicture){.name = "a", .path = "a.png"};
        assert_false(darkroom_draw(&easel.painter, (uint64_t)commission.w, &commission, &surface));
    }
    assert_true(allowance.is_waiting);
    commission.sources[0] = &(ModPicture){.name = "a", .path = "a.png"};
    for (int i = 0; i < 5; i++) {
        SDL_SemPost(gate);
    }
    for (commission.w = 5; commission.w >= 1; commission.w--) {
        int polls = 0;
        while (!darkroom_draw(&easel.painter, (uint64_t)commission.w, &commission, &surface)) {
            poll_rest(&polls);
        }
        assert_int_equal(surface->w, commission.w);
        SDL_FreeSurface(surface);
    }
    assert_int_equal(SDL_SemValue(gate), 0);
    easel_close(&easel);
    SDL_DestroySemaphore(gate);
    driver_stop(game);
}

/* Draws as the window does, until it could sleep. */
static void assert_settles_as_if_drawn_at_once(const Game *game)
{
    Easel at_once = easel_open(game, 640, 360);
    const uint64_t expected = easel_draw(&at_once, game);
    easel_close(&at_once);

    Easel easel = easel_open(game, 640, 360);
    Allowance allowance;
    easel.painter.allowance = &allowance;
    uint64_t drawn;
    int polls = 0;
    do {
        allowance = (Allowance){.ends = UINT64_MAX};
        drawn = easel_draw(&easel, game);
        poll_rest(&polls);
    } while (allowance.is_waiting);
    assert_true(drawn == expected);
    easel_close(&easel);
}

TEST(every_kind_of_picture_replaces_its_stand_in)
{
    static const char *const PICTURES[] = {"title", "troll", "ogre", "icons/flame",
                                           "terrain/floor-grass"};
    for (int i = 0; i < COUNT_OF(PICTURES); i++) {
        char name[PATH_SIZE];
        text_format(name, sizeof name, "kinds/mods/m/art/%s.svg", PICTURES[i]);
        scratch_file(name, DISC);
    }
    scratch_file("kinds/mods/m/art/doll/heads/1.svg",
                 SVG("<g><g id=\"head\"><circle r=\"30\"/></g></g>"));
    Settings settings = settings_default();
    text_copy(settings.mods[settings.mod_count++], NAME_SIZE, "m");
    assert_true(settings_file_write(scratch_path("kinds").text, &settings, NULL));

    Game *game = driver_start("kinds");
    assert_int_equal(game_catalogue(game)->mods.picture_count, COUNT_OF(PICTURES) + 1);
    /* One that can no longer be drawn must not be asked for without end. */
    scratch_file("kinds/mods/m/art/ogre.svg", SVG(ENDLESS));
    assert_settles_as_if_drawn_at_once(game);
    codex_open(game);
    driver_ticks(game, 1);
    assert_settles_as_if_drawn_at_once(game);
    driver_stop(game);

    scratch_file("kinds/mods/m/art/ogre.svg", DISC);
    game = driver_battle("kinds", "troll", "ogre");
    assert_non_null(mods_picture(&game_catalogue(game)->mods, "terrain/floor-grass"));
    assert_settles_as_if_drawn_at_once(game);
    driver_stop(game);
}

TEST(parts_that_are_endless_only_together_give_way)
{
    scratch_file("doll/art/doll/classes/thief.svg",
                 SVG("<g stroke=\"red\" stroke-dasharray=\"0.00001\"><g id=\"body\"></g></g>"));
    Mods mods = {0};
    Faults faults = {0};
    mods_add(&mods, scratch_path("doll").text, &faults);
    assert_int_equal(mods.picture_count, 1);
    const Figure thief = {.art = "thief", .is_doll = true};
    char *modded = doll_compose(&(Painter){.root = AZUREFIRE_CHECKOUT, .mods = &mods}, &thief);
    char *own = doll_compose(&(Painter){.root = AZUREFIRE_CHECKOUT}, &thief);
    assert_string_equal(modded, own);
    free(modded);
    free(own);
    mods_free(&mods);
}

TEST(a_sliver_covers_a_backdrop_with_its_middle)
{
    TestPath path = scratch_path("sliver.png");
    SDL_Surface *sliver = raster_create(1, 4096);
    SDL_FillRect(sliver, &(SDL_Rect){0, 2047, 1, 2}, RED);
    assert_int_equal(IMG_SavePNG(sliver, path.text), 0);
    SDL_FreeSurface(sliver);
    SDL_Surface *drawn =
        mod_art_draw(&(ModPicture){.path = path.text, .is_png = true}, 160, 90, FIT_COVERING);
    assert_int_equal(raster_row(drawn, 0)[0], RED);
    assert_true(raster_is_opaque(drawn));
    SDL_FreeSurface(drawn);
}
