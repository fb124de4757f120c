#include "support/scene.h"
#include "support/test.h"

TEST(distance_is_the_larger_offset_and_half_the_smaller)
{
    const int rows[][3] = {{1, 1, 1}, {-2, 1, 2}, {2, -2, 3}, {3, 2, 4}, {0, 9, 9}, {5, 5, 7}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_int_equal(square_distance(square_at(0, 0), square_at(rows[i][0], rows[i][1])),
                         rows[i][2]);
    }
    assert_int_equal(body_gap((Body){{0, 0}, 2, 2}, (Body){{5, 1}, 1, 2}), 4);
}

TEST(sight_is_the_same_both_ways_on_every_map)
{
    int blocked = 0;
    for (int i = 0; i < test_catalogue()->map_count; i++) {
        const Map *map = &test_catalogue()->maps[i];
        Random random = random_stream((uint64_t)i, PURPOSE_COSMETIC, 0);
        for (int pair = 0; pair < 5000; pair++) {
            const int from = random_below(&random, map->width * map->height);
            const int to = random_below(&random, map->width * map->height);
            const Square a = square_at(from % map->width, from / map->width);
            const Square b = square_at(to % map->width, to / map->width);
            if (ground_is_passable(map_ground(map), a) && ground_is_passable(map_ground(map), b)) {
                assert_int_equal(line_is_clear(map_ground(map), a, b),
                                 line_is_clear(map_ground(map), b, a));
                blocked += !line_is_clear(map_ground(map), a, b);
            }
        }
    }
    assert_true(blocked > 1000);
}

TEST(no_line_crosses_a_wall_even_a_diagonal_one)
{
    scene_rows("......# .....#. ....#.. ...#... ..#.... .#..... #......");
    const Body all = {{0, 0}, 7, 7};
    FOR_EACH_SQUARE (a, all) {
        FOR_EACH_SQUARE (b, all) {
            if (a.x + a.y < 6) {
                assert_int_equal(line_is_clear(map_ground(&scene_setup()->map), a, b),
                                 b.x + b.y < 6);
            }
        }
    }
}

TEST(range_is_between_the_nearest_squares_with_a_line)
{
    scene_rows("..#.. ..... .....");
    scene_put(scene_dummy(), SIDE_FIRST, 0, 0);
    scene_put(scene_dummy(), SIDE_SECOND, 4, 2);
    scene_start(0);
    const Body far = {{3, 0}, 1, 2};
    assert_int_equal(battle_range(scene_battle(), (Body){{1, 0}, 1, 1}, (Body){{3, 0}, 1, 1}),
                     NONE);
    assert_int_equal(battle_range(scene_battle(), (Body){{0, 0}, 2, 2}, far), 2);
}
