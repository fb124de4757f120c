/* The computer finishes battles that only a trigger can finish, and heeds what is foretold. */
#include "battle/triggers.h"
#include "support/autoplay.h"
#include "support/script.h"
#include "support/test.h"

enum {
    HERO,
    FRIEND,
    FOE,
};

#define CELL "......|.. ......|.. ##+###|.. !....#|.. ....$#|.."

static void stage(const char *rows, int foe_x, const char *script)
{
    scene_rows(rows);
    scene_put(scene_dummy(), SIDE_FIRST, 0, 0);
    scene_put(scene_dummy(), SIDE_FIRST, 0, 1);
    scene_put_monster("fighting-dog", SIDE_SECOND, foe_x, 0);
    scene_script(script);
}

static Ending ending_with(AiKind kind, uint64_t seed)
{
    scene_open(seed);
    ai_play_out(scene_referee(), (const AiKind[SIDE_COUNT]){kind, AI_TACTICAL});
    return scene_battle()->ending;
}

static void assert_ends(Ending ending)
{
    for (AiKind kind = 0; kind < AI_FIGHTER_COUNT; kind++) {
        for (uint64_t seed = 0; seed < 3; seed++) {
            assert_int_equal(ending_with(kind, seed), ending);
        }
    }
}

TEST(it_goes_through_a_door_to_the_lever_that_lets_it_at_its_foes)
{
    stage(CELL, 7, "use 0 3|ground open-door at 6 0 6 1");
    assert_ends(ENDING_VICTORY);
    assert_int_equal(ending_with(AI_MASTER, 0), ENDING_VICTORY);
}

TEST(it_fetches_the_key_and_then_opens_the_chest)
{
    stage(CELL, 7, "use 4 4|win|key\nenter 5 1|set key\nuse 0 3|lose");
    assert_ends(ENDING_ACCOMPLISHED);
}

TEST(it_does_what_staves_off_a_loss)
{
    stage(CELL, 7, "round 6|lose|not stopped\nuse 0 3|set stopped");
    assert_ends(ENDING_STALEMATE);
}

TEST(it_leaves_a_lever_alone_while_it_can_walk_to_its_foes)
{
    stage("......... ......... !........", 7, "use 0 2|ground chasm at 4 2");
    assert_ends(ENDING_VICTORY);
    assert_false(trigger_has_fired(scene_battle(), 0));
}

TEST(it_leaves_a_bonus_goal_for_the_player_to_aim_at)
{
    stage("......................... ......................... $........................", 23,
          "use 0 2|set opened");
    scene_setup()->terms.bonus = (Bonus){.kind = BONUS_FACT, .subject.id = "opened"};
    assert_ends(ENDING_VICTORY);
    assert_false(trigger_has_fired(scene_battle(), 0));
}

TEST(it_goes_round_a_zone_that_would_lose_the_battle)
{
    stage(".......|.. .......|.. .......|.. .......|..", 8, "enter 3 0 3 2|lose\nenter 6 0|win");
    assert_ends(ENDING_ACCOMPLISHED);
}

TEST(the_tactical_player_is_not_where_a_foretold_spell_falls)
{
    for (int x = 0; x <= 10; x += 10) {
        scene_field();
        scene_put(scene_dummy(), SIDE_FIRST, 0, 10);
        scene_put(scene_dummy(), SIDE_SECOND, 39, 10);
        char script[NAME_SIZE];
        text_format(script, sizeof script, "round 2|cast fireball at %d 10", x + 1);
        scene_script(script);
        scene_setup()->terms.goal = x == 0 ? GOAL_SURVIVE : GOAL_DEFEAT;
        scene_setup()->terms.rounds = 9;
        scene_start(1);
        autoplay_turn(AI_TACTICAL, HERO);
        scene_pass_rounds(1);
        assert_true(trigger_has_fired(scene_battle(), 0));
        assert_int_equal(scene_lost(HERO), 0);
    }
}
