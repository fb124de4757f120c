/* Ground that burns, and ground that harms. */
#include "rules/exposure.h"
#include "rules/fire.h"
#include "rules/flood.h"
#include "rules/movement.h"
#include "rules/peril.h"
#include "rules/push.h"
#include "rules/ways.h"
#include "support/grounds.h"
#include "support/test.h"

static CreatureId put_mage(const char *spell, int x, int y)
{
    Profile mage = scene_dummy();
    give_spell(&mage, spell, 5);
    return scene_put(mage, SIDE_SECOND, x, y);
}

static void put_onlooker(void)
{
    scene_put(scene_dummy(), SIDE_SECOND, 2 * DIVIDE_X, 0);
}

TEST(harmful_ground_strikes_once_a_step_and_again_as_the_round_ends)
{
    static const struct {
        const char *glyph;
        Tags tags;
    } cases[] = {
        {"L", TAG_FIRE}, {"f", TAG_FIRE}, {"e", TAG_FIRE}, {"a", TAG_ACID}, {"v", TAG_PHYSICAL}};
    FOR_FOOTPRINTS (footprint) {
        for (int i = 0; i < COUNT_OF(cases); i++) {
            grounds_hall(cases[i].glyph, ".");
            const CreatureId own = grounds_put_west(grounds_dummy(footprint), 0);
            put_onlooker();
            scene_start(0);
            const Command step = {COMMAND_MOVE, .step_count = 1, .steps = {EAST}};
            Hazard hazards[4];
            assert_int_equal(move_hazards(scene_battle(), own, &step, hazards, 4), 1);
            const DamageRange damage =
                peril_forecast(scene_battle(), hazards[0].terrain, own).damage;
            assert_int_equal(scene_move(own, "6"), ALLOWED);
            assert_int_equal(scene_count(EVENT_HURT, own), 1);
            assert_true(scene_event(EVENT_HURT, own, 0)->hurt.tags & cases[i].tags);
            assert_between(scene_lost(own), int_max(damage.min, 1), damage.max);
            scene_pass_rounds(1);
            assert_int_equal(scene_count(EVENT_HURT, own), 2);
        }
    }
}

TEST(it_strikes_those_who_leap_or_teleport_on_to_it)
{
    grounds_hall("v", ".");
    Profile mover = scene_dummy();
    mover.talents[mover.talent_count++] = (Talent){SKILL_JUMPING, .range = 2};
    give_spell(&mover, "dimension-door", 9);
    const CreatureId own = grounds_put_west(mover, 1);
    put_onlooker();
    const Square spikes = {DIVIDE_X, GATE_Y};
    scene_start(0);
    assert_int_equal(scene_skill_at(own, SKILL_JUMPING, spikes), ALLOWED);
    assert_int_equal(scene_count(EVENT_GROUND_STRUCK, own), 1);
    scene_start(0);
    assert_int_equal(scene_cast_aimed(own, "dimension-door", (Aim){.at = spikes}), ALLOWED);
    assert_int_equal(scene_count(EVENT_GROUND_STRUCK, own), 1);
}

TEST(ways_go_round_it_unless_it_can_do_no_harm)
{
    static Ways ways;
    static Flood flood;
    FOR_FOOTPRINTS (footprint) {
        for (int is_immune = false; is_immune <= true; is_immune++) {
            grounds_hall("f", ".");
            Profile walker = grounds_dummy(footprint);
            walker.immunities = is_immune ? TAG_FIRE : 0;
            const CreatureId own = grounds_put_west(walker, 0);
            put_onlooker();
            scene_start(0);
            const Square beyond = {DIVIDE_X + 1, GATE_Y};
            ways_find(&ways, scene_battle(), own, 24);
            const Way *way = ways_best(&ways, beyond);
            assert_int_equal(way->hazards, 0);
            assert_int_equal(way->cost == least_walk_cost(scene_creature(own)->body.at, beyond),
                             is_immune);
            flood_fill(&flood, scene_battle(), own, ROUTE_SAFE, 24, NULL, NULL);
            assert_int_equal(flood_cost(&flood, beyond), way->cost);
        }
    }
}

TEST(a_fire_spell_lights_just_what_is_forecast_and_no_other_spell_lights_anything)
{
    static Blaze blaze;
    for (int is_fire = false; is_fire <= true; is_fire++) {
        const char *spell = is_fire ? "fireball" : "ice-storm";
        grounds_hall("******", "******");
        scene_put(scene_dummy(), SIDE_FIRST, 0, 0);
        const CreatureId mage = put_mage(spell, 4, GATE_Y);
        scene_start(0);
        Casting casting = casting_of(scene_battle(), mage, 0);
        casting.aim.at = square_at(DIVIDE_X, GATE_Y);
        Area area;
        area_of(scene_battle(), &casting, &area);
        blaze_of_spell(scene_battle(), &casting, &area, &blaze);
        assert_int_equal(blaze.count > 0, is_fire);
        assert_int_equal(scene_cast_aimed(mage, spell, casting.aim), ALLOWED);
        assert_int_equal(scene_count(EVENT_GROUND_CHANGED, ANYONE), blaze.count);
        for (int i = 0; i < blaze.count; i++) {
            assert_string_equal(grounds_at(blaze.squares[i].x, blaze.squares[i].y), "wildfire");
        }
        assert_string_equal(grounds_at(DIVIDE_X + 4, GATE_Y), "brush");
    }
}

TEST(a_spell_at_one_creature_lights_all_that_is_under_it)
{
    FOR_FOOTPRINTS (footprint) {
        grounds_hall("***", "...");
        const CreatureId victim = scene_put(grounds_dummy(footprint), SIDE_FIRST, DIVIDE_X, GATE_Y);
        const CreatureId mage = put_mage("burning-hands", DIVIDE_X - 1, GATE_Y);
        scene_put(scene_dummy(), SIDE_FIRST, 0, 0);
        scene_start(0);
        assert_int_equal(scene_cast(mage, "burning-hands", victim), ALLOWED);
        assert_int_equal(scene_count(EVENT_GROUND_CHANGED, ANYONE),
                         footprint_width(footprint) * footprint_height(footprint));
    }
}

TEST(fire_spreads_a_square_a_round_and_burns_out)
{
    static const char *const rounds[] = {"ef*.*", "sef.*", "sse.*", "sss.*"};
    scene_rows("f**.* ..... .....");
    scene_put(scene_dummy(), SIDE_FIRST, 0, 2);
    scene_put(scene_dummy(), SIDE_SECOND, 4, 2);
    scene_start(0);
    const Map *map = &scene_setup()->map;
    for (int round = 0; round < COUNT_OF(rounds); round++) {
        scene_pass_rounds(1);
        for (int x = 0; x < map->width; x++) {
            assert_int_equal(
                ground_terrain(battle_ground(scene_battle()), square_at(x, 0))->glyph[0],
                rounds[round][x]);
        }
    }
}

TEST(it_does_not_slip_between_two_walls)
{
    scene_rows("f#.. #*..");
    scene_put(scene_dummy(), SIDE_FIRST, 3, 0);
    scene_put(scene_dummy(), SIDE_SECOND, 3, 1);
    scene_start(0);
    scene_pass_rounds(1);
    assert_string_equal(grounds_at(1, 1), "brush");
}

TEST(a_slick_flares_at_once_and_barrels_set_each_other_off)
{
    FOR_FOOTPRINTS (footprint) {
        scene_rows("f;;;;&.&...... ......#....... ......#....... ......#.......");
        const CreatureId near = scene_put(grounds_dummy(footprint), SIDE_FIRST, 9, 0);
        const CreatureId far = scene_put(scene_dummy(), SIDE_SECOND, 13, 3);
        scene_start(0);
        static Exposure exposure;
        exposure_of(&exposure, scene_battle(), (Stance){near, {9, 0}, 0, false});
        assert_between(exposure.ground.mean, 5, 10.5);
        scene_pass_rounds(1);
        assert_int_equal(scene_count(EVENT_BURST, ANYONE), 2);
        assert_int_equal(scene_count(EVENT_HURT, near), 1);
        assert_int_equal(scene_lost(far), 0);
        assert_string_equal(grounds_at(4, 0), "burning-oil");
        assert_string_equal(grounds_at(7, 0), "burning-oil");
    }
}

TEST(exposure_counts_the_ground_that_a_turn_ends_on)
{
    grounds_hall("v", ".");
    const CreatureId own = grounds_put_west(scene_dummy(), 0);
    put_onlooker();
    scene_start(0);
    static Exposure exposure;
    exposure_of(&exposure, scene_battle(), (Stance){own, {DIVIDE_X, GATE_Y}, 0, false});
    assert_between(exposure.ground.mean, 4.49, 4.51);
    exposure_of(&exposure, scene_battle(), (Stance){own, {DIVIDE_X, 0}, 0, false});
    assert_int_equal(exposure.ground.terrain, NONE);
}

TEST(nobody_is_deployed_on_it_while_there_is_other_room)
{
    grounds_hall("LL", "..");
    Setup *setup = scene_setup();
    setup->map.starts[SIDE_FIRST] = (Start){{DIVIDE_X + 2, GATE_Y}, EAST};
    setup->map.starts[SIDE_SECOND] = (Start){{2 * DIVIDE_X, GATE_Y}, WEST};
    for (int i = 0; i < 16; i++) {
        scene_put(grounds_dummy((Footprint)(i % 4)), i < 10 ? SIDE_FIRST : SIDE_SECOND, 0, 0);
    }
    assert_true(setup_deploy(setup, NULL));
    scene_start(0);
    for (int i = 0; i < setup->entrant_count; i++) {
        const CreatureId who = (CreatureId)i;
        assert_int_equal(peril_under(scene_battle(), who, scene_creature(who)->body.at), NONE);
    }
}
