/* A battle that cannot be fought is refused, with the reason. */
#include "support/scene.h"
#include "support/test.h"

static void assert_unfinished(const char *reason)
{
    Error error;
    assert_false(setup_finish(scene_setup(), &error));
    assert_contains(error.message, reason);
}

TEST(everyone_needs_room_and_each_side_somebody)
{
    scene_rows("..#. ....");
    const CreatureId dummy = scene_put(scene_dummy(), SIDE_FIRST, 0, 0);
    assert_unfinished("somebody on each side");
    const CreatureId wyvern = scene_put_monster("wyvern", SIDE_SECOND, 1, 0);
    assert_unfinished("Wyvern cannot stand at 1, 0");
    scene_setup()->entrants[wyvern].at = square_at(0, 0);
    assert_unfinished("Wyvern cannot stand at 0, 0");
    scene_setup()->entrants[dummy].at = square_at(3, 0);
    assert_true(setup_finish(scene_setup(), NULL));

    scene_put_monster("wyvern", SIDE_SECOND, 0, 0);
    Error error;
    assert_false(setup_deploy(scene_setup(), &error));
    assert_contains(error.message, "no room left for Wyvern");
}

TEST(a_goal_needs_its_rounds_its_exit_and_its_leader)
{
    scene_field();
    scene_put(scene_dummy(), SIDE_FIRST, 0, 0);
    const CreatureId foe = scene_put(scene_dummy(), SIDE_SECOND, 5, 0);
    scene_setup()->terms = (Terms){.goal = GOAL_SURVIVE};
    assert_unfinished("needs a number of rounds");
    scene_setup()->terms = (Terms){.goal = GOAL_ESCAPE, .rounds = 5};
    assert_unfinished("has no exit");
    scene_setup()->terms = (Terms){.goal = GOAL_LEADER};
    assert_unfinished("no foe is one");
    scene_setup()->entrants[foe].is_leader = true;
    assert_true(setup_finish(scene_setup(), NULL));
}

TEST(each_limit_is_named)
{
    const Catalogue *catalogue = test_catalogue();
    Profile profile = scene_dummy();
    Error error;
    scene_field();
    assert_true(
        setup_add(scene_setup(), &catalogue->book, &profile, SIDE_FIRST, CREATURES_MAX, NULL));
    assert_false(setup_add(scene_setup(), &catalogue->book, &profile, SIDE_SECOND, 1, &error));
    assert_contains(error.message, "limit of 200 creatures");

    while (outfit_add_set(&profile, profile.sets[0], &error)) {
    }
    assert_int_equal(profile.set_count, WEAPON_SETS_MAX);
    assert_contains(error.message, "weapon sets");

    const Affect *affect = catalogue->book.affects;
    while (outfit_add_affect(&profile, catalogue, affect++, &error)) {
    }
    assert_int_equal(profile.affect_count, PROFILE_AFFECTS_MAX);
    assert_contains(error.message, "affects");
}
