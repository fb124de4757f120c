#include "support/test.h"

#include "party/gear.h"
#include "party/recruit.h"
#include "support/heroes.h"

static void become(Hero *hero, const char *class_id)
{
    assert_true(recruit_arrange(test_catalogue(), party_default_rules(test_catalogue()), hero,
                                test_class(class_id), NULL));
}

TEST(a_new_class_keeps_chosen_gear_and_replaces_the_rest)
{
    Hero hero = test_hero("warrior", 5);
    gear_suggest(test_catalogue(), &hero);
    assert_true(gear_equip(&hero, SLOT_WEAPON, test_item("trident"), NULL));
    become(&hero, "dwarf");
    assert_string_equal(hero.gear[SLOT_WEAPON].item->id, "trident");
    assert_string_equal(hero.gear[SLOT_ARMOUR].item->id, "plate-mail");
    become(&hero, "fireborn");
    assert_null(hero.gear[SLOT_WEAPON].item);
    assert_null(hero.gear[SLOT_ARMOUR].item);
}

TEST(a_roll_that_breaks_the_class_changes_nothing)
{
    Hero hero = test_hero("wraith", 5);
    Error error;
    assert_false(recruit_set_roll(&hero, roll_with(hero.roll, STAT_CHA, 10), &error));
    assert_contains(error.message, "needs Cha 11");
    assert_int_equal(hero_stat(&hero, STAT_CHA), 4);
}

TEST(chance_never_makes_an_unfit_hero)
{
    const Catalogue *catalogue = test_catalogue();
    const PartyRules rules = party_default_rules(catalogue);
    Random random = random_stream(1, PURPOSE_STATS, 0);
    for (int i = 0; i < 10 * catalogue->heroes.class_count; i++) {
        Hero hero;
        assert_true(recruit_new(catalogue, rules, &random, &hero, NULL));
        assert_string_equal(hero.hero_class->id, "human");
        become(&hero, catalogue->heroes.classes[i % catalogue->heroes.class_count].id);
        assert_true(recruit_reroll(&hero, &random, NULL));
        recruit_random_gear(catalogue, rules, &hero, &random);
        assert_true(roll_suits(&hero.roll, hero.hero_class, NULL));
        assert_true(gear_check(&hero, NULL));
        assert_between(test_sheet(&hero).level, 5, 6);
    }
}

TEST(no_two_heroes_draw_the_same_name)
{
    Party party = {0};
    Random random = random_stream(1, PURPOSE_CREATION, 0);
    for (int round = 0; round < 50; round++) {
        for (party.count = 0; party.count < PARTY_MAX; party.count++) {
            const char *name =
                recruit_random_name(test_catalogue(), &party, round % 2 == 0, &random);
            assert_true(name_check(name, NULL));
            for (int i = 0; i < party.count; i++) {
                assert_string_not_equal(name, party.heroes[i].name);
            }
            text_copy(party.heroes[party.count].name, NAME_SIZE, name);
        }
    }
}
