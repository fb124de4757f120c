#include "render/raster.h"
#include "render/svg.h"
#include "support/battle_driver.h"
#include "support/easel.h"
#include "support/test.h"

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

TEST(putting_blits_off_does_not_change_the_picture)
{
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

TEST(only_what_has_changed_is_drawn_again)
{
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

/* The stamp, as a pattern that moves with the anchor, under a panel that stays where it is. */
static void draw_scrolled(Batch *batch, Stamp *stamp, SDL_Point anchor)
{
    batch_fill(batch, batch_bounds(batch), colour_to_sdl(COLOUR_INK));
    batch_anchor(batch, anchor);
    Random random = random_stream(2, PURPOSE_COSMETIC, 0);
    for (int i = 0; i < 40; i++) {
        SDL_Rect rect = any_rect(&random);
        rect.x = 2 * rect.x + anchor.x;
        rect.y = 2 * rect.y + anchor.y;
        const SDL_Color colour = any_colour(&random);
        if (i % 3 == 0) {
            batch_fill(batch, rect, colour);
        } else {
            const float degrees = i % 3 == 1 ? 0 : (float)i;
            batch_stamp(batch, stamp, (Warp){{rect.x, rect.y}, rect.h, degrees, {0, 0}}, colour);
        }
    }
    batch_fill(batch, (SDL_Rect){WIDTH - 9, 5, 18, 20}, colour_to_sdl(COLOUR_GOLD));
    batch_flush(batch);
}

TEST(what_has_only_scrolled_is_shifted_into_place)
{
    Random random = random_stream(3, PURPOSE_COSMETIC, 0);
    SDL_Surface *picture = any_picture(&random, (SDL_Rect){0, 0, 50, 40});
    Stamp *stamp = stamp_create(picture, 1);
    SDL_Surface *kept = raster_create(2 * WIDTH, 2 * HEIGHT);
    SDL_Surface *wanted = SDL_DuplicateSurface(kept);
    Batch *batch = batch_create();
    Batch *fresh = batch_create();
    batch_set_target(batch, kept);
    batch_set_target(fresh, wanted);
    for (int frame = 0; frame < 90; frame++) {
        /* Across, down or both, and by less than a cell or by several. */
        const int reach = frame < 45 ? 9 : WIDTH;
        const int x = frame % 9 < 3 ? 0 : between(&random, -reach, reach);
        const int y = frame % 9 > 5 ? 0 : between(&random, -reach, reach);
        batch_forget(fresh);
        draw_scrolled(fresh, stamp, (SDL_Point){x, y});
        draw_scrolled(batch, stamp, (SDL_Point){x, y});
        assert_true(share_unlike(kept, wanted, 0) == 0);
    }
    draw_scrolled(batch, stamp, (SDL_Point){0, 0});
    const uint32_t blot = ++raster_row(kept, 100)[100];
    draw_scrolled(batch, stamp, (SDL_Point){7, -40});
    assert_int_equal(raster_row(kept, 60)[107], blot);
    batch_destroy(batch);
    batch_destroy(fresh);
    stamp_release(stamp);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(kept);
    SDL_FreeSurface(wanted);
}

TEST(more_blits_than_a_batch_holds_are_all_drawn)
{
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

TEST(a_quarter_turn_moves_each_pixel_round_the_pivot)
{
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

TEST(a_part_of_an_svg_is_what_cropping_the_whole_would_give)
{
    static const char *const VIEWS[] = {"", "viewBox=\"0 0 32 16\"", "viewBox=\"-8, 4, 64, 32\"",
                                        "viewBox=\"0 0 1e30 1e30\""};
    const SDL_Rect part = {12, -4, 40, 44};
    for (int i = 0; i < COUNT_OF(VIEWS); i++) {
        char svg[256];
        text_format(svg, sizeof svg,
                    "<svg %s width=\"32\" height=\"16\"><circle cx=\"9\" cy=\"9\" r=\"4\" "
                    "fill=\"#c00\"/></svg>",
                    VIEWS[i]);
        /* A rim this wide fills in whatever is clear. */
        SDL_Surface *cut = raster_rim(svg_rasterise_part(svg, 4, part), WIDTH, COLOUR_INK);
        SDL_Surface *cropped =
            raster_rim(raster_crop(svg_rasterise(svg, 4), part), WIDTH, COLOUR_INK);
        assert_int_equal(cut->w, part.w);
        assert_int_equal(cut->h, part.h);
        assert_true(share_unlike(cut, cropped, 8) == 0);
        SDL_FreeSurface(cut);
        SDL_FreeSurface(cropped);
    }
}

TEST(a_battle_looks_the_same_through_an_sdl_renderer)
{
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
