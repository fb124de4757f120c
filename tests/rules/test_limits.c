/* What a mod's extremes add up to is neither wrapped round nor dropped in silence. */
#include "party/muster.h"
#include "rules/modifiers.h"
#include "support/heroes.h"
#include "support/mods.h"
#include "support/scene.h"
#include "support/test.h"

TEST(a_thac0_stops_at_its_limit)
{
    Item cursed = *test_item("long-sword");
    cursed.plus = -9;
    const Wielder clumsy = {.thac0 = 110, .strength_hit = -20};
    assert_int_equal(outfit_weapon_set(&clumsy, &cursed, NULL, 1).thac0, INT8_MAX);
    assert_int_equal(outfit_natural_set(&clumsy, "Fists", cursed.small_dice, 0).thac0, INT8_MAX);
}

TEST(an_ac_stops_at_its_limit_on_the_sheet_and_in_battle)
{
    const Item charm = {.name = "Charm",
                        .kind = ITEM_TRINKET,
                        .ac_bonus = 10,
                        .save_bonus = 10,
                        .affect.index = NONE,
                        .spell.index = NONE};
    const Item plate = {.name = "Plate", .kind = ITEM_ARMOUR, .ac = -10, .plus = 9};
    const Item shield = {.name = "Shield", .kind = ITEM_SHIELD, .ac_bonus = 10, .plus = 9};
    Hero hero = test_hero("warrior", 1);
    hero.gear[SLOT_ARMOUR].item = &plate;
    hero.gear[SLOT_SHIELD].item = &shield;
    while (hero.pack_count < PACK_MAX) {
        hero.pack[hero.pack_count++] = (Gear){.item = &charm, .count = 1};
    }
    const Reckoning reckoning = reckoning_of(test_catalogue(), &hero, 1);
    Profile profile;
    assert_true(muster_hero(reckoning, DEATH_BLEEDING, &profile, NULL));
    assert_int_equal(reckon_ac(reckoning, true).total, INT8_MIN);
    assert_int_equal(profile.sets[0].ac, INT8_MIN);
    assert_int_equal(profile.rear_ac, -117);
    assert_int_equal(profile.save_bonus, 100);
}

/* Gives a creature all the conditions that it can have, each with every effect that it can. */
TEST(a_laden_creature_counts_every_effect_and_says_that_it_is_full)
{
    char table[8192] = "id,name,effects\n";
    for (int i = 0; i < CONDITIONS_MAX; i++) {
        text_append(table, sizeof table, "a%d,A%d,ac 1;ac 1;ac 1;ac 1;ac 1;ac 1;ac 1;ac 1\n", i, i);
    }
    Catalogue *catalogue = test_mod("laden", "affects.csv", table, NULL);
    scene_field();
    Profile caster = scene_dummy();
    give_spell(&caster, "shield", 1);
    const CreatureId who = scene_put(caster, SIDE_FIRST, 5, 5);
    scene_put(scene_dummy(), SIDE_SECOND, 20, 5);
    Reference affects[CONDITIONS_MAX] = {0};
    for (int i = 0; i < CONDITIONS_MAX; i++) {
        text_format(affects[i].id, sizeof affects[i].id, "a%d", i);
        assert_true(
            rulebook_link_affect(&scene_setup()->book, &catalogue->book, &affects[i], NULL));
    }
    scene_narrate();
    scene_start(1);
    for (int i = 0; i < CONDITIONS_MAX; i++) {
        scene_apply((Event){EVENT_CONDITION_BEGAN, who,
                            .condition_began = {affects[i].index, who, 1, 99, 0, false}});
    }
    assert_int_equal(modifiers_sum(scene_battle(), who, EFFECT_AC, 0, NULL),
                     CONDITIONS_MAX * EFFECTS_MAX);
    assert_int_equal(scene_cast(who, "shield", who), ALLOWED);
    assert_int_equal(scene_event(EVENT_WARDED, who, 0)->warded.why, WARD_FULL);
    assert_contains(scene_story(), "can bear no more conditions (");
    catalogue_free(catalogue);
}
