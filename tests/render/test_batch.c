#include "render/raster.h"
#include "support/battle_driver.h"
#include "support/easel.h"

enum {
    WIDTH = 211,
    HEIGHT = 101,
    OVERHANG = 40,
};

static int between(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

static SDL_Rect any_rect(Random *random)
{
    SDL_Rect rect;
    rect.x = between(random, -OVERHANG, WIDTH);
    rect.y = between(random, -OVERHANG, HEIGHT);
    rect.w = between(random, 1, 90);
    rect.h = between(random, 1, 90);
    return rect;
}

static SDL_Color any_colour(Random *random)
{
    const Colour colour = (Colour)random_bits(random);
    return colour_to_sdl(random_percent(random, 50) ? colour & COLOUR_WHITE : colour);
}

static SDL_Surface *any_picture(Random *random, SDL_Rect rect)
{
    SDL_Surface *picture = raster_create(rect.w, rect.h);
    const uint32_t solid = random_percent(random, 50) ? raster_pixel(0, 1) : 0;
    for (int y = 0; y < rect.h; y++) {
        for (int x = 0; x < rect.w; x++) {
            raster_row(picture, y)[x] = (uint32_t)random_bits(random) | solid;
        }
    }
    return picture;
}

static void add_any_blit(Batch *batch, Random *random)
{
    const SDL_Rect rect = any_rect(random);
    const SDL_Color colour = any_colour(random);
    const int kind = random_below(random, 10);
    if (kind == 0) {
        batch_clip(batch, random_percent(random, 30) ? &rect : NULL);
    } else if (kind < 4) {
        batch_fill(batch, rect, colour);
    } else {
        SDL_Surface *picture = any_picture(random, rect);
        Stamp *stamp = stamp_create(picture, random_bits(random));
        Warp warp = {{rect.x, rect.y}, rect.h, 0, {rect.w / 2, rect.h}};
        warp.height += kind >= 8 ? between(random, -rect.h, 9) : 0;
        warp.degrees = kind == 9 ? (float)between(random, -180, 180) : 0;
        batch_stamp(batch, stamp, warp, colour);
        stamp_release(stamp);
        SDL_FreeSurface(picture);
    }
}

static SDL_Surface *draw_scene(uint64_t seed, bool is_put_off)
{
    SDL_Surface *surface = raster_create(WIDTH, HEIGHT);
    Batch *batch = batch_create();
    batch_set_target(batch, surface);
    Random random = random_stream(seed, PURPOSE_COSMETIC, 0);
    for (int i = 0; i < 30; i++) {
        add_any_blit(batch, &random);
        if (!is_put_off) {
            batch_flush(batch);
        }
    }
    batch_flush(batch);
    batch_destroy(batch);
    return surface;
}

/* The share of pixels in which some colour differs by more than `slack`. */
static double share_unlike(const SDL_Surface *one, const SDL_Surface *other, int slack)
{
    int count = 0;
    for (int y = 0; y < one->h; y++) {
        for (int x = 0; x < one->w; x++) {
            const SDL_Color a = colour_to_sdl(raster_row(one, y)[x]);
            const SDL_Color b = colour_to_sdl(raster_row(other, y)[x]);
            count += abs(a.r - b.r) > slack || abs(a.g - b.g) > slack || abs(a.b - b.b) > slack;
        }
    }
    return (double)count / (one->w * one->h);
}

static void putting_blits_off_does_not_change_the_picture(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        SDL_Surface *batched = draw_scene(seed, true);
        SDL_Surface *single = draw_scene(seed, false);
        assert_true(share_unlike(batched, single, 0) == 0);
        SDL_FreeSurface(batched);
        SDL_FreeSurface(single);
    }
}

/* The same few blits each time, but for one that is left out. */
static void draw_frame(Batch *batch, int left_out, bool is_cleared)
{
    batch_clip(batch, NULL);
    if (is_cleared) {
        batch_fill(batch, batch_bounds(batch), colour_to_sdl(COLOUR_INK));
    }
    for (int i = 0; i < 8; i++) {
        Random random = random_stream(0, PURPOSE_COSMETIC, (uint64_t)i);
        if (i != left_out) {
            add_any_blit(batch, &random);
        }
    }
    batch_flush(batch);
}

static void only_what_has_changed_is_drawn_again(void **state)
{
    (void)state;
    SDL_Surface *kept = raster_create(WIDTH, HEIGHT);
    Batch *batch = batch_create();
    batch_set_target(batch, kept);
    for (int frame = 0; frame < 40; frame++) {
        SDL_Surface *wanted = SDL_DuplicateSurface(kept);
        Batch *fresh = batch_create();
        batch_set_target(fresh, wanted);
        draw_frame(fresh, frame / 2 % 9, frame % 5 != 3);
        draw_frame(batch, frame / 2 % 9, frame % 5 != 3);
        assert_true(share_unlike(kept, wanted, 0) == 0);
        batch_destroy(fresh);
        SDL_FreeSurface(wanted);
    }
    draw_frame(batch, NONE, true);
    const uint32_t corner = raster_row(kept, 0)[0]++;
    draw_frame(batch, NONE, true);
    assert_int_equal(raster_row(kept, 0)[0], corner + 1);

    /* As when a window is given a new surface at the old address. */
    kept->userdata = NULL;
    batch_set_target(batch, kept);
    draw_frame(batch, NONE, true);
    assert_int_equal(raster_row(kept, 0)[0], corner);
    batch_destroy(batch);
    SDL_FreeSurface(kept);
}

static void more_blits_than_a_batch_holds_are_all_drawn(void **state)
{
    (void)state;
    SDL_Surface *surface = raster_create(WIDTH, HEIGHT);
    Batch *batch = batch_create();
    batch_set_target(batch, surface);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        batch_fill(batch, (SDL_Rect){i % WIDTH, i / WIDTH, 1, 1}, colour_to_sdl((Colour)i));
    }
    batch_flush(batch);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        assert_int_equal(raster_row(surface, i / WIDTH)[i % WIDTH], raster_pixel((Colour)i, 1));
    }
    batch_destroy(batch);
    SDL_FreeSurface(surface);
}

static void a_quarter_turn_moves_each_pixel_round_the_pivot(void **state)
{
    (void)state;
    Random random = random_stream(1, PURPOSE_COSMETIC, 0);
    SDL_Surface *picture = raster_create(5, 9);
    SDL_Surface *wanted = raster_create(20, 20);
    SDL_FillRect(wanted, NULL, raster_pixel(0, 1));
    SDL_Surface *target = SDL_DuplicateSurface(wanted);
    for (int y = 0; y < picture->h; y++) {
        for (int x = 0; x < picture->w; x++) {
            const uint32_t pixel = raster_pixel((Colour)random_bits(&random), 1);
            raster_row(picture, y)[x] = raster_row(wanted, 10 + x)[9 - y] = pixel;
        }
    }
    Stamp *stamp = stamp_create(picture, 1);
    const Warp warp = {.corner = {10, 10}, .height = picture->h, .degrees = 90};
    SDL_Rect rect = stamp_bounds(stamp, warp);
    SDL_IntersectRect(&rect, &target->clip_rect, &rect);
    blit_stamp(target, rect, stamp, warp, colour_to_sdl(COLOUR_WHITE));
    assert_true(share_unlike(target, wanted, 3) == 0);
    stamp_release(stamp);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(wanted);
    SDL_FreeSurface(target);
}

static void a_battle_looks_the_same_through_an_sdl_renderer(void **state)
{
    (void)state;
    Game *game = driver_start("both");
    driver_click(game, "Quick Battle");
    driver_await(game);
    driver_ticks(game, 10 * TICKS_PER_SECOND);
    Easel own = easel_open(game, 640, 360);
    Easel sdl = easel_open_with_renderer(game, 640, 360);
    easel_draw(&own, game);
    easel_draw(&sdl, game);
    assert_true(share_unlike(own.surface, sdl.surface, 8) < 0.001);
    easel_close(&own);
    easel_close(&sdl);
    driver_stop(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(putting_blits_off_does_not_change_the_picture),
        cmocka_unit_test(only_what_has_changed_is_drawn_again),
        cmocka_unit_test(more_blits_than_a_batch_holds_are_all_drawn),
        cmocka_unit_test(a_quarter_turn_moves_each_pixel_round_the_pivot),
        cmocka_unit_test(a_battle_looks_the_same_through_an_sdl_renderer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
