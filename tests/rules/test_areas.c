/* The squares that spells cover, whom they catch, and the clouds that some leave. */
#include "rules/area.h"
#include "support/test.h"
#include "support/trial.h"

static Area area_at(const char *spell, int x, int y)
{
    Casting casting = casting_of(scene_battle(), ACTOR, scene_ability(ACTOR, spell));
    casting.aim.at = square_at(x, y);
    Area area = {0};
    if (casting_check_aim(scene_battle(), &casting) == ALLOWED) {
        area_of(scene_battle(), &casting, &area);
    }
    return area;
}

static int times_covered(const Area *area, int x, int y)
{
    int times = 0;
    for (int i = 0; i < area->square_count; i++) {
        times += square_equal(area->squares[i], square_at(x, y));
    }
    return times;
}

static Refusal cast_at(const char *spell, int x, int y)
{
    return scene_cast_aimed(ACTOR, spell, (Aim){.at = square_at(x, y)});
}

TEST(areas_have_their_published_sizes)
{
    const struct {
        const char *spell;
        int outdoors, indoors;
    } rows[] = {{"sleep", 9, 9},       {"dispel-magic", 9, 9},      {"curse", 21, 21},
                {"bless", 21, 21},     {"haste", 21, 21},           {"slow", 21, 21},
                {"ice-storm", 21, 21}, {"fireball", 21, 37},        {"confusion", 37, 37},
                {"cloudkill", 9, 9},   {"stinking-cloud", 4, 4},    {"lightning-bolt", 8, 8},
                {"acid-breath", 6, 6}, {"hurled-lightning", 11, 11}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(dummy_casting(rows[i].spell), scene_dummy(), 20);
        assert_figure(rows[i].spell, area_at(rows[i].spell, 12, 10).square_count, rows[i].outdoors);
        scene_setup()->map.is_outdoors = false;
        assert_figure(rows[i].spell, area_at(rows[i].spell, 12, 10).square_count, rows[i].indoors);
    }
}

TEST(cones_run_their_full_length_and_spare_the_caster)
{
    const struct {
        const char *spell;
        int length, width;
    } rows[] = {
        {"acid-breath", 6, 1}, {"cone-of-cold", 4, 2}, {"fear", 6, 3}, {"fire-breath", 9, 3}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        trial_stage(dummy_casting(rows[i].spell), scene_dummy(), 1);
        const Area area = area_at(rows[i].spell, TRIAL_X + 1, TRIAL_Y);
        int at_end = 0;
        for (int j = 0; j < area.square_count; j++) {
            assert_between(area.squares[j].x - TRIAL_X, 1, rows[i].length);
            at_end += area.squares[j].x == TRIAL_X + rows[i].length;
        }
        assert_figure(rows[i].spell, at_end, rows[i].width);
        assert_int_equal(area.victim_count, 1);
    }
}

TEST(a_blast_over_any_part_of_a_body_gives_one_save_and_one_wound)
{
    trial_stage(dummy_casting("fireball"), scene_monster("wyvern"), 10);
    /* The body fills 20-21 by 10-11. */
    const int aims[][3] = {{18, 9, 1}, {18, 10, 2}, {20, 10, 4}, {21, 11, 4}, {17, 10, 0}};
    for (int i = 0; i < COUNT_OF(aims); i++) {
        scene_start(0);
        const Area area = area_at("fireball", aims[i][0], aims[i][1]);
        assert_true(square_equal(area.squares[0], square_at(aims[i][0], aims[i][1])));
        assert_int_equal(times_covered(&area, 20, 10) + times_covered(&area, 21, 10) +
                             times_covered(&area, 20, 11) + times_covered(&area, 21, 11),
                         aims[i][2]);
        assert_int_equal(cast_at("fireball", aims[i][0], aims[i][1]), ALLOWED);
        assert_int_equal(scene_count(EVENT_SAVE_ROLLED, VICTIM), aims[i][2] > 0);
        assert_int_equal(scene_count(EVENT_HURT, VICTIM), aims[i][2] > 0);
    }
}

TEST(a_blast_is_rolled_once_catches_all_sides_and_stops_at_walls)
{
    scene_rows("...#. ...#. ...#.");
    scene_put(dummy_casting("fireball"), SIDE_FIRST, 0, 1);
    scene_put(scene_dummy(), SIDE_SECOND, 2, 1);
    const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, 1, 0);
    const CreatureId sheltered = scene_put(scene_dummy(), SIDE_SECOND, 4, 1);
    FOR_SEEDS (10) {
        assert_int_equal(cast_at("fireball", 4, 1), REFUSED_NO_LINE);
        cast_at("fireball", 2, 1);
        const int rolled = scene_event(EVENT_HURT, VICTIM, 0)->hurt.rolled;
        assert_int_equal(scene_event(EVENT_HURT, ACTOR, 0)->hurt.rolled, rolled);
        assert_int_equal(scene_event(EVENT_HURT, friend, 0)->hurt.rolled, rolled);
        assert_int_equal(scene_count(EVENT_SAVE_ROLLED, ANYONE), 3);
        assert_int_equal(scene_lost(sheltered), 0);
    }
}

TEST(a_bolt_rebounds_only_indoors)
{
    scene_rows("......#");
    scene_put(dummy_casting("lightning-bolt"), SIDE_FIRST, 0, 0);
    scene_put(scene_dummy(), SIDE_SECOND, 4, 0);
    scene_start(0);
    cast_at("lightning-bolt", 4, 0);
    assert_int_equal(scene_count(EVENT_HURT, VICTIM), 2);
    assert_int_equal(scene_count(EVENT_HURT, ACTOR), 1);
    scene_setup()->map.is_outdoors = true;
    scene_start(0);
    cast_at("lightning-bolt", 4, 0);
    assert_int_equal(scene_count(EVENT_HURT, ANYONE), 1);
}

TEST(a_rebound_near_the_caster_costs_four_squares)
{
    for (int x = 3; x <= 4; x++) {
        scene_rows("........#");
        scene_put(dummy_casting("lightning-bolt"), SIDE_FIRST, x, 0);
        scene_put(scene_dummy(), SIDE_SECOND, 7, 0);
        scene_start(0);
        assert_int_equal(area_at("lightning-bolt", 7, 0).square_count, x == 3 ? 8 : 4);
    }
}

static void assert_struck_as_shown(const Area *shown)
{
    assert_int_equal(scene_count(EVENT_COVERED, ANYONE), shown->square_count);
    for (int i = 0; i < shown->square_count; i++) {
        assert_true(
            square_equal(scene_event(EVENT_COVERED, ANYONE, i)->covered.at, shown->squares[i]));
        assert_true(ground_is_passable(map_ground(&scene_setup()->map), shown->squares[i]));
    }
    for (int who = 0; who < scene_battle()->creature_count; who++) {
        int listed = 0;
        for (int i = 0; i < shown->victim_count; i++) {
            listed += shown->victims[i] == who;
        }
        bool is_covered = false;
        for (int i = 0; i < shown->square_count; i++) {
            is_covered |= body_contains(scene_creature((CreatureId)who)->body, shown->squares[i]);
        }
        assert_int_equal(listed > 0, is_covered);
        assert_int_equal(scene_count(EVENT_HURT, (CreatureId)who), listed);
    }
}

TEST(the_squares_shown_are_the_squares_struck)
{
    const char *const spells[] = {"fireball",     "lightning-bolt", "ice-storm",
                                  "cone-of-cold", "acid-breath",    "fire-breath"};
    for (int i = 0; i < 2 * COUNT_OF(spells); i++) {
        Profile caster = dummy_casting(spells[i / 2]);
        Profile giant = scene_dummy();
        caster.max_hp = 500;
        giant.figure.footprint = FOOTPRINT_2X2;
        caster.figure.footprint = i % 2 == 0 ? FOOTPRINT_1X1 : FOOTPRINT_2X2;
        scene_rows("########### #.........# #..I...#..# #......#..# #.........# #.........# "
                   "#..I......# ###########");
        scene_put(caster, SIDE_FIRST, 4, 3);
        scene_put(giant, SIDE_SECOND, 7, 5);
        scene_put(scene_dummy(), SIDE_SECOND, 1, 1);
        scene_put(scene_dummy(), SIDE_FIRST, 6, 2);
        int casts = 0;
        FOR_SEEDS (11 * 8) {
            const Area shown = area_at(spells[i / 2], seed % 11, seed / 11);
            if (cast_at(spells[i / 2], seed % 11, seed / 11) == ALLOWED) {
                assert_struck_as_shown(&shown);
                casts++;
            }
        }
        assert_true(casts > 20);
    }
}

TEST(a_stinking_cloud_is_rolled_for_at_each_step_but_not_for_standing)
{
    Profile hardy = scene_dummy();
    hardy.save_bonus = 20;
    trial_stage(dummy_casting("stinking-cloud"), hardy, 5);
    cast_at("stinking-cloud", 13, 10);
    const Cloud *cloud = &scene_battle()->clouds[0];
    assert_true(cloud_covers(cloud, body_of_square(square_at(14, 11))));
    assert_false(cloud_covers(cloud, body_of_square(square_at(12, 9))));
    scene_move(VICTIM, "44");
    assert_int_equal(scene_count(EVENT_SAVE_ROLLED, VICTIM), 2);
    scene_pass_rounds(TRIAL_LEVEL - 1);
    assert_int_equal(scene_count(EVENT_SAVE_ROLLED, VICTIM), 2);
    assert_int_equal(scene_battle()->cloud_count, 1);
    scene_pass_rounds(1);
    assert_int_equal(scene_battle()->cloud_count, 0);
}

TEST(a_cloud_catches_any_square_of_a_body_but_not_through_a_globe)
{
    const char *const walkers[] = {"ogre", "zhentrim-mage"};
    for (int i = 0; i < COUNT_OF(walkers); i++) {
        trial_stage(dummy_casting("stinking-cloud"), scene_monster(walkers[i]), 5);
        cast_at("stinking-cloud", 13, 11 - i);
        scene_move(VICTIM, "4");
        assert_int_equal(scene_count(EVENT_SAVE_ROLLED, VICTIM), i == 0);
    }
}

TEST(cloudkill_strikes_again_as_each_round_ends)
{
    Profile hardy = scene_dummy();
    hardy.level = 6;
    hardy.save_bonus = 20;
    trial_stage(dummy_casting("cloudkill"), hardy, 2);
    scene_cast(ACTOR, "cloudkill", VICTIM);
    scene_pass_rounds(2);
    assert_int_equal(scene_count(EVENT_SAVE_ROLLED, VICTIM), 3);
}

TEST(dispel_magic_lifts_a_cloud_that_it_touches)
{
    Profile mage = dummy_casting("stinking-cloud");
    give_spell(&mage, "dispel-magic", TRIAL_LEVEL);
    trial_stage(mage, scene_dummy(), 20);
    int lifted = 0;
    FOR_SEEDS (TRIAL_SEEDS) {
        cast_at("stinking-cloud", 12, 10);
        cast_at("stinking-cloud", 7, 10);
        cast_at("dispel-magic", 14, 10);
        lifted += scene_count(EVENT_CLOUD_ENDED, ANYONE);
        assert_int_equal(scene_battle()->clouds[scene_battle()->cloud_count - 1].at.x, 7);
    }
    assert_rate(lifted, TRIAL_SEEDS, 50);
}
