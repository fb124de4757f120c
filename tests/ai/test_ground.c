/* What the computer players do about doors, chasms, fire and harmful ground. */
#include "battle/setup_triggers.h"
#include "content/row_search.h"
#include "support/autoplay.h"
#include "support/grounds.h"
#include "support/test.h"

static CreatureId put_foe(int x, int y)
{
    return scene_put(scene_dummy(), SIDE_SECOND, x, y);
}

static Profile mortal(Footprint footprint)
{
    Profile profile = grounds_dummy(footprint);
    profile.max_hp = 20;
    return profile;
}

/* With nothing else happening between them. */
static void play_turns(AiKind kind, CreatureId who, int turns)
{
    for (int turn = 0; turn < turns && creature_stands(scene_creature(who)); turn++) {
        autoplay_turn(kind, who);
    }
}

TEST(either_player_opens_a_door_in_its_way_and_so_does_a_berserk)
{
    FOR_FOOTPRINTS (footprint) {
        for (int manner = 0; manner < 3; manner++) {
            grounds_hall("+", "#");
            const CreatureId own = grounds_put_west(grounds_dummy(footprint), 2);
            const CreatureId foe = put_foe(DIVIDE_X + 3, GATE_Y);
            scene_start(0);
            scene_referee()->battle.creatures[own].states |= manner == 2 ? STATE_BERSERK : 0;
            play_turns(manner == 1 ? AI_CLASSIC : AI_TACTICAL, own, manner == 1 ? 2 : 1);
            assert_int_equal(scene_count(EVENT_USED, own), 1);
            assert_int_equal(autoplay_target(own), foe);
        }
    }
}

TEST(a_runaway_opens_one_too)
{
    FOR_FOOTPRINTS (footprint) {
        for (AiKind kind = AI_TACTICAL; kind <= AI_CLASSIC; kind++) {
            scene_rows("########## ..+......# ..+......# ##########");
            const CreatureId own = scene_put(grounds_dummy(footprint), SIDE_FIRST, 4, 1);
            put_foe(8, 1);
            scene_start(0);
            scene_referee()->battle.creatures[own].states |= STATE_AFRAID;
            play_turns(kind, own, 1);
            assert_string_equal(grounds_at(2, 1), "open-door");
        }
    }
}

TEST(it_leaves_a_door_shut_when_there_is_a_better_way)
{
    scene_rows("....#... ....+... ........ ........");
    const CreatureId own = scene_put(scene_dummy(), SIDE_FIRST, 0, 1);
    const CreatureId foe = put_foe(7, 1);
    scene_start(0);
    autoplay_turn(AI_TACTICAL, own);
    assert_int_equal(scene_count(EVENT_USED, own), 0);
    assert_int_equal(autoplay_target(own), foe);
}

TEST(it_shuts_and_holds_a_door_when_outnumbered_or_holding_out_and_not_otherwise)
{
    FOR_FOOTPRINTS (footprint) {
        for (int plight = 0; plight < 3; plight++) {
            grounds_hall("/", "#");
            if (plight == 1) {
                scene_setup()->terms = (Terms){.goal = GOAL_SURVIVE, .rounds = 5};
            }
            const CreatureId own = grounds_put_west(grounds_dummy(footprint), 2);
            for (int i = 0; i < (plight == 2 ? 3 : 1); i++) {
                put_foe(DIVIDE_X + 4, GATE_Y + i);
            }
            scene_start(0);
            play_turns(AI_TACTICAL, own, 2);
            assert_int_equal(scene_count(EVENT_USED, own), plight > 0);
            assert_int_equal(scene_creature(own)->is_guarding, plight > 0);
        }
    }
}

TEST(it_shuts_no_friend_out)
{
    grounds_hall("/", "#");
    scene_setup()->terms = (Terms){.goal = GOAL_SURVIVE, .rounds = 5};
    const CreatureId own = grounds_put_west(scene_dummy(), 0);
    scene_put(scene_dummy(), SIDE_FIRST, DIVIDE_X + 2, 0);
    put_foe(DIVIDE_X + 6, GATE_Y);
    scene_start(0);
    autoplay_turn(AI_TACTICAL, own);
    assert_int_equal(scene_count(EVENT_USED, own), 0);
}

TEST(it_goes_to_the_very_brink_of_a_chasm_to_shoot_across)
{
    FOR_FOOTPRINTS (footprint) {
        Profile thrower = scene_armed("dart", NULL);
        thrower.figure.footprint = footprint;
        thrower.move = 2;
        const int range = thrower.sets[0].range;
        char chasm[MAP_SIDE_MAX] = "";
        memset(chasm, ':', (size_t)range - 1);
        grounds_hall(chasm, chasm);
        const CreatureId own = grounds_put_west(thrower, 6);
        const CreatureId foe = put_foe(DIVIDE_X + range - 1, GATE_Y);
        scene_start(0);
        play_turns(AI_TACTICAL, own, 4);
        assert_int_equal(autoplay_target(own), foe);
    }
}

TEST(it_goes_round_harmful_ground_near_or_far)
{
    FOR_FOOTPRINTS (footprint) {
        for (int x = DIVIDE_X + 3; x <= 2 * DIVIDE_X + 1; x += DIVIDE_X - 2) {
            grounds_hall("vv", "..");
            const CreatureId own = grounds_put_west(mortal(footprint), x - DIVIDE_X - 3);
            const CreatureId foe = put_foe(x, GATE_Y);
            scene_start(0);
            play_turns(AI_TACTICAL, own, 2);
            assert_int_equal(scene_lost(own), 0);
            assert_int_equal(autoplay_target(own), foe);
        }
    }
}

TEST(it_wades_through_a_little_harm_and_waits_for_a_fire_and_never_dares_lava)
{
    for (const char *glyph = "vfL"; *glyph != '\0'; glyph++) {
        const char divide[] = {*glyph, '\0'};
        grounds_hall(divide, divide);
        const CreatureId own = grounds_put_west(mortal(FOOTPRINT_1X1), 6);
        put_foe(2 * DIVIDE_X, GATE_Y);
        scene_start(0);
        scene_referee()->battle.round += *glyph == 'L' ? 10 : 0;
        play_turns(AI_TACTICAL, own, 1);
        assert_int_equal(scene_creature(own)->body.at.x > DIVIDE_X, *glyph == 'v');
        assert_int_equal(scene_count(EVENT_GROUND_STRUCK, own), *glyph == 'v');
    }
}

TEST(it_leaves_a_fire_and_what_is_about_to_burst_even_when_it_has_nowhere_to_go)
{
    static const char *const rows[] = {"ff......#. ff......#. ........#.",
                                       "..&f....#. ........#. ........#."};
    FOR_FOOTPRINTS (footprint) {
        for (int i = 0; i < COUNT_OF(rows); i++) {
            scene_rows(rows[i]);
            scene_setup()->terms = (Terms){.goal = GOAL_SURVIVE, .rounds = 5};
            Profile profile = grounds_dummy(footprint);
            profile.max_hp = 60;
            const CreatureId own = scene_put(profile, SIDE_FIRST, 1 - i, 1);
            put_foe(9, 0);
            scene_start(0);
            autoplay_turn(AI_TACTICAL, own);
            scene_pass_rounds(1);
            assert_int_equal(scene_lost(own), 0);
        }
    }
}

TEST(it_steps_out_of_a_fire_to_fight_on_from_beside_it)
{
    scene_rows(".... .f.. ....");
    const CreatureId own = scene_put(mortal(FOOTPRINT_1X1), SIDE_FIRST, 1, 1);
    const CreatureId foe = put_foe(2, 1);
    scene_start(0);
    autoplay_turn(AI_TACTICAL, own);
    assert_int_equal(autoplay_target(own), foe);
    assert_int_not_equal(scene_creature(own)->body.at.y, 1);
}

static CreatureId put_mage(int x, int y)
{
    Profile mage = mortal(FOOTPRINT_1X1);
    mage.move = 0;
    give_spell(&mage, "fireball", 5);
    return scene_put(mage, SIDE_FIRST, x, y);
}

TEST(it_lights_a_slick_that_leads_to_a_barrel_by_its_foes_but_not_by_its_friends)
{
    FOR_FOOTPRINTS (footprint) {
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            scene_rows("..........;;;;;;;;;;;;;;&..#. ...........................#. "
                       "...........................#.");
            const CreatureId mage = put_mage(0, 0);
            const CreatureId other = scene_put(mortal(footprint), side, 25, 0);
            put_foe(28, 0);
            scene_start(0);
            autoplay_turn(AI_TACTICAL, mage);
            assert_int_equal(scene_lost(other) > 0, side == SIDE_SECOND);
        }
    }
}

TEST(it_leaps_a_chasm_that_has_no_bridge_once_it_is_out_of_patience)
{
    grounds_hall(":", ":");
    Profile jumper = scene_dummy();
    jumper.talents[jumper.talent_count++] = (Talent){SKILL_JUMPING, .range = 2};
    const CreatureId own = grounds_put_west(jumper, 3);
    const CreatureId foe = put_foe(DIVIDE_X + 4, GATE_Y);
    scene_start(0);
    play_turns(AI_TACTICAL, own, 2);
    assert_int_equal(scene_count(EVENT_JUMPED, own), 0);
    scene_referee()->battle.round += 10;
    play_turns(AI_TACTICAL, own, 1);
    assert_int_equal(autoplay_target(own), foe);
}

static void add_trigger(const char *when, const char *deeds, const char *terrain)
{
    const Catalogue *catalogue = test_catalogue();
    Trigger row = {.id = "lever"};
    assert_true(column_parse(schema_column(&trigger_schema, "when"), when, &row, NULL));
    assert_true(column_parse(schema_column(&trigger_schema, "do"), deeds, &row, NULL));
    row.deeds.list[0].row.index = (int16_t)rows_index(&terrain_schema, catalogue->terrains,
                                                      catalogue->terrain_count, terrain);
    assert_true(setup_add_trigger(scene_setup(), catalogue, &row, DIFFICULTY_NORMAL, 1, NULL));
}

TEST(it_pulls_a_lever_that_wins_or_that_may_open_the_only_way_and_no_other)
{
    static const struct {
        const char *rows;
        const char *deeds;
        bool is_pulled;
    } cases[] = {
        {"!.....|.... ......|....", "ground flagstone at 6 0 6 1", true},
        {"!.......................... ...........................", "ground flagstone at 6 0",
         false},
        {"!.......................... ...........................", "win", true},
        {"!.....|.... ......|....", "lose", false},
    };
    FOR_FOOTPRINTS (footprint) {
        for (int i = 0; i < COUNT_OF(cases); i++) {
            scene_rows(cases[i].rows);
            const CreatureId own = scene_put(grounds_dummy(footprint), SIDE_FIRST, 3, 0);
            put_foe(scene_setup()->map.width - 1, 0);
            add_trigger("use 0 0", cases[i].deeds, "flagstone");
            scene_start(0);
            autoplay_turn(AI_TACTICAL, own);
            assert_int_equal(scene_count(EVENT_USED, own), cases[i].is_pulled);
        }
    }
}
