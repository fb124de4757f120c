/* Sides form up in shapes that suit them, and fit those shapes to the ground. */
#include "support/scene.h"
#include "support/test.h"

static CreatureId enlist(const char *monster, Side side, int copies)
{
    const CreatureId first = (CreatureId)scene_setup()->entrant_count;
    const Profile profile = scene_monster(monster);
    assert_true(setup_add(scene_setup(), &test_catalogue()->book, &profile, side, copies, NULL));
    return first;
}

static Station station(int who)
{
    const Entrant *entrant = &scene_setup()->entrants[who];
    return station_of(scene_setup()->map.starts[entrant->side], entrant->at);
}

static Body body(int who)
{
    const Entrant *entrant = &scene_setup()->entrants[who];
    return profile_body(&scene_setup()->profiles[entrant->profile], entrant->at);
}

static void deploy_against_one(void)
{
    enlist("knight", SIDE_SECOND, 1);
    assert_true(setup_deploy(scene_setup(), NULL));
}

static int count_at_depth(int count, int back)
{
    int found = 0;
    for (int who = 0; who < count; who++) {
        found += station(who).back == back;
    }
    return found;
}

TEST(casters_shooters_and_leaders_stand_behind_the_line)
{
    scene_map("open");
    const CreatureId leader = enlist("knight", SIDE_FIRST, 1);
    scene_setup()->entrants[leader].is_leader = true;
    const CreatureId mage = enlist("mage", SIDE_FIRST, 1);
    const CreatureId slinger = enlist("monkey", SIDE_FIRST, 1);
    const CreatureId guards = enlist("royal-guard", SIDE_FIRST, 3);
    deploy_against_one();
    for (int i = 0; i < 3; i++) {
        assert_int_equal(station(guards + i).back, 0);
        assert_in_range(station(guards + i).right + 1, 0, 2);
    }
    assert_int_equal(station(leader).right, 0);
    assert_int_equal(station(leader).back, 2);
    assert_int_equal(station(mage).back, 2);
    assert_int_equal(station(slinger).back, 2);
}

TEST(soldiers_stand_in_ranks_the_heavy_in_a_wedge_and_beasts_apart)
{
    scene_map("open");
    enlist("knight", SIDE_FIRST, 7);
    deploy_against_one();
    assert_int_equal(count_at_depth(7, 0), 4);
    assert_int_equal(count_at_depth(7, 1), 3);

    scene_map("open");
    enlist("troll", SIDE_FIRST, 6);
    deploy_against_one();
    for (int back = 0; back < 3; back++) {
        assert_int_equal(count_at_depth(6, back), back + 1);
    }

    scene_map("open");
    enlist("worg", SIDE_FIRST, 4);
    deploy_against_one();
    for (int who = 1; who < 4; who++) {
        for (int other = 0; other < who; other++) {
            assert_false(body_is_near(body(who), body(other)));
        }
    }
}

TEST(a_corridor_keeps_the_fighters_in_front)
{
    scene_rows("############ ............ ############");
    scene_setup()->map.starts[SIDE_FIRST] = (Start){square_at(8, 1), EAST};
    scene_setup()->map.starts[SIDE_SECOND] = (Start){square_at(11, 1), WEST};
    const CreatureId mage = enlist("mage", SIDE_FIRST, 1);
    const CreatureId knights = enlist("knight", SIDE_FIRST, 5);
    deploy_against_one();
    for (int i = 0; i < 5; i++) {
        assert_int_equal(station(knights + i).back, i);
    }
    assert_int_equal(station(mage).back, 5);
}

TEST(like_sides_are_mirror_images_and_keep_behind_their_starts)
{
    static const char *const monsters[] = {"knight", "worg", "troll", "wyvern"};
    static const int counts[] = {2, 3, 5, 12, 99};
    for (int i = 0; i < COUNT_OF(monsters) * COUNT_OF(counts); i++) {
        const int count = counts[i % COUNT_OF(counts)];
        scene_map("open");
        for (Side side = SIDE_FIRST; side < SIDE_COUNT; side++) {
            enlist(monsters[i / COUNT_OF(counts)], side, count);
            enlist("mage", side, 1);
        }
        assert_true(setup_deploy(scene_setup(), NULL));
        const Start *starts = scene_setup()->map.starts;
        for (int who = 0; who <= count; who++) {
            const Body own = body(who);
            const Body image = body(count + 1 + who);
            const int back = starts[SIDE_FIRST].at.x - (own.at.x + own.width - 1);
            assert_true(back >= 0 && image.at.x >= starts[SIDE_SECOND].at.x);
            if (count < 99) {
                assert_int_equal(own.at.y, image.at.y);
                assert_int_equal(back, image.at.x - starts[SIDE_SECOND].at.x);
            }
        }
    }
}

TEST(a_field_too_tight_for_a_formation_is_still_filled)
{
    scene_rows("...... ...... ...... ......");
    scene_setup()->map.starts[SIDE_FIRST] = (Start){square_at(3, 0), EAST};
    scene_setup()->map.starts[SIDE_SECOND] = (Start){square_at(5, 0), WEST};
    enlist("wyvern", SIDE_FIRST, 4);
    enlist("wyvern", SIDE_SECOND, 2);
    assert_true(setup_deploy(scene_setup(), NULL));
}

static CreatureId enlist_hero(int hp, int ac, const char *spell)
{
    Profile profile = scene_dummy();
    profile.is_hero = true;
    profile.max_hp = (int16_t)hp;
    profile.sets[0].ac = (int8_t)ac;
    if (spell != NULL) {
        give_spell(&profile, spell, 5);
    }
    return scene_put(profile, SIDE_FIRST, 0, 0);
}

TEST(the_sturdy_heroes_stand_in_front_and_order_settles_the_rest)
{
    scene_map("open");
    const CreatureId caster = enlist_hero(60, 2, "fireball");
    const CreatureId frail = enlist_hero(20, 7, NULL);
    const CreatureId earlier = enlist_hero(40, 4, NULL);
    const CreatureId later = enlist_hero(41, 4, NULL);
    const CreatureId armoured = enlist_hero(35, -1, NULL);
    const CreatureId hale = enlist_hero(70, 5, NULL);
    deploy_against_one();
    assert_int_equal(station(earlier).back, 0);
    assert_int_equal(station(earlier).right, 0);
    assert_int_equal(station(armoured).back, 0);
    assert_int_equal(station(hale).back, 0);
    assert_int_equal(station(caster).back, 2);
    assert_int_equal(station(frail).back, 2);
    assert_int_equal(station(later).back, 2);
}

TEST(nobody_starts_in_a_nook_that_it_cannot_leave)
{
    scene_rows("..#....... .......... ###....... ##........");
    scene_setup()->map.starts[SIDE_FIRST] = (Start){square_at(4, 0), EAST};
    scene_setup()->map.starts[SIDE_SECOND] = (Start){square_at(9, 0), WEST};
    enlist("wyvern", SIDE_FIRST, 3);
    deploy_against_one();
    for (int who = 0; who < 3; who++) {
        assert_true(body(who).at.x > 1);
    }
}
