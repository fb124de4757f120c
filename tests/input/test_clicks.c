/* Clicks on the field, from a window's pixels to squares, checked against what is drawn there. */
#include "render/raster.h"
#include "support/battle_driver.h"
#include "support/easel.h"
#include "support/hand.h"
#include "support/test.h"

/* The pixels in which two frames differ. */
static SDL_Rect difference(const SDL_Surface *a, const SDL_Surface *b)
{
    SDL_Rect all = {0};
    for (int y = 0; y < a->h; y++) {
        const uint32_t *rows[] = {raster_row(a, y), raster_row(b, y)};
        const bool differs = memcmp(rows[0], rows[1], (size_t)a->w * sizeof *rows[0]) != 0;
        for (int x = 0; differs && x < a->w; x++) {
            if (rows[0][x] != rows[1][x]) {
                SDL_UnionRect(&all, &(SDL_Rect){x, y, 1, 1}, &all);
            }
        }
    }
    return all;
}

/* Where the renderer puts a square: the pixels that a cursor on it changes. */
static SDL_Rect pixels_of(Easel *easel, Game *game, Square square)
{
    View *view = &driver_battle_screen(game)->view;
    view->cursor = (Cursor){.kind = CURSOR_HIDDEN};
    render_frame(&easel->painter, game);
    SDL_Surface *bare = SDL_DuplicateSurface(easel->surface);
    view->cursor = (Cursor){.kind = CURSOR_POINTER, .spot = spot_of_square(square)};
    render_frame(&easel->painter, game);
    const SDL_Rect pixels = difference(bare, easel->surface);
    SDL_FreeSurface(bare);
    return pixels;
}

static void assert_points_at(const Hand *hand, SDL_Point pixel, Square square)
{
    hand_move(hand, pixel);
    game_tick(hand->game);
    const Square pointed = spot_square(driver_battle_screen(hand->game)->view.cursor.spot);
    assert_int_equal(pointed.x, square.x);
    assert_int_equal(pointed.y, square.y);
}

/* Its corners point at it, the pixels just beyond them do not, and a click walks there. */
static void check_square(const Hand *hand, Easel *easel, Square square)
{
    Game *game = hand->game;
    driver_reveal(game, spot_of_square(square));
    driver_send(game, (Input){.kind = INPUT_POINTER_LEAVE});
    const SDL_Rect drawn = pixels_of(easel, game, square);
    const int slack = 2; /* pixels, for the rounding to whole units */
    for (int corner = 0; corner < 4; corner++) {
        const Point out = {corner % 2 == 0 ? -1 : 1, corner < 2 ? -1 : 1};
        const SDL_Point at = {drawn.x + (out.x > 0) * (drawn.w - 1),
                              drawn.y + (out.y > 0) * (drawn.h - 1)};
        assert_points_at(hand, (SDL_Point){at.x - out.x * slack, at.y - out.y * slack}, square);
        assert_points_at(hand, (SDL_Point){at.x + out.x * slack, at.y + out.y * slack},
                         square_at(square.x + out.x, square.y + out.y));
    }
    hand_click(hand, (SDL_Point){drawn.x + drawn.w / 2, drawn.y + drawn.h / 2}, SDL_BUTTON_LEFT);
    driver_await(game);
    assert_true(square_equal(battle_screen_battle(driver_battle_screen(game))->creatures[0].body.at,
                             square));
    driver_click(game, "Undo");
    driver_await(game);
}

/* One game goes through all the windows, so each but the first comes after a resize. */
TEST(a_click_lands_on_the_square_drawn_there_at_every_scale_and_zoom)
{
    static const struct {
        SDL_Point size;
        float scale;
    } WINDOWS[] = {{{1280, 720}, 1}, {{1920, 1080}, 1.5F}, {{2560, 1440}, 2}, {{1024, 600}, 0.8F}};
    Hand hand = {.game = driver_battle("clicks", "knight", "ogre")};
    Game *game = hand.game;
    driver_pass_to(game, 0);
    const View *view = &driver_battle_screen(game)->view;
    const Square start = view->battle.creatures[0].body.at;
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        hand_resize(&hand, WINDOWS[i].size);
        Easel easel = easel_open(game, hand.window.x, hand.window.y);
        assert_float_equal(easel.painter.scale, WINDOWS[i].scale, 1e-6);
        hand_move(&hand, (SDL_Point){hand.window.x / 2, hand.window.y / 2});
        hand_wheel(&hand, -ZOOM_COUNT);
        int tile = 0;
        for (int zoom = 0; zoom < ZOOM_COUNT; zoom++) {
            hand_key(&hand, 'c', false);
            driver_await(game);
            assert_true(camera_tile(&view->camera) > tile);
            tile = camera_tile(&view->camera);
            check_square(&hand, &easel, square_at(start.x - 2 - zoom % 2, start.y));
            hand_key(&hand, '+', false);
        }
        easel_close(&easel);
    }
    driver_stop(game);
}
