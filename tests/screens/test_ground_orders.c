/* Using doors, levers and chests, and being warned of fire, by mouse and by keyboard. */
#include "game/stack.h"
#include "support/ground_driver.h"
#include "support/test.h"

static const char HALL[] = "first: 2, 2, east\nsecond: 8, 2, west\n\n"
                           "$....#....\n"
                           ".....#....\n"
                           ".....+....\n"
                           ".....#....\n"
                           "...!.#....\n";

static const char GATE[] = "first: 2, 2, east\nsecond: 9, 2, west\n\n"
                           "......#.....\n"
                           "......+.....\n"
                           "......+.....\n"
                           "......+.....\n"
                           "......#.....\n";

static const Square DOOR = {5, 2};

static const Creature *creature(const Game *game, CreatureId who)
{
    return &driver_battle_screen(game)->view.battle.creatures[who];
}

static void press(Game *game, Key key)
{
    driver_key(game, key);
    driver_await(game);
}

static bool is_marked(const Game *game, int x, int y, uint8_t bit)
{
    const View *view = &driver_battle_screen(game)->view;
    return (view->overlay.squares[map_index(&view->battle.setup->map, square_at(x, y))] & bit) != 0;
}

TEST(a_click_walks_to_a_door_and_opens_it_for_the_cost_on_the_card)
{
    Game *game = driver_ground_battle(HALL, "knight", NULL, "knight");
    const int before = creature(game, 0)->move_left;
    driver_hover_square(game, DOOR.x, DOOR.y);
    assert_true(driver_sees(game, "Open: Door"));
    assert_true(driver_sees(game, "2 to walk, 1 to use"));
    assert_int_equal(driver_battle_screen(game)->view.overlay.path_length, 3);
    assert_screen_sound(game);
    driver_click_square(game, DOOR);
    assert_string_equal(driver_terrain(game, DOOR.x, DOOR.y), "open-door");
    assert_int_equal(creature(game, 0)->move_left, before - 3 * STRAIGHT_COST);
    assert_non_null(driver_find(game, "Undo")->disabled);

    driver_click_square(game, DOOR);
    assert_true(square_equal(creature(game, 0)->body.at, DOOR));
    press(game, '9');
    assert_int_equal(creature(game, 0)->body.at.x, DOOR.x - 1);
    assert_string_equal(driver_terrain(game, DOOR.x, DOOR.y), "open-door");
    driver_stop(game);
}

TEST(every_footprint_opens_a_whole_gate_and_shuts_it_again)
{
    static const char *const USERS[] = {"knight", "centaur", "ettin", "wyvern"};
    for (int i = 0; i < COUNT_OF(USERS); i++) {
        Game *game = driver_ground_battle(GATE, USERS[i], NULL, "knight");
        driver_hover_square(game, 6, 1);
        assert_true(is_marked(game, 6, 3, SQUARE_USED));
        driver_click_square(game, square_at(6, 1));
        assert_string_equal(driver_terrain(game, 6, 3), "open-door");
        driver_click(game, "Use");
        assert_true(driver_sees(game, "Shut: Open door"));
        driver_click_square(game, square_at(6, 2));
        assert_string_equal(driver_terrain(game, 6, 1), "door");
        driver_stop(game);
    }
}

TEST(the_keyboard_goes_round_all_that_is_in_reach)
{
    Game *game = driver_ground_battle(HALL, "knight", NULL, "knight");
    press(game, 'u');
    assert_screen_sound(game);
    press(game, KEY_ESCAPE);
    assert_non_null(driver_find(game, "End turn"));
    assert_int_equal(driver_count(game, EVENT_USED), 0);

    press(game, 'u');
    for (int i = 0; i < 2 && !driver_sees(game, "Pull: Lever"); i++) {
        press(game, KEY_TAB);
    }
    press(game, KEY_ENTER);
    assert_string_equal(driver_terrain(game, 3, 4), "thrown-lever");
    press(game, 'u');
    for (int i = 0; i < 1 && !driver_sees(game, "Open: Chest"); i++) {
        press(game, KEY_TAB);
    }
    press(game, 'u');
    assert_string_equal(driver_terrain(game, 0, 0), "open-chest");
    driver_stop(game);
}

TEST(a_step_into_a_shut_door_opens_it)
{
    Game *game = driver_ground_battle(HALL, "knight", NULL, "knight");
    for (int i = 0; i < 3; i++) {
        press(game, KEY_PAD_1 + 5);
    }
    assert_string_equal(driver_terrain(game, DOOR.x, DOOR.y), "open-door");
    assert_int_equal(creature(game, 0)->body.at.x, DOOR.x - 1);
    driver_stop(game);
}

TEST(use_is_offered_only_within_reach_and_a_click_beyond_it_closes_in)
{
    Game *game = driver_ground_battle("first: 0, 0, east\nsecond: 21, 0, west\n\n"
                                      "...................+..\n",
                                      "knight", NULL, "knight");
    assert_null(driver_find(game, "Use"));
    driver_hover_square(game, 19, 0);
    assert_true(driver_sees(game, "Out of reach this turn"));
    driver_click_square(game, square_at(19, 0));
    assert_true(creature(game, 0)->body.at.x > 0);
    assert_int_equal(driver_count(game, EVENT_USED), 0);
    driver_stop(game);
}

TEST(one_in_the_doorway_steps_out_on_the_pointed_side_to_shut_it)
{
    for (int side = -1; side <= 1; side += 2) {
        Game *game = driver_ground_battle(HALL, "knight", NULL, "knight");
        driver_click_square(game, DOOR);
        driver_click_square(game, DOOR);
        driver_click(game, "Use");
        const Spot edge = {spot_of_square(DOOR).x + 0.4F * (float)side, spot_of_square(DOOR).y};
        driver_click_at(game, driver_reveal(game, edge), MOUSE_LEFT);
        driver_await(game);
        assert_string_equal(driver_terrain(game, DOOR.x, DOOR.y), "door");
        assert_int_equal(creature(game, 0)->body.at.x, DOOR.x + side);
        driver_stop(game);
    }
}

TEST(a_door_with_a_body_in_it_says_why_it_will_not_shut)
{
    Game *game = driver_ground_battle(HALL, "knight", NULL, "knight");
    driver_click_square(game, DOOR);
    driver_click_square(game, DOOR);
    driver_pass_to(game, 1);
    press(game, 'u');
    driver_hover_square(game, DOOR.x, DOOR.y);
    assert_true(driver_sees(game, refusal_text(REFUSED_BODY_IN_THE_WAY)));
    driver_click_square(game, DOOR);
    assert_int_equal(driver_count(game, EVENT_USED), 1);
    driver_stop(game);
}

TEST(guarding_beside_a_door_holds_it_and_the_foe_is_shown_the_odds)
{
    Game *game = driver_ground_battle(HALL, "knight", NULL, "ogre");
    assert_null(driver_find(game, "Hold"));
    driver_click_square(game, square_at(DOOR.x - 1, DOOR.y));
    while (driver_battle_screen(game)->view.battle.active == 0) {
        driver_click(game, "Hold");
        driver_await(game);
    }
    driver_hover_square(game, DOOR.x, DOOR.y);
    char odds[NAME_SIZE];
    text_format(odds, sizeof odds, "%d%%", force_chance(creature(game, 1), creature(game, 0)));
    assert_true(driver_sees(game, "Force: Door"));
    assert_true(driver_sees(game, odds));
    assert_true(driver_sees(game, "Failing ends the turn"));
    driver_stop(game);
}

TEST(the_card_of_a_door_counts_the_foes_that_it_would_let_in)
{
    Game *game = driver_ground_battle("first: 0, 0, east\nsecond: 9, 0, west\n\n"
                                      "..+.::....\n",
                                      "knight", NULL, "manticore");
    driver_hover_square(game, 1, 0);
    assert_true(driver_sees(game, "No foe can attack you there"));
    driver_hover_square(game, 2, 0);
    assert_true(driver_sees(game, "Open: Door"));
    assert_false(driver_sees(game, "No foe can attack you there"));
    driver_stop(game);
}

static const char EMBERS[] = "first: 0, 1, east\nsecond: 9, 1, west\n\n"
                             "####*#:|..\n"
                             "..ff......\n"
                             "######....\n";

TEST(a_path_through_fire_is_a_hazard_with_its_damage)
{
    Game *game = driver_ground_battle(EMBERS, "knight", NULL, "knight");
    driver_hover_square(game, 5, 1);
    assert_true(driver_sees(game, "2 times: 2 to 12 damage each time"));
    assert_true(driver_battle_screen(game)->view.overlay.is_hazard[2]);
    assert_true(is_marked(game, 5, 1, SQUARE_RISKY));
    assert_false(driver_sees(game, "At the round’s end"));
    driver_hover_square(game, 2, 1);
    assert_true(driver_sees(game, "At the round’s end"));
    driver_hover_square(game, 4, 0);
    assert_true(driver_sees(game, "fire spreads here"));
    driver_click_square(game, square_at(4, 1));
    assert_non_null(driver_find(game, "Undo")->disabled);
    driver_stop(game);
}

TEST(the_tip_and_the_inspector_tell_what_ground_does)
{
    Game *game = driver_ground_battle(EMBERS, "knight", NULL, "knight");
    driver_hover_square(game, 7, 0);
    assert_true(driver_sees(game, "Stops steps, but not sight"));
    driver_click_at(game, driver_reveal(game, spot_of_square(square_at(2, 1))), MOUSE_RIGHT);
    assert_screen(game, "ground");
    assert_true(driver_sees(game, "lights whatever burns beside it"));
    assert_true(driver_sees(game, "2d6"));
    assert_screen_sound(game);
    press(game, KEY_ESCAPE);

    driver_key(game, KEY_UP);
    driver_key(game, 'i');
    assert_true(driver_sees(game, "Stops steps, sight, arrows and spells"));
    driver_key(game, 'i');
    assert_screen(game, "battle");
    driver_stop(game);
}

TEST(a_fireball_shows_its_range_over_a_chasm_and_just_what_it_will_light)
{
    Game *game = driver_ground_battle("first: 0, 1, east\nsecond: 15, 1, west\noutdoors: yes\n\n"
                                      "...::|.........*...\n"
                                      "...::|..**;;;;&....\n"
                                      "...::|.............\n",
                                      NULL, "fireball", "ogre");
    driver_click(game, "Cast");
    driver_click(game, "Fireball");
    driver_await(game);
    const Square aim = {8, 1};
    for (int tries = 0; tries < 2 && driver_count(game, EVENT_SPELL_CAST) == 0; tries++) {
        driver_pass_to(game, 0);
        driver_hover_square(game, aim.x, aim.y);
        assert_true(is_marked(game, 4, 1, SQUARE_IN_RANGE));
        assert_true(is_marked(game, 7, 1, SQUARE_IN_RANGE));
        assert_true(is_marked(game, 15, 0, SQUARE_KINDLED));
        assert_true(driver_sees(game, "Sets 8 squares alight"));
        assert_true(driver_sees(game, "A burst on"));
        driver_click_square(game, aim);
        assert_null(driver_find(game, "Cast anyway"));
    }
    driver_pass_to(game, 0);
    assert_int_equal(driver_count(game, EVENT_BURST), 1);
    assert_string_not_equal(driver_terrain(game, 15, 0), "brush");
    driver_stop(game);
}

TEST(the_codex_tells_of_each_kind_of_ground)
{
    Game *game = driver_start("codex");
    driver_click(game, "Codex");
    driver_click(game, "Rules");
    driver_click(game, "Search");
    driver_type(game, "fire bursts it");
    assert_true(driver_sees(game, "Doors that touch are one gate"));
    driver_stop(game);
}
