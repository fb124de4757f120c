#include "support/autoplay.h"

static void its_targets_are_random_however_weak_one_is(void **state)
{
    (void)state;
    scene_field();
    const CreatureId own = scene_put_monster("royal-guard", SIDE_FIRST, 10, 10);
    const CreatureId weak = scene_put(scene_dummy(), SIDE_SECOND, 11, 10);
    scene_put(scene_dummy(), SIDE_SECOND, 11, 11);
    int at_weak = 0;
    FOR_SEEDS (400) {
        scene_set_hp(weak, 1);
        autoplay_turn(AI_CLASSIC, own);
        at_weak += autoplay_target(own) == weak;
    }
    assert_between(at_weak, 165, 235);
}

static void it_shoots_until_a_foe_is_adjacent(void **state)
{
    (void)state;
    for (int distance = 1; distance <= 6; distance += 5) {
        scene_field();
        const CreatureId own = scene_put_monster("red-plume", SIDE_FIRST, 10, 10);
        scene_put(scene_dummy(), SIDE_SECOND, 10 + distance, 10);
        scene_start(0);
        autoplay_turn(AI_CLASSIC, own);
        assert_int_equal(scene_event(EVENT_ATTACKED, own, 0)->attacked.is_ranged, distance > 1);
    }
}

static void an_unarmoured_mage_never_advances(void **state)
{
    (void)state;
    scene_field();
    Profile mage = scene_monster("dracandros");
    mage.ability_count = 0;
    const CreatureId own = scene_put(mage, SIDE_FIRST, 10, 10);
    scene_put(scene_dummy(), SIDE_SECOND, 14, 10);
    scene_start(0);
    autoplay_turn(AI_CLASSIC, own);
    assert_int_equal(scene_count(EVENT_STEPPED, own), 0);
}

static void it_casts_at_the_immune_and_at_point_blank(void **state)
{
    (void)state;
    scene_field();
    Profile mage = scene_dummy();
    give_spell(&mage, "fireball", 5);
    const CreatureId own = scene_put(mage, SIDE_FIRST, 10, 10);
    scene_put_monster("salamander", SIDE_SECOND, 12, 10);
    int burnt = 0;
    FOR_SEEDS (20) {
        autoplay_turn(AI_CLASSIC, own);
        burnt += scene_count(EVENT_SAVE_ROLLED, own);
    }
    assert_true(burnt >= 15);
}

static void a_dragon_holds_its_acid_only_for_an_ally_in_the_line(void **state)
{
    (void)state;
    for (int ally_row = 10; ally_row <= 15; ally_row += 5) {
        scene_field();
        const CreatureId dragon = scene_put_monster("black-dragon", SIDE_FIRST, 8, 10);
        scene_put(scene_dummy(), SIDE_FIRST, 12, ally_row);
        scene_put(scene_dummy(), SIDE_SECOND, 14, 10);
        scene_start(0);
        autoplay_turn(AI_CLASSIC, dragon);
        assert_int_equal(scene_count(EVENT_SPELL_CAST, dragon), ally_row != 10);
    }
}

static void the_frightened_leave_the_field_under_either_player(void **state)
{
    (void)state;
    for (AiKind kind = AI_TACTICAL; kind <= AI_CLASSIC; kind++) {
        scene_field();
        const CreatureId own = scene_put_monster("worg", SIDE_FIRST, 10, 10);
        scene_put(scene_dummy(), SIDE_SECOND, 20, 10);
        scene_start(0);
        scene_afflict(own, "frightened");
        autoplay_turn(kind, own);
        assert_int_equal(scene_creature(own)->status, STATUS_FLED);
    }
}

static void the_berserk_attack_whoever_is_nearest(void **state)
{
    (void)state;
    scene_field();
    const CreatureId own = scene_put_monster("royal-guard", SIDE_FIRST, 10, 10);
    const CreatureId friend = scene_put(scene_dummy(), SIDE_FIRST, 7, 10);
    scene_put(scene_dummy(), SIDE_SECOND, 15, 10);
    scene_start(0);
    scene_afflict(own, "berserk");
    autoplay_turn(AI_CLASSIC, own);
    assert_int_equal(autoplay_target(own), friend);
}

static void a_begun_spell_that_cannot_be_cast_is_given_up_under_either_player(void **state)
{
    (void)state;
    for (AiKind kind = AI_TACTICAL; kind <= AI_CLASSIC; kind++) {
        scene_field();
        Profile mage = scene_dummy();
        give_spell(&mage, "fireball", 5);
        give_affect(&mage, "silenced");
        const CreatureId own = scene_put(mage, SIDE_FIRST, 10, 10);
        scene_put(scene_dummy(), SIDE_SECOND, 18, 10);
        scene_start(0);
        const int16_t fireball = (int16_t)scene_ability(own, "fireball");
        scene_apply((Event){EVENT_SPELL_BEGAN, own, .spell_began = {fireball, 1}});
        autoplay_turn(kind, own);
        assert_int_equal(scene_event(EVENT_SPELL_LOST, own, 0)->spell_lost.why, LOSS_CANCELLED);
        assert_int_equal(scene_count(EVENT_SPELL_CAST, own), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_targets_are_random_however_weak_one_is),
        cmocka_unit_test(it_shoots_until_a_foe_is_adjacent),
        cmocka_unit_test(an_unarmoured_mage_never_advances),
        cmocka_unit_test(it_casts_at_the_immune_and_at_point_blank),
        cmocka_unit_test(a_dragon_holds_its_acid_only_for_an_ally_in_the_line),
        cmocka_unit_test(the_frightened_leave_the_field_under_either_player),
        cmocka_unit_test(the_berserk_attack_whoever_is_nearest),
        cmocka_unit_test(a_begun_spell_that_cannot_be_cast_is_given_up_under_either_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
