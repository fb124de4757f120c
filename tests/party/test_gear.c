/* What heroes carry, and what a new party pays for it. */
#include "party/gear.h"
#include "party/purse.h"
#include "support/heroes.h"
#include "support/test.h"

static Party party_of(const char *class_id, int count)
{
    Party party = {.rules = party_default_rules(test_catalogue()), .count = count};
    for (int i = 0; i < count; i++) {
        party.heroes[i] = test_hero(class_id, 1);
        gear_suggest(test_catalogue(), &party.heroes[i]);
    }
    return party;
}

static void pack(Hero *hero, const char *item)
{
    hero->pack[hero->pack_count++] = (Gear){.item = test_item(item), .count = 1};
}

TEST(prices_are_rounded_against_the_party)
{
    const Haggler haggler = {.charisma = 18};
    assert_int_equal(haggler_price(test_catalogue(), haggler, 15), 21);
    assert_int_equal(haggler_offer(test_catalogue(), haggler, 15), 9);
}

TEST(a_party_in_debt_can_only_trade_down)
{
    const Catalogue *catalogue = test_catalogue();
    Party party = party_of("dwarf", PARTY_MAX);
    assert_true(purse_left(catalogue, &party) < 0);
    Error error;
    assert_false(purse_can_buy(catalogue, &party, 0, SLOT_MISSILE, test_item("long-bow"), &error));
    assert_contains(error.message, "gold short");
    assert_true(purse_can_buy(catalogue, &party, 0, SLOT_ARMOUR, test_item("chain-mail"), NULL));

    assert_true(purse_economise(catalogue, &party, 0));
    assert_between(party.heroes[0].gear[SLOT_ARMOUR].item->cost, 1,
                   test_item("plate-mail")->cost - 1);
    assert_true(gear_is_suggested(catalogue, &party.heroes[0]));
    for (int hero = 1; hero < party.count; hero++) {
        purse_economise(catalogue, &party, hero);
    }
    assert_true(purse_left(catalogue, &party) >= 0);
    assert_false(purse_economise(catalogue, &party, 0));
    assert_true(gear_equip(&party.heroes[0], SLOT_WEAPON, test_item("dagger"), NULL));
    assert_false(gear_is_suggested(catalogue, &party.heroes[0]));
}

TEST(the_best_ammunition_that_fits_becomes_a_weapon_of_its_own)
{
    Hero archer = test_hero("human", 1);
    assert_true(gear_equip(&archer, SLOT_MISSILE, test_item("light-crossbow"), NULL));
    pack(&archer, "arrow-3");
    assert_int_equal(gear_quiver(&archer), NONE);
    pack(&archer, "quarrel-1");
    pack(&archer, "blessed-quarrel");
    assert_true(gear_check(&archer, NULL));
    const Profile profile = test_sheet(&archer).profile;
    assert_int_equal(profile.set_count, 3);
    assert_string_equal(profile.sets[2].name, "Blessed Quarrel");
    assert_int_equal(profile.sets[2].missiles, 1);
    assert_int_equal(profile.sets[2].thac0, profile.sets[1].thac0 - 1);
}

TEST(a_pack_holds_only_what_belongs_there_and_is_allowed)
{
    static const char *const rows[][3] = {
        {"human", "long-sword", "Long Sword does not belong in a pack"},
        {"fireborn", "bracers-ac-4", "cannot wear armour"},
        {"wizard", "arrow-1", "lacks the missile weapon skill"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Hero hero = test_hero(rows[i][0], 1);
        pack(&hero, rows[i][1]);
        Error error;
        assert_false(gear_check(&hero, &error));
        assert_contains(error.message, rows[i][2]);
    }
}
