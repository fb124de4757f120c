/* Doors, levers and chests; chasms and bars. */
#include "rules/danger.h"
#include "rules/exposure.h"
#include "rules/march.h"
#include "support/grounds.h"
#include "support/test.h"

static CreatureId put_east(int gap)
{
    return scene_put(scene_dummy(), SIDE_SECOND, DIVIDE_X + 1 + gap, GATE_Y);
}

TEST(a_gate_opens_as_one_for_a_square_of_movement_and_any_body_passes)
{
    FOR_FOOTPRINTS (footprint) {
        grounds_hall("+", "#");
        const CreatureId own = grounds_put_west(grounds_dummy(footprint), 0);
        const CreatureId foe = put_east(2);
        scene_start(0);
        scene_narrate();
        assert_int_equal(scene_move(own, "6"), REFUSED_BLOCKED);
        assert_int_equal(
            battle_range(scene_battle(), scene_creature(own)->body, scene_creature(foe)->body),
            NONE);
        const int move = scene_creature(own)->move_left;
        assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y + 1), ALLOWED);
        assert_contains(scene_story(), "opens the door.");
        assert_string_equal(grounds_at(DIVIDE_X, GATE_Y), "open-door");
        assert_int_equal(scene_creature(own)->move_left, move - STRAIGHT_COST);
        assert_int_equal(scene_move(own, "666"), ALLOWED);
        assert_int_equal(scene_attack(own, foe), ALLOWED);
    }
}

TEST(a_door_is_used_only_from_beside_it_and_only_while_movement_lasts)
{
    grounds_hall("+", "#");
    const CreatureId own = grounds_put_west(scene_dummy(), 1);
    put_east(5);
    scene_start(0);
    assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y), REFUSED_NOT_BESIDE);
    assert_int_equal(scene_move(own, "6"), ALLOWED);
    assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y - 1), REFUSED_NOTHING_TO_USE);
    assert_int_equal(grounds_use(own, -1, 300), REFUSED_NOTHING_TO_USE);
    for (int i = 1; i < scene_dummy().move; i++) {
        assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y), ALLOWED);
    }
    assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y), REFUSED_NO_MOVEMENT);
}

TEST(nothing_is_used_between_the_corners_of_two_walls)
{
    scene_rows(".#.. #!..");
    const CreatureId own = scene_put(scene_dummy(), SIDE_FIRST, 0, 0);
    scene_put(scene_dummy(), SIDE_SECOND, 3, 0);
    scene_start(0);
    assert_int_equal(grounds_use(own, 1, 1), REFUSED_NOT_BESIDE);
}

TEST(a_gate_shuts_on_no_part_of_a_body_that_may_get_up)
{
    FOR_FOOTPRINTS (footprint) {
        grounds_hall("/", "#");
        const CreatureId own = scene_put(scene_dummy(), SIDE_FIRST, DIVIDE_X + 1, GATE_Y + 2);
        const CreatureId body = grounds_put_west(grounds_dummy(footprint), -1);
        put_east(5);
        scene_start(0);
        assert_int_equal(grounds_use(body, DIVIDE_X, GATE_Y + 1), REFUSED_BODY_IN_THE_WAY);
        assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y + 1), REFUSED_BODY_IN_THE_WAY);
        scene_apply((Event){EVENT_STATUS, body, .status = {STATUS_DYING, -1}});
        assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y + 1), REFUSED_BODY_IN_THE_WAY);
        scene_apply((Event){EVENT_STATUS, body, .status = {STATUS_DEAD, -10}});
        assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y + 1), ALLOWED);
        assert_string_equal(grounds_at(DIVIDE_X, GATE_Y), "door");
    }
}

TEST(nor_on_a_troll_that_will_rise)
{
    grounds_hall("/", "#");
    Profile mage = scene_dummy();
    give_spell(&mage, "magic-missile", 1);
    const CreatureId own = grounds_put_west(mage, 0);
    const CreatureId troll = scene_put_monster("troll", SIDE_SECOND, DIVIDE_X, GATE_Y);
    put_east(5);
    scene_start(0);
    scene_set_hp(troll, 1);
    assert_int_equal(scene_cast(own, "magic-missile", troll), ALLOWED);
    assert_int_equal(scene_creature(troll)->status, STATUS_DEAD);
    assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y), REFUSED_BODY_IN_THE_WAY);
}

TEST(a_held_door_is_forced_as_often_as_is_forecast_and_a_failure_ends_the_turn)
{
    FOR_FOOTPRINTS (footprint) {
        grounds_hall("+", "#");
        const CreatureId holder = grounds_put_west(grounds_dummy(footprint), 0);
        const CreatureId foe = put_east(0);
        int forced = 0;
        FOR_SEEDS (400) {
            const Use use = use_now(scene_battle(), foe, square_at(DIVIDE_X, GATE_Y + 1));
            assert_int_equal(use_forecast(scene_battle(), use).chance, 100);
            assert_int_equal(scene_do(holder, COMMAND_GUARD, 0), ALLOWED);
            assert_int_equal(use_forecast(scene_battle(), use).holder, holder);
            assert_int_equal(use_forecast(scene_battle(), use).chance, 40);
            assert_int_equal(grounds_use(foe, use.at.x, use.at.y), ALLOWED);
            const bool is_open = strcmp(grounds_at(DIVIDE_X, GATE_Y), "open-door") == 0;
            assert_int_equal(scene_count(EVENT_TURN_ENDED, foe), !is_open);
            forced += is_open;
        }
        assert_between(forced, 125, 195);
    }
}

TEST(might_and_helpers_count_and_friends_and_sleepers_hold_nothing)
{
    grounds_hall("+", "#");
    const CreatureId holder = grounds_put_west(scene_dummy(), 0);
    const CreatureId helper = scene_put(scene_dummy(), SIDE_FIRST, DIVIDE_X - 1, GATE_Y + 2);
    Profile strong = scene_dummy();
    strong.strength_damage = 2;
    strong.level = 4;
    strong.is_large = true;
    const CreatureId foe = scene_put(strong, SIDE_SECOND, DIVIDE_X + 1, GATE_Y);
    scene_start(0);
    const Battle *battle = scene_battle();
    const Square door = {DIVIDE_X, GATE_Y};
    scene_do(holder, COMMAND_GUARD, 0);
    assert_int_equal(use_forecast(battle, use_now(battle, foe, door)).chance, 75);
    assert_int_equal(use_forecast(battle, use_now(battle, helper, door)).holder, NONE);
    scene_do(helper, COMMAND_GUARD, 0);
    assert_int_equal(use_forecast(battle, use_now(battle, foe, door)).chance, 65);
    scene_referee()->battle.creatures[holder].states |= STATE_HELPLESS;
    assert_int_equal(use_forecast(battle, use_now(battle, foe, door)).holder, helper);
}

TEST(a_lever_and_a_chest_are_used_once_and_each_alone)
{
    static const char *const cases[][4] = {{"!", "lever", "thrown-lever", "pulls the lever"},
                                           {"$", "chest", "open-chest", "opens the chest"}};
    FOR_FOOTPRINTS (footprint) {
        for (int i = 0; i < COUNT_OF(cases); i++) {
            grounds_hall(cases[i][0], ".");
            const CreatureId own = grounds_put_west(grounds_dummy(footprint), 0);
            put_east(5);
            scene_start(0);
            scene_narrate();
            assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y), ALLOWED);
            assert_string_equal(grounds_at(DIVIDE_X, GATE_Y + 1), cases[i][1]);
            assert_string_equal(grounds_at(DIVIDE_X, GATE_Y), cases[i][2]);
            assert_contains(scene_story(), cases[i][3]);
            assert_int_equal(grounds_use(own, DIVIDE_X, GATE_Y), REFUSED_NOTHING_TO_USE);
        }
    }
}

TEST(chasms_and_bars_stop_steps_but_not_shots_or_spells)
{
    FOR_FOOTPRINTS (footprint) {
        for (const char *glyph = ":|"; *glyph != '\0'; glyph++) {
            const char divide[] = {*glyph, '\0'};
            grounds_hall(divide, divide);
            Profile archer = scene_armed("long-bow", "arrow");
            archer.figure.footprint = footprint;
            give_spell(&archer, "lightning-bolt", 5);
            const CreatureId own = grounds_put_west(archer, 0);
            const CreatureId foe = put_east(1);
            scene_start(0);
            assert_int_equal(scene_move(own, "6"), REFUSED_BLOCKED);
            assert_int_equal(scene_attack(own, foe), ALLOWED);
            scene_start(0);
            assert_int_equal(
                scene_cast_aimed(own, "lightning-bolt", (Aim){.at = {DIVIDE_X, GATE_Y}}), ALLOWED);
            assert_true(scene_lost(foe) > 0);
        }
    }
}

TEST(a_leap_clears_a_chasm_but_not_bars)
{
    grounds_hall(":", "|");
    Profile jumper = scene_dummy();
    jumper.talents[jumper.talent_count++] = (Talent){SKILL_JUMPING, .range = 2};
    const CreatureId over = grounds_put_west(jumper, 0);
    const CreatureId barred = scene_put(jumper, SIDE_FIRST, DIVIDE_X - 1, 0);
    put_east(5);
    scene_start(0);
    assert_int_equal(scene_skill_at(barred, SKILL_JUMPING, square_at(DIVIDE_X + 1, 0)),
                     REFUSED_BLOCKED);
    assert_int_equal(scene_skill_at(over, SKILL_JUMPING, square_at(DIVIDE_X, GATE_Y + 2)),
                     REFUSED_BLOCKED);
    assert_int_equal(scene_skill_at(over, SKILL_JUMPING, square_at(DIVIDE_X + 1, GATE_Y)), ALLOWED);
}

TEST(the_usual_start_zone_ends_at_a_chasm)
{
    grounds_hall(":", ":");
    Map *map = &scene_setup()->map;
    map->starts[SIDE_FIRST] = (Start){{DIVIDE_X + 1, GATE_Y}, EAST};
    assert_true(deployment_zone_has(map, SIDE_FIRST, square_at(DIVIDE_X + 1, GATE_Y + 1)));
    assert_false(deployment_zone_has(map, SIDE_FIRST, square_at(DIVIDE_X - 1, GATE_Y)));
}

TEST(the_draw_rule_measures_the_way_through_a_door)
{
    FOR_FOOTPRINTS (footprint) {
        grounds_hall("+", "#");
        const CreatureId own = grounds_put_west(grounds_dummy(footprint), 3);
        put_east(5);
        scene_start(0);
        const int32_t before = march_left(scene_battle());
        assert_int_equal(scene_move(own, "6"), ALLOWED);
        assert_int_equal(march_left(scene_battle()), before - 2 * STRAIGHT_COST);
    }
}

static bool is_menaced(CreatureId by, int x)
{
    static Danger danger;
    danger_clear(&danger);
    danger_add(&danger, scene_battle(), by);
    int effort = INT32_MAX;
    assert_true(danger_chart(&danger, &effort));
    return danger.squares[map_index(&scene_setup()->map, square_at(x, GATE_Y))] & ~DANGER_MOVE;
}

TEST(danger_comes_through_a_door_less_the_cost_of_opening_it)
{
    FOR_FOOTPRINTS (footprint) {
        grounds_hall("+", "#");
        Profile walker = grounds_dummy(footprint);
        walker.move = 5;
        const CreatureId foe = grounds_put_west(walker, 1);
        const CreatureId own = put_east(6);
        scene_start(0);
        scene_turn(foe);
        for (int x = DIVIDE_X + 3; x <= DIVIDE_X + 4; x++) {
            static Exposure exposure;
            exposure_of(&exposure, scene_battle(), (Stance){own, square_at(x, GATE_Y), 0, false});
            assert_int_equal(exposure.this_round.count, x == DIVIDE_X + 3);
            assert_int_equal(is_menaced(foe, x), x == DIVIDE_X + 3);
        }
    }
}

TEST(but_not_a_breath_which_comes_before_any_step)
{
    grounds_hall("+", "#");
    Profile dragon = scene_dummy();
    dragon.move = 1;
    give_affect(&dragon, "fire-breath");
    const CreatureId foe = grounds_put_west(dragon, 0);
    put_east(6);
    scene_start(0);
    scene_turn(foe);
    assert_false(is_menaced(foe, DIVIDE_X + 4));
    assert_true(is_menaced(foe, DIVIDE_X - 5));
}
