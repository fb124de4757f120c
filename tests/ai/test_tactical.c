#include "support/autoplay.h"
#include "support/test.h"

#include "ai/tactical/survey.h"
#include "rules/attack.h"

static CreatureId put_guard(Side side, int x, int y)
{
    return scene_put_monster("royal-guard", side, x, y);
}

static CreatureId put_caster(const char *spell, int x, int y)
{
    Profile caster = scene_dummy();
    caster.max_hp = 30;
    give_spell(&caster, spell, 7);
    return scene_put(caster, SIDE_FIRST, x, y);
}

TEST(it_goes_for_the_wounded)
{
    scene_field();
    const CreatureId own = put_guard(SIDE_FIRST, 10, 10);
    put_guard(SIDE_SECOND, 12, 10);
    const CreatureId wounded = put_guard(SIDE_SECOND, 14, 14);
    scene_start(0);
    scene_set_hp(wounded, 3);
    autoplay_turn(AI_TACTICAL, own);
    assert_int_equal(autoplay_target(own), wounded);
}

static int magic_feared(CreatureId own, CreatureId foe)
{
    Mind mind = {.battle = scene_battle(), .who = own, .self = scene_creature(own)};
    Survey survey;
    survey_take(&survey, &mind);
    return survey.threats[foe].magic;
}

TEST(it_fears_just_the_magic_that_the_rules_allow)
{
    scene_field();
    Profile debtor = scene_dummy();
    give_spell(&debtor, "magic-missile", 7);
    debtor.abilities[0].kind = ABILITY_MANA;
    debtor.max_mana = 40;
    Profile hurler = scene_dummy();
    give_affect(&hurler, "hurls-lightning");
    const CreatureId own = put_guard(SIDE_FIRST, 10, 10);
    const CreatureId foes[] = {scene_put(debtor, SIDE_SECOND, 20, 10),
                               scene_put(hurler, SIDE_SECOND, 20, 14)};
    scene_start(0);
    Battle *battle = &scene_referee()->battle;
    battle->creatures[foes[0]].mana = 0;
    battle->round = 4;
    assert_true(magic_feared(own, foes[0]) > 0 && magic_feared(own, foes[1]) > 0);
    battle->creatures[foes[0]].mana = -20;
    battle->round = 5;
    assert_int_equal(magic_feared(own, foes[0]) + magic_feared(own, foes[1]), 0);
}

TEST(it_finishes_the_helpless)
{
    scene_field();
    const CreatureId own = put_guard(SIDE_FIRST, 10, 10);
    put_guard(SIDE_SECOND, 12, 10);
    const CreatureId held = put_guard(SIDE_SECOND, 14, 14);
    scene_start(0);
    scene_afflict(held, "held");
    autoplay_turn(AI_TACTICAL, own);
    assert_int_equal(scene_creature(held)->status, STATUS_DEAD);
}

TEST(a_thief_walks_round_to_backstab)
{
    scene_field();
    const CreatureId friend = put_guard(SIDE_FIRST, 10, 10);
    const CreatureId thief = scene_put_monster("thief", SIDE_FIRST, 9, 12);
    const CreatureId foe = scene_put_monster("knight", SIDE_SECOND, 11, 10);
    scene_start(0);
    scene_attack(friend, foe);
    autoplay_turn(AI_TACTICAL, thief);
    assert_int_equal(scene_event(EVENT_ATTACKED, thief, 0)->attacked.angle, ANGLE_BACKSTAB);
}

TEST(it_walks_round_a_foe_rather_than_draw_a_free_attack)
{
    scene_field();
    const CreatureId own = scene_put_monster("zhentrim-fghtr", SIDE_FIRST, 10, 10);
    const CreatureId bystander = scene_put_monster("bit-o-moander", SIDE_SECOND, 13, 10);
    const CreatureId prey = scene_put_monster("zhentrim-fghtr", SIDE_SECOND, 18, 10);
    scene_start(0);
    scene_set_hp(prey, 1);
    autoplay_turn(AI_TACTICAL, own);
    assert_int_equal(autoplay_target(own), prey);
    assert_int_equal(scene_count(EVENT_ATTACKED, bystander), 0);
}

TEST(it_strikes_one_who_is_casting)
{
    scene_field();
    const CreatureId own = scene_put_monster("zhentrim-fghtr", SIDE_FIRST, 10, 10);
    scene_put_monster("high-priest", SIDE_SECOND, 12, 10);
    const CreatureId casting = scene_put_monster("high-priest", SIDE_SECOND, 13, 14);
    scene_start(0);
    scene_do(casting, COMMAND_BEGIN_SPELL, scene_ability(casting, "slay-living"));
    autoplay_turn(AI_TACTICAL, own);
    assert_int_equal(autoplay_target(own), casting);
}

TEST(its_fireball_catches_foes_and_spares_friends)
{
    scene_field();
    const CreatureId mage = put_caster("fireball", 8, 10);
    const CreatureId friend = scene_put_monster("knight", SIDE_FIRST, 14, 10);
    const CreatureId foes[] = {put_guard(SIDE_SECOND, 15, 10), put_guard(SIDE_SECOND, 16, 9),
                               put_guard(SIDE_SECOND, 17, 11)};
    scene_start(0);
    autoplay_turn(AI_TACTICAL, mage);
    assert_int_equal(scene_lost(friend) + scene_lost(mage), 0);
    for (int i = 0; i < COUNT_OF(foes); i++) {
        assert_true(scene_lost(foes[i]) > 0);
    }
}

TEST(it_does_not_bounce_a_bolt_back_at_itself)
{
    scene_rows("######## #......# ########");
    const CreatureId mage = put_caster("lightning-bolt", 5, 1);
    scene_put_monster("knight", SIDE_SECOND, 6, 1);
    FOR_SEEDS (10) {
        autoplay_turn(AI_TACTICAL, mage);
        assert_int_equal(scene_count(EVENT_SAVE_ROLLED, mage), 0);
    }
}

TEST(it_wastes_no_spell_on_the_immune)
{
    const char *const cases[][2] = {{"fireball", "salamander"},
                                    {"lightning-bolt", "shambling-mound"},
                                    {"hold-person", "ogre"},
                                    {"magic-missile", "zhentrim-mage"},
                                    {"slay-living", "rakshasa"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scene_field();
        const CreatureId caster = put_caster(cases[i][0], 10, 10);
        scene_put_monster(cases[i][1], SIDE_SECOND, 13, 10);
        scene_start(0);
        autoplay_turn(AI_TACTICAL, caster);
        assert_int_equal(scene_count(EVENT_SPENT, caster), 0);
    }
}

TEST(it_heals_a_friend_who_is_badly_hurt)
{
    scene_field();
    const CreatureId cleric = put_caster("cure-serious-wounds", 5, 10);
    const CreatureId friend = scene_put_monster("knight", SIDE_FIRST, 8, 10);
    put_guard(SIDE_SECOND, 35, 10);
    scene_start(0);
    scene_set_hp(friend, 5);
    autoplay_turn(AI_TACTICAL, cleric);
    assert_int_equal(scene_count(EVENT_HEALED, friend), 1);
}

TEST(it_uses_what_it_carries)
{
    scene_field();
    Profile bearer = scene_monster("royal-guard");
    give_item(&bearer, "wand-of-fireballs");
    const CreatureId own = scene_put(bearer, SIDE_FIRST, 5, 10);
    const CreatureId archer = scene_put_monster("zhentil-fighter", SIDE_FIRST, 2, 12);
    const CreatureId foe = scene_put_monster("ettin", SIDE_SECOND, 18, 10);
    scene_start(0);
    autoplay_turn(AI_TACTICAL, own);
    assert_true(scene_lost(foe) > 0);
    autoplay_turn(AI_TACTICAL, archer);
    assert_true(scene_event(EVENT_ATTACKED, archer, 0)->attacked.is_ranged);
}

TEST(it_holds_a_doorway_against_many_until_its_patience_ends)
{
    scene_rows("...#.................... ........................ ...#....................");
    const CreatureId own = put_guard(SIDE_FIRST, 1, 1);
    for (int y = 0; y < 3; y++) {
        put_guard(SIDE_SECOND, 23, y);
    }
    scene_start(0);
    autoplay_turn(AI_TACTICAL, own);
    assert_int_equal(scene_creature(own)->body.at.x, 3);
    assert_true(scene_creature(own)->is_guarding);
    scene_pass_rounds(5);
    autoplay_turn(AI_TACTICAL, own);
    assert_true(scene_creature(own)->body.at.x > 3);
}

TEST(it_finds_its_way_round_walls_that_trap_the_classic_player)
{
    for (AiKind kind = AI_TACTICAL; kind <= AI_CLASSIC; kind++) {
        scene_rows("......... ..####... .....#... .....#... .....#... ..####... .........");
        const CreatureId own = put_guard(SIDE_FIRST, 4, 3);
        const CreatureId foe = scene_put(scene_dummy(), SIDE_SECOND, 7, 3);
        scene_start(0);
        for (int turn = 0; turn < 3; turn++) {
            autoplay_turn(kind, own);
        }
        assert_int_equal(autoplay_target(own), kind == AI_TACTICAL ? foe : NONE);
    }
}
