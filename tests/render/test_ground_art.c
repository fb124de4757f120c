/* Ground that changes, as it is drawn and heard. */
#include "render/field/chunk.h"
#include "support/easel.h"
#include "support/ground_driver.h"
#include "support/test.h"

enum {
    TILE = 24
};

static const char YARD[] = "first: 1, 1, east\nsecond: 17, 1, west\n\n"
                           "..#.......:::.....\n"
                           "..+...TT..:::..Y..\n"
                           "..#...TT..===.....\n"
                           "..|...**;;:::.....\n"
                           "..#...*f*;&.......\n"
                           "..#...***.........\n";

static Easel open_easel(const Game *game)
{
    Easel easel = easel_open(game, 26 * TILE, 14 * TILE);
    easel.painter.scale = 1;
    return easel;
}

static uint64_t draw_ground(const Easel *easel, Ground ground)
{
    const Lens lens = {.painter = &easel->painter,
                       .origin = {4 * TILE, 4 * TILE},
                       .tile = TILE,
                       .tile_pixels = TILE,
                       .seen = {{-4, -4}, 26, 14}};
    paint_terrain(&lens, ground);
    paint_fixtures(&lens, ground);
    painter_flush(&easel->painter);
    return hash_pixels(easel->surface);
}

TEST(changed_ground_is_drawn_from_the_cache_as_it_would_be_afresh)
{
    Game *game = driver_start("changes");
    Easel easel = open_easel(game);
    Easel fresh = open_easel(game);
    const Map *map = test_map_of(YARD);
    uint8_t tiles[MAP_SQUARES_MAX];
    memcpy(tiles, map->tiles, sizeof tiles);
    const uint64_t first = draw_ground(&easel, map_ground(map));
    Random random = {1};
    for (int i = 0; i < 60; i++) {
        const int square = random_below(&random, map->width * map->height);
        tiles[square] = (uint8_t)random_below(&random, map->terrain_count);
        cache_clear(fresh.painter.cache);
        assert_true(draw_ground(&easel, (Ground){map, tiles}) ==
                    draw_ground(&fresh, (Ground){map, tiles}));
    }
    assert_true(draw_ground(&easel, (Ground){map, tiles}) != first);
    assert_true(draw_ground(&easel, map_ground(map)) == first);
    easel_close(&fresh);
    easel_close(&easel);
    driver_stop(game);
}

TEST(a_door_repaints_no_chunk_and_a_fire_only_its_own)
{
    const size_t chunk = (size_t)CHUNK_SIDE * CHUNK_SIDE * TILE * TILE * sizeof(uint32_t);
    Game *game = driver_start("chunks");
    Easel easel = open_easel(game);
    const Map *map = test_map_of(YARD);
    uint8_t tiles[MAP_SQUARES_MAX];
    memcpy(tiles, map->tiles, sizeof tiles);
    const uint64_t shut = draw_ground(&easel, map_ground(map));
    const size_t bytes = cache_bytes(easel.painter.cache);
    uint8_t *door = &tiles[map_index(map, square_at(2, 1))];
    *door = (uint8_t)map->terrains[*door].becomes.index;
    assert_true(draw_ground(&easel, (Ground){map, tiles}) != shut);
    assert_true(cache_bytes(easel.painter.cache) - bytes < chunk);
    uint8_t *brush = &tiles[map_index(map, square_at(6, 3))];
    *brush = (uint8_t)map->terrains[*brush].burns_to.index;
    draw_ground(&easel, (Ground){map, tiles});
    /* Its own, the one that it borders, and two of their mirror images beyond the edges. */
    assert_int_equal((cache_bytes(easel.painter.cache) - bytes) / chunk, 4);
    easel_close(&easel);
    driver_stop(game);
}

TEST(doors_and_bars_follow_their_walls)
{
    const Ground ground = map_ground(test_map_of("first: 0, 0, east\nsecond: 6, 0, west\n\n"
                                                 "...#...\n"
                                                 "...+...\n"
                                                 "#++#||.\n"
                                                 ".....|.\n"
                                                 ".....#.\n"));
    assert_true(fixture_is_side_on(ground, square_at(3, 1)));
    assert_false(fixture_is_side_on(ground, square_at(1, 2)));
    for (Direction side = NORTH; side < DIRECTION_COUNT; side += 2) {
        assert_int_equal(fixture_joins(ground, square_at(4, 2), side),
                         side == WEST || side == EAST);
        assert_int_equal(fixture_joins(ground, square_at(5, 2), side),
                         side == WEST || side == SOUTH);
    }
}

static const Upheaval *await_upheaval(Game *game)
{
    const Animation *animation = &driver_battle_screen(game)->view.animation;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND && animation->upheaval_count == 0; tick++) {
        driver_ticks(game, 1);
    }
    assert_true(animation->upheaval_count > 0);
    return animation->upheavals;
}

TEST(a_door_swings_with_its_sound_and_seeking_shuts_and_opens_it)
{
    Game *game = driver_ground_battle(YARD, "knight", NULL, "knight");
    View *view = &driver_battle_screen(game)->view;
    const int before = view->shown;
    preferences_set_tempo(game, TEMPO_USUAL);
    driver_key(game, KEY_PAD_1 + 5);
    const Upheaval *swing = await_upheaval(game);
    assert_int_equal(swing->sound, SOUND_DOOR_OPEN);
    assert_non_null(animation_upheaval(&view->animation, swing->at, (float)view->clock));
    view->animation.is_calm = true;
    assert_null(animation_upheaval(&view->animation, swing->at, (float)view->clock));
    driver_await(game);
    view_seek(view, before);
    assert_string_equal(driver_terrain(game, 2, 1), "door");
    view_seek(view, view->replay->event_count);
    assert_string_equal(driver_terrain(game, 2, 1), "open-door");
    driver_stop(game);
}

TEST(a_barrel_goes_as_it_bursts_and_only_once)
{
    Game *game = driver_ground_battle("first: 1, 0, east\nsecond: 9, 0, west\n\n"
                                      "..&f......\n",
                                      "knight", NULL, "knight");
    const View *view = &driver_battle_screen(game)->view;
    preferences_set_tempo(game, TEMPO_USUAL);
    while (view->animation.upheaval_count == 0) {
        if (driver_battle_screen(game)->is_waiting) {
            driver_key(game, KEY_SPACE);
        }
        driver_ticks(game, 1);
    }
    const Upheaval *burst = view->animation.upheavals;
    assert_int_equal(fixture_kind(&view->battle.setup->map.terrains[burst->to]), FIXTURE_FIRE);
    assert_string_equal(driver_terrain(game, 2, 0), "oil-barrel");
    driver_await(game);
    assert_string_equal(driver_terrain(game, 2, 0), "burning-oil");
    assert_ptr_equal(fixture_last_upheaval(&view->animation, burst->at), burst);
    driver_stop(game);
}

TEST(a_fire_spreads_in_one_beat_and_flickers_only_until_the_field_is_idle)
{
    Game *game = driver_ground_battle(YARD, "knight", NULL, "knight");
    const View *view = &driver_battle_screen(game)->view;
    preferences_set_tempo(game, TEMPO_USUAL);
    while (driver_count(game, EVENT_GROUND_CHANGED) == 0) {
        driver_key(game, KEY_SPACE);
        driver_await(game);
    }
    const Animation *animation = &view->animation;
    assert_true(animation->upheaval_count > 7);
    int sounds = 0;
    for (int i = 0; i < animation->upheaval_count; i++) {
        assert_int_equal(animation->upheavals[i].began, animation->upheavals[0].began);
        sounds += animation->upheavals[i].sound == SOUND_KINDLE;
    }
    assert_int_equal(sounds, 1);

    Easel easel = easel_open(game, 640, 360);
    driver_ticks(game, 8 * TICKS_PER_SECOND);
    const uint64_t idle = easel_draw(&easel, game);
    driver_ticks(game, 13);
    assert_true(easel_draw(&easel, game) == idle);
    easel_close(&easel);
    driver_stop(game);
}
