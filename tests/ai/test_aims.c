/* The aims that a person is offered are the tactical player's own. */
#include "support/scene.h"
#include "support/test.h"

#include "ai/ai.h"
#include "ai/aims.h"
#include "rules/area.h"

static CreatureId put_caster(const char *spell, int level)
{
    Profile caster = scene_dummy();
    caster.move = 0;
    give_spell(&caster, spell, level);
    return scene_put(caster, SIDE_FIRST, 5, 10);
}

static const Aims *rank(CreatureId caster)
{
    static Aims aims;
    scene_turn(caster);
    aims_rank(scene_battle(), 0, &aims);
    return &aims;
}

static bool catches(CreatureId caster, Aim aim, CreatureId who)
{
    Casting casting = casting_of(scene_battle(), caster, 0);
    casting.aim = aim;
    assert_int_equal(casting_check_aim(scene_battle(), &casting), ALLOWED);
    Area area;
    area_of(scene_battle(), &casting, &area);
    bool is_caught = false;
    for (int i = 0; i < area.victim_count; i++) {
        is_caught |= area.victims[i] == who;
    }
    return is_caught;
}

TEST(a_burst_takes_the_crowd_and_spares_friends)
{
    scene_field();
    const CreatureId caster = put_caster("fireball", 7);
    const CreatureId friend = scene_put_monster("knight", SIDE_FIRST, 13, 10);
    const CreatureId stray = scene_put_monster("bugbear", SIDE_SECOND, 6, 12);
    for (int y = 9; y <= 11; y++) {
        scene_put_monster("bugbear", SIDE_SECOND, 14, y);
    }
    scene_start(1);
    const Aims *aims = rank(caster);
    assert_true(aims->count > 1);
    for (CreatureId who = (CreatureId)(stray + 1); who < scene_battle()->creature_count; who++) {
        assert_true(catches(caster, aims->list[0], who));
    }
    assert_false(catches(caster, aims->list[0], friend));
    for (int i = 0; i < aims->count; i++) {
        assert_false(catches(caster, aims->list[i], caster));
    }
}

TEST(the_first_aim_at_a_creature_is_the_one_that_the_computer_takes)
{
    scene_field();
    const CreatureId caster = put_caster("magic-missile", 9);
    scene_put_monster("rakshasa", SIDE_SECOND, 8, 10);
    scene_put_monster("troll", SIDE_SECOND, 10, 14);
    scene_put_monster("bugbear", SIDE_SECOND, 12, 6);
    for (CreatureId hurt = 2; hurt <= 3; hurt++) {
        scene_start(1);
        scene_set_hp(hurt, 3);
        const Aims *aims = rank(caster);
        const Command command = ai_decide(AI_TACTICAL, scene_referee());
        assert_int_equal(command.kind, COMMAND_CAST);
        assert_int_equal(aims->count, 3);
        assert_int_equal(aims->list[0].targets[0], command.aim.targets[0]);
        assert_int_equal(aims->list[2].targets[0], 1);
    }
}

TEST(a_cure_starts_on_the_most_hurt_however_slight_the_wound)
{
    scene_field();
    const CreatureId caster = put_caster("cure-light-wounds", 3);
    scene_put(scene_dummy(), SIDE_FIRST, 5, 9);
    const CreatureId hurt = scene_put(scene_dummy(), SIDE_FIRST, 5, 11);
    scene_put(scene_dummy(), SIDE_SECOND, 20, 10);
    scene_start(1);
    scene_set_hp(hurt, DUMMY_HP - 2);
    assert_int_equal(rank(caster)->list[0].targets[0], hurt);
}

static Square best_landing(const Square *trap)
{
    scene_field();
    if (trap != NULL) {
        scene_trap("darts", trap->x, trap->y);
    }
    const CreatureId caster = put_caster("dimension-door", 9);
    scene_put_monster("troll", SIDE_SECOND, 6, 10);
    scene_start(1);
    return rank(caster)->list[0].at;
}

TEST(a_teleport_gets_clear_and_knows_of_no_hidden_trap)
{
    const Square best = best_landing(NULL);
    assert_true(body_gap(body_of_square(best), scene_creature(1)->body) > 1);
    assert_true(square_equal(best_landing(&best), best));
}
