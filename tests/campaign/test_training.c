/* Perks on the road: waiting picks, changes in camp, the steward, recruits, and saves. */
#include "campaign/training.h"

#include "campaign/company.h"
#include "campaign/steward.h"
#include "party/perks.h"
#include "store/campaign_file.h"
#include "store/campaign_json.h"
#include "store/party_file.h"
#include "store/party_json.h"
#include "support/campaigns.h"
#include "support/mods.h"
#include "support/test.h"

#define FIXTURES AZUREFIRE_CHECKOUT "/tests/store/fixtures/"

static const Perk *perk_of(const Campaign *campaign, const char *id)
{
    const Perk *perk = hero_tables_perk(&campaign->catalogue->heroes, id, NULL);
    assert_non_null(perk);
    return perk;
}

static int waiting(const Campaign *campaign)
{
    return perks_waiting(campaign_reckoning(campaign, 0));
}

TEST(a_waiting_pick_is_free_and_a_change_costs_gold)
{
    Campaign campaign = test_lone_campaign(test_hero("warrior", 3));
    const Perk *tough = perk_of(&campaign, "tough");
    const Perk *flanker = perk_of(&campaign, "flanker");
    campaign.gold = 149;
    assert_true(training_take(&campaign, 0, tough, NULL));
    assert_false(training_take(&campaign, 0, flanker, NULL));
    assert_int_equal(training_fee(&campaign, 0), 150);
    Error error;
    assert_false(training_change(&campaign, 0, tough, flanker, &error));
    assert_contains(error.message, "150 gold");

    campaign.gold = 151;
    const Campaign before = campaign;
    assert_false(training_change(&campaign, 0, tough, tough, NULL));
    assert_false(training_change(&campaign, 0, flanker, tough, NULL));
    assert_false(training_change(&campaign, 0, tough, perk_of(&campaign, "rage"), NULL));
    assert_campaigns_equal(&campaign, &before);
    campaign.road = test_run_start();
    assert_false(training_change(&campaign, 0, tough, flanker, NULL));
    campaign.road = NULL;
    assert_true(training_change(&campaign, 0, tough, flanker, NULL));
    assert_int_equal(campaign.gold, 1);
    assert_int_equal(campaign.party.heroes[0].perk_count, 1);
    assert_ptr_equal(campaign.party.heroes[0].perks[0], flanker);
}

TEST(the_steward_makes_waiting_picks_and_changes_none)
{
    Campaign campaign = test_lone_campaign(test_hero("warrior", 8));
    assert_true(training_take(&campaign, 0, perk_of(&campaign, "fireproof"), NULL));
    Ledger ledger = {0};
    steward_tend(&campaign, &ledger);
    assert_int_equal(waiting(&campaign), 0);
    assert_string_equal(campaign.party.heroes[0].perks[0]->id, "fireproof");
    assert_contains(ledger.text, "Warrior took the perk Banner.");
}

TEST(a_recruit_comes_with_its_perks)
{
    const Campaign campaign = test_ready_campaign();
    Hero candidate;
    assert_true(company_candidate(&campaign, test_class("ninja"), &candidate, NULL));
    assert_int_equal(candidate.perk_count, hero_level(campaign.party.rules.levels, &candidate) / 2);
    assert_true(perks_has(&candidate, perk_of(&campaign, "vanish")));
}

static void reopen(Campaign *campaign, const Catalogue *catalogue)
{
    json_t *json = campaign_to_json(campaign);
    assert_true(campaign_from_json(catalogue, json, campaign, NULL));
    json_decref(json);
}

TEST(a_perk_whose_mod_is_gone_is_set_aside_and_comes_back)
{
    Catalogue *mod = test_mod("burly", "perks.csv", "id,name,hp\nburly,Burly,20\n", NULL);
    Campaign campaign = test_lone_campaign(test_hero("warrior", 4));
    reopen(&campaign, mod);
    assert_true(training_take(&campaign, 0, perk_of(&campaign, "burly"), NULL));
    assert_true(training_take(&campaign, 0, perk_of(&campaign, "tough"), NULL));
    json_t *alone = party_to_json(&campaign.party);
    Party party;
    Error error;
    assert_false(party_from_json(test_catalogue(), alone, &party, &error));
    assert_contains(error.message, "burly");
    json_decref(alone);

    reopen(&campaign, test_catalogue());
    assert_contains(campaign.party.changes, "burly is set aside: no mod in use has it.");
    assert_int_equal(waiting(&campaign), 1);
    reopen(&campaign, test_catalogue());
    reopen(&campaign, mod);
    assert_contains(campaign.party.changes, "Warrior has Burly again.");
    assert_int_equal(waiting(&campaign), 0);
    assert_int_equal(campaign.party.heroes[0].aside_count, 0);
    catalogue_free(mod);
}

TEST(a_perk_that_a_mod_puts_out_of_reach_is_set_aside_with_those_after_it)
{
    Catalogue *mod = test_mod("late", "perks.csv", "id,level\nsentinel,20\n", NULL);
    Campaign campaign = test_lone_campaign(test_hero("warrior", 8));
    assert_true(training_take(&campaign, 0, perk_of(&campaign, "sentinel"), NULL));
    assert_true(training_take(&campaign, 0, perk_of(&campaign, "stopping-blow"), NULL));
    const Campaign before = campaign;
    reopen(&campaign, mod);
    assert_contains(campaign.party.changes, "Sentinel needs level 20");
    assert_contains(campaign.party.changes, "Stopping Blow needs Sentinel first");
    reopen(&campaign, test_catalogue());
    assert_campaigns_equal(&campaign, &before);
    catalogue_free(mod);
}

TEST(damaged_perks_are_refused)
{
    static const char *const lists[][2] = {
        {"\"tough\"", "perks are damaged"},
        {"[7]", "perk"},
        {"[\"no-such-perk\"]", "no-such-perk"},
        {"[1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]", "more than 15"},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        Party party = test_ready_party();
        json_t *json = party_to_json(&party);
        json_object_set_new(json_array_get(json_object_get(json, "heroes"), 0), "perks",
                            json_loads(lists[i][0], JSON_DECODE_ANY, NULL));
        Error error;
        assert_false(party_from_json(test_catalogue(), json, &party, &error));
        assert_contains(error.message, lists[i][1]);
        json_decref(json);
    }
}

/* Level, Hp, Sp, Grace, Wc, Dam, Ac, Arm and Speed. */
static void assert_sheets(const Party *party, const char *expected)
{
    char figures[CELL_TEXT_SIZE] = "";
    for (const Hero *hero = party->heroes; hero < party->heroes + party->count; hero++) {
        Sheet sheet;
        assert_true(sheet_make(&sheet, test_catalogue(), party->rules, hero, NULL));
        text_append(figures, sizeof figures, "%d %d %d %d %d %d %d %d %d; ", sheet.level, sheet.hp,
                    sheet.mana, sheet.grace, sheet.wc, sheet.dam_small, sheet.ac, sheet.arm,
                    sheet.speed);
        assert_int_equal(perks_waiting(reckoning_of(test_catalogue(), hero, sheet.level)),
                         sheet.level / 2);
    }
    assert_string_equal(figures, expected);
    assert_string_equal(party->changes, "");
}

/* The figures are those of release 0.1.0. */
TEST(a_released_party_or_campaign_has_its_old_sheets_and_every_pick_waiting)
{
    Party party;
    assert_true(party_file_read(test_catalogue(), FIXTURES "party-1.json", &party, NULL));
    assert_sheets(&party, "5 43 19 10 14 10 2 29 9; 6 48 24 11 17 8 4 10 12; ");
    CampaignFile file;
    assert_true(campaign_file_read(test_catalogue(), FIXTURES "campaign-1.json", &file, NULL));
    assert_sheets(&file.campaign.party, "6 42 51 26 19 6 9 0 12; 7 54 16 11 18 8 4 10 12; ");
}
