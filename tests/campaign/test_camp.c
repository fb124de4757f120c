#include "support/campaigns.h"
#include "support/test.h"

#include "campaign/armoury.h"
#include "campaign/company.h"
#include "campaign/shop.h"
#include "campaign/steward.h"
#include "campaign/study.h"
#include "campaign/vigour.h"
#include "party/spellbook.h"
#include "rules/referee.h"

static Hero with_stat(Hero hero, Stat stat, int value)
{
    int values[STAT_COUNT] = {14, 14, 14, 14, 14, 14, 14};
    values[stat] = value;
    assert_true(roll_from_values(values, &hero.roll, NULL));
    return hero;
}

static Campaign alone(const char *class_id)
{
    return test_lone_campaign(test_hero(class_id, 6));
}

static Find unknown(const char *item_id)
{
    Find find = find_of_item(test_item(item_id));
    find.is_unidentified = true;
    return find;
}

static const Encounter *first_battle(void)
{
    return &test_catalogue()->encounters[0];
}

TEST(charisma_lowers_prices_and_raises_offers)
{
    const Find plate = find_of_item(test_item("plate-mail"));
    const Campaign plain = test_lone_campaign(with_stat(test_hero("dwarf", 6), STAT_CHA, 8));
    const Campaign fair = test_lone_campaign(with_stat(test_hero("dwarf", 6), STAT_CHA, 18));
    assert_true(shop_price(&fair, plate) < shop_price(&plain, plate));
    assert_true(shop_offer(&fair, plate) > shop_offer(&plain, plate));
}

TEST(bargaining_beats_the_same_charisma_without_it)
{
    const Find plate = find_of_item(test_item("plate-mail"));
    const Campaign viking = alone("viking");
    const Campaign warrior = alone("warrior");
    assert_int_equal(hero_stat(&viking.party.heroes[0], STAT_CHA),
                     hero_stat(&warrior.party.heroes[0], STAT_CHA));
    assert_true(shop_price(&viking, plate) < shop_price(&warrior, plate));
    assert_true(shop_offer(&viking, plate) > shop_offer(&warrior, plate));
}

TEST(smithery_knows_arms_and_a_bowyer_bows_for_nothing)
{
    static const struct {
        const char *class_id;
        const char *item_id;
        bool is_free;
    } cases[] = {
        {"dwarf", "long-sword-1", true},      {"dwarf", "chain-mail-1", true},
        {"dwarf", "light-crossbow-1", false}, {"dwarf", "potion-of-speed", false},
        {"elf", "light-crossbow-1", true},    {"elf", "blessed-quarrel", true},
        {"elf", "long-sword-1", false},       {"warrior", "long-sword-1", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Campaign campaign = alone(cases[i].class_id);
        const int gold = campaign.gold;
        assert_true(stash_add(&campaign, unknown(cases[i].item_id), NULL));
        assert_false(shop_sell(&campaign, 0, NULL));
        assert_true(stash_identify(&campaign, 0, NULL));
        assert_int_equal(gold - campaign.gold,
                         cases[i].is_free ? 0 : campaign_rules(&campaign)->identify_cost);
        assert_true(shop_sell(&campaign, 0, NULL));
    }
}

TEST(sense_magic_marks_magical_loot_and_sees_through_the_rest)
{
    const Campaign monk = alone("monk");
    const Campaign warrior = alone("warrior");
    assert_contains(find_name(&monk, unknown("mace-1")).text, "Magical");
    assert_contains(find_name(&warrior, unknown("mace-1")).text, "Unknown");
    assert_int_equal(stash_identify_fee(&monk, unknown("mace")), 0);
    assert_true(stash_identify_fee(&warrior, unknown("mace")) > 0);
}

TEST(meditation_halves_the_time_cost_and_food_of_rest)
{
    Campaign campaigns[] = {alone("monk"), alone("ninja")};
    int gold[2];
    int food[2];
    for (int i = 0; i < 2; i++) {
        Campaign *campaign = &campaigns[i];
        campaign->vigours[0].wounds = vigour_reserves(campaign, 0).hp.most - 1;
        const Campaign before = *campaign;
        assert_true(vigour_rest(campaign, NULL));
        assert_int_equal(campaign->vigours[0].wounds, 0);
        gold[i] = before.gold - campaign->gold;
        food[i] = before.vigours[0].food - campaign->vigours[0].food;
    }
    assert_true(gold[0] > 0 && food[0] > 0);
    assert_int_equal(2 * gold[0], gold[1]);
    assert_int_equal(2 * food[0], food[1]);
}

static const Spell *readable_spell(const Campaign *campaign, School school)
{
    const Rulebook *book = &campaign->catalogue->book;
    int place = 0;
    while (place < book->spell_count &&
           (book->spells[place].school != school ||
            !study_can_read(campaign, 0, &book->spells[place], NULL))) {
        place++;
    }
    assert_true(place < book->spell_count);
    return &book->spells[place];
}

/* Of 200 books, which must agree with the chance that the player is shown. */
static int books_learnt(Stat stat, int value, School school)
{
    const Campaign start = test_lone_campaign(with_stat(test_hero("mage", 6), stat, value));
    const Spell *spell = readable_spell(&start, school);
    int learnt = 0;
    for (int roll = 0; roll < 200; roll++) {
        Campaign campaign = start;
        campaign.rolls = roll;
        bool is_learnt = false;
        assert_true(stash_add(&campaign, (Find){.book = spell}, NULL));
        assert_true(study_read(&campaign, 0, 0, &is_learnt, NULL));
        assert_int_equal(campaign.stash_count, 0);
        assert_int_equal(spellbook_has(&campaign.party.heroes[0].spells, spell), is_learnt);
        learnt += is_learnt;
    }
    const int chance = spellbook_chance(campaign_reckoning(&start, 0), spell);
    assert_between(learnt, 2 * chance - 24, 2 * chance + 24);
    return learnt;
}

TEST(int_learns_mage_spells_and_wis_learns_prayers)
{
    assert_true(books_learnt(STAT_INT, 18, SCHOOL_MAGE) > books_learnt(STAT_INT, 8, SCHOOL_MAGE));
    assert_true(books_learnt(STAT_WIS, 18, SCHOOL_CLERIC) >
                books_learnt(STAT_WIS, 8, SCHOOL_CLERIC));
    assert_int_equal(books_learnt(STAT_WIS, 18, SCHOOL_MAGE),
                     books_learnt(STAT_WIS, 8, SCHOOL_MAGE));
}

TEST(a_new_spell_level_brings_one_free_choice)
{
    Campaign campaign = alone("cleric");
    assert_int_equal(study_choices(&campaign, 0).count, 0);
    campaign.party.heroes[0].score = test_hero("cleric", 7).score;
    const Spellbook choices = study_choices(&campaign, 0);
    assert_true(choices.count > 1);
    assert_int_equal(choices.spells[1]->level, 4);
    assert_true(study_choose(&campaign, 0, choices.spells[1], NULL));
    assert_true(spellbook_has(&campaign.party.heroes[0].spells, choices.spells[1]));
    assert_false(study_choose(&campaign, 0, choices.spells[0], NULL));
}

TEST(a_battle_uses_food_and_rations_are_eaten_unprompted)
{
    Campaign campaign = alone("warrior");
    const HeroRules *rules = campaign_rules(&campaign);
    campaign.vigours[0].food = rules->battle_food + 1;
    campaign.rations = 1;
    assert_int_equal(test_win(&campaign, first_battle()).rations_eaten, 0);
    assert_int_equal(campaign.vigours[0].food, 1);
    assert_int_equal(test_win(&campaign, first_battle()).rations_eaten, 1);
    assert_int_equal(campaign.vigours[0].food, 1 - rules->battle_food + rules->ration_food);
    assert_int_equal(campaign.rations, 0);
}

/* Everyone passes until the second round. */
static int hp_lost_in_a_round(int food)
{
    Campaign campaign = alone("warrior");
    campaign.vigours[0].food = food;
    Setup *setup = sortie_begin(&campaign, first_battle(), NULL);
    static Referee referee;
    referee_start(&referee, setup, 1, (Listener){0});
    assert_int_equal(referee_submit(&referee, &(Command){.kind = COMMAND_OPEN}), ALLOWED);
    while (referee.battle.round < 2) {
        const Command pass = {.kind = referee.battle.round == 0 ? COMMAND_READY : COMMAND_END_TURN};
        assert_int_equal(referee_submit(&referee, &pass), ALLOWED);
    }
    const int lost = referee.battle.creatures[0].profile->max_hp - referee.battle.creatures[0].hp;
    setup_free(setup);
    return lost;
}

TEST(the_starving_lose_hit_points_each_round)
{
    assert_int_equal(hp_lost_in_a_round(1), 0);
    assert_int_equal(hp_lost_in_a_round(0), test_catalogue()->heroes.rules.starvation);
}

TEST(the_starving_do_not_heal_until_they_are_fed)
{
    Campaign campaign = alone("wizard");
    campaign.vigours[0] = (Vigour){.wounds = 5, .mana_spent = 5};
    campaign.rations = 0;
    assert_true(vigour_rest(&campaign, NULL));
    assert_int_equal(campaign.vigours[0].wounds, 5);
    assert_int_equal(campaign.vigours[0].mana_spent, 0);
    assert_true(shop_buy_rations(&campaign, 2, NULL));
    assert_true(campaign.vigours[0].food > 0);
    assert_true(vigour_rest(&campaign, NULL));
    assert_int_equal(campaign.vigours[0].wounds, 0);
}

TEST(the_temple_restores_anyone_on_credit_and_takes_no_con)
{
    for (Status status = STATUS_DEAD; status <= STATUS_DESTROYED; status++) {
        Campaign campaign = alone("warrior");
        const int hp = vigour_reserves(&campaign, 0).hp.most;
        campaign.gold = 0;
        campaign.vigours[0].status = status;
        assert_false(campaign_can_fight(&campaign, first_battle(), NULL));
        assert_true(vigour_restore(&campaign, 0, NULL));
        assert_int_equal(campaign.gold, -6 * campaign_rules(&campaign)->temple_cost);
        assert_int_equal(vigour_reserves(&campaign, 0).hp.now, hp);
        assert_true(campaign_can_fight(&campaign, first_battle(), NULL));
    }
}

TEST(the_shop_shows_a_dozen_weapons_and_gives_no_credit_for_magic)
{
    Campaign campaign = alone("warrior");
    campaign.gold = 0;
    Wares wares;
    shop_list(&campaign, SHELF_WEAPONS, &wares);
    assert_between(wares.count, 10, 14);
    assert_true(shop_buy(&campaign, wares.list[0], NULL));
    wares_free(&wares);
    shop_list(&campaign, SHELF_MORE_WEAPONS, &wares);
    assert_true(wares.count > 14);
    wares_free(&wares);
    shop_list(&campaign, SHELF_MAGIC, &wares);
    Error error;
    assert_false(shop_buy(&campaign, wares.list[0], &error));
    wares_free(&wares);
    assert_contains(error.message, "gold short");
    assert_false(shop_buy(&campaign, find_of_item(test_item("frost-brand")), &error));
    assert_contains(error.message, "the shop has no");
}

TEST(gear_changes_hands_through_the_stash_and_restrictions_hold)
{
    Campaign campaign = test_ready_campaign();
    const Item *first = campaign.party.heroes[0].gear[SLOT_WEAPON].item;
    const Item *second = campaign.party.heroes[1].gear[SLOT_WEAPON].item;
    assert_true(stash_take(&campaign, 0, SLOT_WEAPON, NULL));
    assert_true(stash_give(&campaign, 0, 1, SLOT_WEAPON, NULL));
    assert_null(campaign.party.heroes[0].gear[SLOT_WEAPON].item);
    assert_ptr_equal(campaign.party.heroes[1].gear[SLOT_WEAPON].item, first);
    assert_ptr_equal(campaign.stash[0].gear.item, second);

    campaign = alone("monk");
    const Campaign before = campaign;
    assert_false(shop_buy_for(&campaign, find_of_item(first), 0, SLOT_WEAPON, NULL));
    assert_campaigns_equal(&campaign, &before);
}

TEST(a_recruit_of_any_class_joins_at_the_lowest_score)
{
    const HeroTables *tables = &test_catalogue()->heroes;
    Campaign campaign = test_ready_campaign();
    campaign.party.heroes[2].score = 10000;
    assert_false(company_recruit(&campaign, &tables->classes[0], NULL));
    for (int i = 0; i < tables->class_count; i++) {
        Hero shown;
        assert_true(company_dismiss(&campaign, PARTY_MAX - 1, NULL));
        assert_true(company_candidate(&campaign, &tables->classes[i], &shown, NULL));
        assert_true(company_recruit(&campaign, &tables->classes[i], NULL));
        const Hero *recruit = &campaign.party.heroes[PARTY_MAX - 1];
        assert_string_equal(recruit->name, shown.name);
        assert_int_equal(recruit->score, 10000);
    }
}

TEST(the_steward_leaves_the_party_whole_and_out_of_debt)
{
    Campaign campaign = test_ready_campaign();
    campaign.gold = 3000;
    campaign.vigours[0].status = STATUS_DEAD;
    campaign.vigours[1].wounds = 9;
    assert_true(stash_add(&campaign, unknown("frost-brand"), NULL));
    Ledger ledger = {0};
    steward_run(&campaign, &ledger);
    assert_true(campaign_stands(&campaign, 0));
    assert_int_equal(vigour_plan_rest(&campaign).hours, 0);
    assert_contains(ledger.text, "took Frost Brand");
    assert_between(campaign.gold, 0, 2000);
}

TEST(the_steward_buys_nothing_only_to_sell_it_again)
{
    for (int gold = 50; gold < 50000; gold *= 3) {
        Campaign campaign = alone("warrior");
        campaign.gold = gold;
        Ledger ledger = {0};
        steward_equip(&campaign, &ledger);
        assert_non_null(campaign.party.heroes[0].gear[SLOT_WEAPON].item);
        assert_null(strstr(ledger.text, "Sold"));
        assert_between(campaign.gold, 0, gold - 1);
    }
}

TEST(the_steward_sells_spare_steel_but_keeps_what_burns)
{
    Campaign campaign = test_ready_campaign();
    assert_true(stash_add(&campaign, find_of_item(test_item("flask-of-oil")), NULL));
    assert_true(stash_add(&campaign, find_of_item(test_item("dagger")), NULL));
    Ledger ledger = {0};
    armoury_sell_outgrown(&campaign, &ledger);
    assert_int_equal(campaign.stash_count, 1);
    assert_contains(ledger.text, "Sold Dagger");
}
