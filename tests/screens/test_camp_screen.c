/* The camp, through its screen. What each deed did is read back from the saved file. */
#include "support/campaign_driver.h"
#include "support/test.h"

#include "campaign/shop.h"
#include "campaign/study.h"
#include "campaign/vigour.h"
#include "party/spellbook.h"

enum {
    PURSE = 5000,
    CLERIC = 2,
    LEVEL_SEVEN_SCORE = 60000,
};

static Campaign wealthy(void)
{
    Campaign campaign = test_ready_campaign();
    campaign.gold = PURSE;
    return campaign;
}

static void stow(Campaign *campaign, const char *item, bool is_unidentified)
{
    Find find = find_of_item(test_item(item));
    find.is_unidentified = is_unidentified;
    assert_true(stash_add(campaign, find, NULL));
}

static Game *make_camp(const char *save_folder, const Campaign *campaign)
{
    Game *game = driver_campaign(save_folder, campaign);
    driver_key(game, 'c');
    assert_screen(game, "camp");
    return game;
}

static void assert_saved_is(const char *save_folder, const Campaign *expected)
{
    const Campaign saved = driver_saved_campaign(save_folder);
    assert_campaigns_equal(&saved, expected);
}

TEST(every_page_and_shelf_is_sound)
{
    Campaign campaign = wealthy();
    const Catalogue *catalogue = campaign.catalogue;
    test_march_to(&campaign, &catalogue->encounters[campaign.row->encounter_count - 1]);
    campaign.vigours[1].status = STATUS_DEAD;
    campaign.vigours[CLERIC].wounds = 5;
    Game *game = make_camp("sound", &campaign);
    for (const char *key = "123oambs456"; *key != '\0'; key++) {
        driver_key(game, (Key)*key);
        assert_screen_sound(game);
    }
    driver_stop(game);
}

TEST(every_magic_ware_is_described_without_fault)
{
    Campaign campaign = wealthy();
    const Catalogue *catalogue = campaign.catalogue;
    test_march_to(&campaign, &catalogue->encounters[campaign.row->encounter_count - 1]);
    Wares wares;
    shop_list(&campaign, SHELF_MAGIC, &wares);
    Game *game = make_camp("wares", &campaign);
    driver_click(game, "Shop");
    driver_click(game, "Magic");
    for (int row = 0; row < wares.count; row++) {
        char report[ERROR_SIZE];
        walk_faults(game, report, sizeof report);
        assert_string_equal(report, "");
        driver_key(game, KEY_DOWN);
    }
    wares_free(&wares);
    driver_stop(game);
}

TEST(one_key_restores_the_dead_the_hurt_and_the_hungry)
{
    Campaign campaign = test_ready_campaign();
    campaign.gold = campaign.rations = 0;
    campaign.vigours[0].status = STATUS_DEAD;
    campaign.vigours[1] = (Vigour){.wounds = 9};
    Game *game = make_camp("restore", &campaign);
    driver_key(game, KEY_ENTER);
    campaign = driver_saved_campaign("restore");
    assert_true(campaign_stands(&campaign, 0));
    assert_int_equal(vigour_plan_rest(&campaign).hours, 0);
    assert_true(campaign.vigours[1].food > 0);
    assert_true(driver_sees(game, "owed"));
    driver_key(game, KEY_ENTER);
    assert_screen(game, "campaign map");
    driver_stop(game);
}

TEST(a_ware_is_compared_bought_and_taken_back)
{
    const Campaign before = wealthy();
    Game *game = make_camp("shop", &before);
    assert_non_null(driver_find(game, "Undo")->disabled);
    driver_click(game, "Shop");
    driver_click(game, "Armour");
    driver_click(game, "Plate Mail");
    assert_true(driver_sees(game, "against Banded Mail"));
    assert_contains(driver_find(game, "Brannoc")->tooltip, "Would fight better with Plate Mail");
    driver_click(game, "Buy for Brannoc");

    const Campaign after = driver_saved_campaign("shop");
    const Item *plate = test_item("plate-mail");
    assert_ptr_equal(after.party.heroes[0].gear[SLOT_ARMOUR].item, plate);
    assert_ptr_equal(after.stash[0].gear.item, test_item("banded-mail"));
    assert_int_equal(after.gold, PURSE - shop_price(&before, find_of_item(plate)));

    driver_click(game, "Sell");
    driver_key(game, KEY_ENTER);
    assert_int_equal(driver_saved_campaign("shop").stash_count, 0);
    driver_click(game, "Undo");
    assert_saved_is("shop", &after);
    driver_click(game, "Undo");
    assert_saved_is("shop", &before);
    driver_stop(game);
}

TEST(loot_is_identified_for_good_and_then_shared_out)
{
    Campaign campaign = test_lone_campaign(test_hero("warrior", 5));
    stow(&campaign, "frost-brand", true);
    Game *game = make_camp("loot", &campaign);
    driver_click(game, "Buy");
    driver_click(game, "Gear");
    assert_false(driver_sees(game, "Frost Brand"));
    assert_non_null(driver_find(game, "Share it out")->disabled);
    driver_key(game, KEY_ENTER);
    assert_true(driver_sees(game, "It is Frost Brand"));
    assert_non_null(driver_find(game, "Undo")->disabled);
    driver_click(game, "Share it out");
    campaign = driver_saved_campaign("loot");
    assert_ptr_equal(campaign.party.heroes[0].gear[SLOT_WEAPON].item, test_item("frost-brand"));
    driver_stop(game);
}

TEST(gear_is_handed_from_one_hero_to_another)
{
    Campaign campaign = wealthy();
    Game *game = make_camp("hand", &campaign);
    driver_click(game, "Gear");
    driver_click(game, "Put down Long Bow");
    driver_click(game, "Dunstan");
    driver_click(game, "Give to Dunstan");
    campaign = driver_saved_campaign("hand");
    assert_null(campaign.party.heroes[0].gear[SLOT_MISSILE].item);
    assert_ptr_equal(campaign.party.heroes[1].gear[SLOT_MISSILE].item, test_item("long-bow"));
    driver_stop(game);
}

TEST(a_new_spell_level_leads_to_the_caster_and_its_choice)
{
    Campaign campaign = wealthy();
    campaign.party.heroes[CLERIC].score = LEVEL_SEVEN_SCORE;
    const Spell *second = study_choices(&campaign, CLERIC).spells[1];
    Game *game = make_camp("choice", &campaign);
    assert_true(driver_sees(game, "A new spell can be chosen"));
    driver_key(game, '4');
    driver_key(game, KEY_DOWN);
    driver_key(game, KEY_ENTER);
    campaign = driver_saved_campaign("choice");
    assert_true(spellbook_has(&campaign.party.heroes[CLERIC].spells, second));
    assert_int_equal(study_choices(&campaign, CLERIC).count, 0);
    driver_stop(game);
}

TEST(a_book_is_bought_and_studied_at_once_and_for_good)
{
    Campaign campaign = wealthy();
    Wares books;
    shop_list(&campaign, SHELF_BOOKS, &books);
    Spellbook *known = &campaign.party.heroes[CLERIC].spells;
    int place = 0;
    while (known->spells[place] != books.list[0].book) {
        assert_true(++place < known->count);
    }
    known->spells[place] = known->spells[--known->count];
    /* With less Wis it had fewer places, so the empty one is not filled for nothing. */
    campaign.party.heroes[CLERIC].roll.stats[STAT_WIS].value = 11;
    Game *game = make_camp("book", &campaign);
    driver_click(game, "Shop");
    driver_click(game, "Books");
    assert_true(driver_sees(game, "chance to learn it"));
    driver_click(game, "Buy and study it");
    const Campaign after = driver_saved_campaign("book");
    assert_int_equal(after.gold, PURSE - shop_price(&campaign, books.list[0]));
    wares_free(&books);
    assert_int_equal(after.rolls, campaign.rolls + 1);
    assert_int_equal(after.stash_count, 0);
    assert_non_null(driver_find(game, "Undo")->disabled);
    driver_stop(game);
}

TEST(a_hero_is_dismissed_after_a_question_and_a_recruit_joins)
{
    Campaign campaign = wealthy();
    Game *game = make_camp("recruit", &campaign);
    driver_click(game, "Party");
    driver_click(game, "Fireborn");
    driver_key(game, KEY_ENTER);
    assert_saved_is("recruit", &campaign);
    driver_click(game, "Dismiss");
    assert_screen(game, "dialog");
    driver_click(game, "Dismiss");
    driver_click(game, "Fire");
    assert_screen_sound(game);
    driver_click(game, "Recruit a hero");
    driver_click(game, "Fireborn");
    driver_key(game, KEY_ENTER);
    campaign = driver_saved_campaign("recruit");
    assert_string_equal(campaign.party.heroes[0].name, "Dunstan");
    assert_ptr_equal(campaign.party.heroes[PARTY_MAX - 1].hero_class, test_class("fireborn"));
    driver_stop(game);
}

TEST(the_stewards_dealings_in_gear_can_be_undone)
{
    Campaign campaign = wealthy();
    campaign.vigours[0].wounds = 9;
    Game *game = make_camp("steward", &campaign);
    driver_click(game, "Leave it to the steward");
    assert_true(driver_sees(game, "Bought"));
    assert_screen_sound(game);
    driver_key(game, KEY_ENTER);
    const int spent = PURSE - driver_saved_campaign("steward").gold;
    driver_key(game, 'z');
    const Campaign after = driver_saved_campaign("steward");
    assert_true(PURSE - after.gold < spent);
    assert_int_equal(after.vigours[0].wounds, 0);
    for (int hero = 0; hero < campaign.party.count; hero++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            assert_ptr_equal(after.party.heroes[hero].gear[slot].item,
                             campaign.party.heroes[hero].gear[slot].item);
        }
    }
    driver_stop(game);
}

TEST(the_sheet_shows_what_a_hero_has_left)
{
    Campaign campaign = wealthy();
    campaign.vigours[0] = (Vigour){.wounds = 7, .food = 123};
    const Reserve hp = vigour_reserves(&campaign, 0).hp;
    char text[ID_SIZE];
    text_format(text, sizeof text, "%d/%d", hp.most - 7, hp.most);
    Game *game = make_camp("sheet", &campaign);
    driver_key(game, 'h');
    assert_true(driver_sees(game, text));
    assert_true(driver_sees(game, "123"));
    assert_screen_sound(game);
    driver_stop(game);
}

TEST(a_halt_has_no_shop_rest_or_temple)
{
    Campaign campaign = wealthy();
    test_march_to(&campaign, test_run_start());
    test_win(&campaign, test_run_start());
    campaign.vigours[0].status = STATUS_DEAD;
    campaign.vigours[1].wounds = 9;
    Game *game = make_camp("halt", &campaign);
    assert_screen_sound(game);
    for (const char *key = "rbt3"; *key != '\0'; key++) {
        driver_key(game, (Key)*key);
    }
    assert_true(driver_sees(game, "No rest, shop or temple"));
    assert_saved_is("halt", &campaign);
    driver_stop(game);
}

TEST(the_shop_follows_the_chosen_hero_and_a_stack_is_sold_singly)
{
    Campaign campaign = wealthy();
    stow(&campaign, "dagger", false);
    stow(&campaign, "mace", false);
    stow(&campaign, "dagger", false);
    Game *game = make_camp("filter", &campaign);
    driver_click(game, "Shop");
    assert_true(driver_sees(game, "Long Bow"));
    driver_click(game, "Orsolo");
    assert_false(driver_sees(game, "Long Bow"));
    driver_key(game, 'e');
    assert_true(driver_sees(game, "Long Bow"));

    driver_click(game, "Sell");
    assert_true(driver_sees(game, "2 × Dagger"));
    driver_key(game, KEY_ENTER);
    campaign = driver_saved_campaign("filter");
    assert_int_equal(campaign.stash_count, 2);
    assert_ptr_equal(campaign.stash[0].gear.item, test_item("dagger"));
    driver_stop(game);
}
