/* Party creation's purse, spells and difficulty. */
#include "support/driver.h"

#include "campaign/shop.h"
#include "party/spellbook.h"
#include "screens/parties/draft.h"
#include "store/party_file.h"
#include "support/heroes.h"
#include "support/test.h"

static const Draft *draft_of(const Game *game)
{
    assert_screen(game, "creation");
    return screen_top_state(game);
}

static void become(Game *game, const char *hero_class)
{
    driver_click(game, hero_class);
    driver_click(game, "Arrange for this class");
}

static Game *start_as(const char *folder, const char *hero_class)
{
    Game *game = driver_start(folder);
    driver_click(game, "Parties");
    driver_click(game, "New party");
    become(game, hero_class);
    return game;
}

static Party stop_and_load(Game *game, const char *folder)
{
    driver_stop(game);
    Party party;
    assert_true(
        party_file_find(test_catalogue(), scratch_path(folder).text, "Party 1", &party, NULL));
    return party;
}

static int gold_left(const Game *game)
{
    return purse_left(game_catalogue(game), &draft_of(game)->party);
}

static const Item *armour_of(const Game *game)
{
    return draft_hero(draft_of(game))->gear[SLOT_ARMOUR].item;
}

static bool knows(const Catalogue *catalogue, const Party *party, const char *spell)
{
    const Hero *hero = &party->heroes[0];
    const Spellbook book =
        spellbook_of(reckoning_of(catalogue, hero, hero_level(party->rules.levels, hero)));
    return spellbook_has(&book, rulebook_spell(&catalogue->book, spell, NULL));
}

static bool draft_knows(const Game *game, const char *spell)
{
    return knows(game_catalogue(game), &draft_of(game)->party, spell);
}

static int known_count(const Game *game)
{
    return spellbook_of(draft_reckoning(draft_of(game))).count;
}

TEST(gear_costs_what_the_shop_asks_and_the_rest_goes_to_the_campaign)
{
    Game *game = start_as("purse", "Wizard");
    driver_click(game, "Gear");
    driver_click(game, "Choose armour");
    const int before = gold_left(game);
    driver_click(game, "Plate Mail");
    driver_click(game, "Nothing");
    assert_int_equal(gold_left(game), before);
    driver_click(game, "Chain Mail");
    const int after = gold_left(game);

    const Party party = stop_and_load(game, "purse");
    static Campaign campaign;
    assert_true(campaign_begin(&campaign, test_catalogue(), &party, (Outset){.seed = 1}, NULL));
    assert_int_equal(campaign.gold, after);
    const Item *mail = party.heroes[0].gear[SLOT_ARMOUR].item;
    assert_int_equal(before - after, shop_price(&campaign, find_of_item(mail)));
    assert_true(before - after > mail->cost);
}

TEST(charisma_and_bargaining_leave_more_gold)
{
    Party party = test_ready_party();
    const int plain = purse_left(test_catalogue(), &party);
    assert_true(plain > 0);
    party.heroes[0].roll = roll_with(party.heroes[0].roll, STAT_CHA, ROLL_MAX);
    const int charming = purse_left(test_catalogue(), &party);
    assert_true(charming > plain);
    party.heroes[0].hero_class = hero_tables_class(&test_catalogue()->heroes, "viking", NULL);
    assert_true(haggler_of(&party, 0).bargains);
    assert_true(purse_left(test_catalogue(), &party) > charming);
}

TEST(a_low_purse_cheapens_a_kit_and_refuses_a_purchase)
{
    Game *game = start_as("low", "Dwarf");
    assert_true(gold_left(game) >= 0);
    driver_click(game, "Add a hero");
    become(game, "Dwarf");
    assert_true(driver_sees(game, "has a cheaper kit"));
    assert_true(gold_left(game) >= 0);
    const Item *makeshift = armour_of(game);
    assert_non_null(makeshift);

    driver_click(game, "Gear");
    driver_click(game, "Choose armour");
    driver_click(game, "Plate Mail");
    assert_true(driver_sees(game, "gold short"));
    driver_click(game, "Suggested kit");
    assert_ptr_equal(armour_of(game), makeshift);
    assert_screen_sound(game);

    driver_click(game, "Class");
    become(game, "Wizard");
    assert_null(armour_of(game));
    driver_stop(game);
}

TEST(chosen_spells_are_saved_and_outlast_a_rise_in_level)
{
    Game *game = start_as("spells", "Wizard");
    driver_click(game, "Gear");
    driver_click(game, "Next: Spells");
    driver_click(game, "Level 3 spells");
    const int places = known_count(game);
    assert_true(draft_knows(game, "fireball"));
    assert_false(draft_knows(game, "blink"));
    driver_click(game, "Blink");
    assert_true(draft_knows(game, "blink"));
    assert_false(draft_knows(game, "fireball"));
    assert_int_equal(known_count(game), places);
    driver_click(game, "Blink");
    assert_int_equal(known_count(game), places - 1);
    driver_focus(game, "Blink");
    driver_key(game, KEY_ENTER);
    assert_screen_sound(game);

    Party party = stop_and_load(game, "spells");
    assert_true(knows(test_catalogue(), &party, "blink"));
    assert_false(knows(test_catalogue(), &party, "cone-of-cold"));
    assert_true(party_set_level(test_catalogue(), &party, 9, NULL));
    assert_true(knows(test_catalogue(), &party, "blink"));
    assert_true(knows(test_catalogue(), &party, "cone-of-cold"));
    assert_true(party_set_level(test_catalogue(), &party, 1, NULL));
    assert_false(knows(test_catalogue(), &party, "blink"));
}

TEST(spells_can_be_drawn_suggested_and_left_behind_with_the_class)
{
    Game *game = start_as("random", "Wizard");
    driver_click(game, "Spells");
    const int places = known_count(game);
    driver_click(game, "Random");
    assert_true(draft_hero(draft_of(game))->spells.is_own);
    assert_true(known_count(game) >= places);
    const int all_places = known_count(game);
    driver_click(game, "Suggested spells");
    assert_string_equal(spellbook_of(draft_reckoning(draft_of(game))).spells[0]->id,
                        "magic-missile");
    assert_int_equal(known_count(game), all_places);
    driver_click(game, "Undo");

    driver_click(game, "Class");
    become(game, "Warrior");
    assert_int_equal(known_count(game), 0);
    driver_click(game, "Gear");
    driver_click(game, "Next: Perks");
    driver_click(game, "Back");
    assert_int_equal(draft_of(game)->step, STEP_GEAR);
    driver_stop(game);
}

TEST(the_difficulty_is_saved_with_the_party)
{
    Game *game = start_as("hard", "Thief");
    driver_click(game, "Party");
    driver_click(game, "Hard");
    assert_int_equal(stop_and_load(game, "hard").rules.difficulty, DIFFICULTY_HARD);

    game = driver_start("hard");
    driver_click(game, "Campaign");
    driver_click(game, "Choose a party");
    driver_click(game, "Party 1");
    assert_true(driver_find(game, "Hard")->is_selected);
    driver_stop(game);
}

TEST(an_inborn_spell_shows_as_known)
{
    Game *game = start_as("inborn", "Quetzalcoatl");
    driver_click(game, "Spells");
    assert_true(driver_sees(game, "Inborn, takes no place"));
    assert_screen_sound(game);
    driver_stop(game);
}
