/* Parties and campaigns that are saved under one set of tables and read under another. */
#include "support/campaigns.h"

#include "campaign/stash.h"
#include "party/gear.h"
#include "party/spellbook.h"
#include "store/campaign_file.h"
#include "store/campaign_json.h"
#include "store/party_file.h"
#include "store/party_json.h"
#include "support/mods.h"
#include "support/test.h"

#define FIXTURES AZUREFIRE_CHECKOUT "/tests/store/fixtures/"
#define NO_ARMOUR "classes.csv", "id,restrictions\nthief,no armour\n"
#define TONIC "items.csv", "id,like,name\ntonic,potion-of-healing,Tonic\n"
#define CLIMBER                                                                                    \
    "classes.csv", "id,skills\nhuman,\"random-skill, melee-weapon, missile-weapon, climbing, "     \
                   "singing, use-magic-items, find-traps, remove-traps\"\n"

/* Places in the ready-made party. */
enum {
    THIEF = 3,
    WIZARD = 5,
};

static void reload(Campaign *campaign, const Catalogue *catalogue)
{
    json_t *json = campaign_to_json(campaign);
    Error error;
    if (!campaign_from_json(catalogue, json, campaign, &error)) {
        fail_msg("%s", error.message);
    }
    json_decref(json);
}

static bool reload_party(Party *party, const Catalogue *catalogue, Error *error)
{
    json_t *json = party_to_json(party);
    const bool is_read = party_from_json(catalogue, json, party, error);
    json_decref(json);
    return is_read;
}

static Campaign campaign_under(const Catalogue *catalogue)
{
    Campaign campaign = test_ready_campaign();
    reload(&campaign, catalogue);
    return campaign;
}

/* As release 0.1.0 gave them, for the seeds from 1. */
static const Skill FIRST_DRAWS[] = {SKILL_WOODSMAN,    SKILL_WOODSMAN, SKILL_JUMPING,
                                    SKILL_FLAME_TOUCH, SKILL_PRAYING,  SKILL_KARATE,
                                    SKILL_PRAYING,     SKILL_JUMPING};

TEST(a_human_of_version_1_has_the_skill_that_it_had_whatever_a_mod_adds)
{
    Catalogue *climber = test_mod("climber", CLIMBER, NULL);
    json_t *campaign = json_load_file(FIXTURES "campaign-1-mid-battle.json", 0, NULL);
    json_t *json = json_object_get(campaign, "party");
    for (int i = 0; i < COUNT_OF(FIRST_DRAWS); i++) {
        json_t *human = json_array_get(json_object_get(json, "heroes"), 0);
        json_object_set_new(human, "seed", json_integer(i + 1));
        const Catalogue *const catalogues[] = {test_catalogue(), climber};
        for (int which = 0; which < COUNT_OF(catalogues); which++) {
            Party party;
            assert_true(party_from_json(catalogues[which], json, &party, NULL));
            assert_int_equal(hero_random_skill(&party.heroes[0]), FIRST_DRAWS[i]);
            assert_true(skills_have(hero_skills(&party.heroes[0]), FIRST_DRAWS[i]));
        }
    }
    json_decref(campaign);
    catalogue_free(climber);
}

TEST(a_random_skill_is_saved)
{
    Catalogue *climber = test_mod("climber", CLIMBER, NULL);
    for (uint32_t seed = 0; seed < 20; seed++) {
        Party party = test_ready_party();
        party.heroes[0] = test_hero("human", 5);
        party.heroes[0].seed = seed;
        const Skill drawn = hero_random_skill(&party.heroes[0]);
        assert_true(reload_party(&party, climber, NULL));
        assert_int_equal(hero_random_skill(&party.heroes[0]), drawn);
    }
    catalogue_free(climber);
}

TEST(armour_that_is_barred_goes_to_the_stash_or_waits_for_room)
{
    Catalogue *mod = test_mod("no-armour", NO_ARMOUR, NULL);
    const char *armour = test_ready_party().heroes[THIEF].gear[SLOT_ARMOUR].item->id;
    Campaign campaign = campaign_under(mod);
    assert_null(campaign.party.heroes[THIEF].gear[SLOT_ARMOUR].item);
    assert_string_equal(campaign.stash[0].gear.item->id, armour);
    assert_contains(campaign.party.changes, "goes to the stash: the Thief cannot wear armour");
    reload(&campaign, mod);
    assert_string_equal(campaign.party.changes, "");

    campaign = test_ready_campaign();
    while (stash_add(&campaign, find_of_item(test_item("dagger")), NULL)) {
    }
    reload(&campaign, mod);
    assert_contains(campaign.party.changes, "waits for room in the stash");
    stash_remove(&campaign, 0);
    reload(&campaign, mod);
    assert_string_equal(campaign.stash[STASH_MAX - 1].gear.item->id, armour);
    catalogue_free(mod);
}

TEST(a_party_has_back_all_that_a_mod_denied_it)
{
    static const char *const CASES[][3] = {
        {NO_ARMOUR, "cannot wear armour"},
        {"classes.csv", "id,skills\nwizard,melee-weapon\n", "lacks the spellcasting skill"},
        {"classes.csv", "id,int\nwarrior,-17\n", "keeps its class"},
        {"weapons.csv", "id,kind,range,rate\nlong-sword,thrown,3,1\n", "cannot be a hero's weapon"},
    };
    const Party before = test_ready_campaign().party;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Catalogue *mod = test_mod("strict", CASES[i][0], CASES[i][1], NULL);
        Party party = before;
        assert_true(reload_party(&party, mod, NULL));
        assert_contains(party.changes, CASES[i][2]);
        Campaign campaign;
        assert_true(campaign_begin(&campaign, mod, &party, (Outset){.seed = 1}, NULL));
        assert_true(test_win(&campaign, mod->encounters).is_first_win);

        assert_true(reload_party(&party, mod, NULL));
        assert_string_equal(party.changes, "");
        assert_true(reload_party(&party, test_catalogue(), NULL));
        for (int hero = 0; hero < party.count; hero++) {
            const Hero *now = &party.heroes[hero];
            assert_int_equal(now->aside_count, 0);
            assert_int_equal(now->spells.count, before.heroes[hero].spells.count);
            assert_int_equal(now->pack_count, before.heroes[hero].pack_count);
            for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
                assert_ptr_equal(now->gear[slot].item, before.heroes[hero].gear[slot].item);
            }
        }
        catalogue_free(mod);
    }
}

TEST(a_party_waits_for_a_mod_that_is_off_but_not_for_a_row_that_is_gone)
{
    Catalogue *mod = test_mod("shop", TONIC, NULL);
    Catalogue *edited = test_mod("shop", NO_ARMOUR, NULL);
    Party party = campaign_under(mod).party;
    party.heroes[0].pack[0].item = catalogue_item(mod, "tonic", NULL);
    Party without = party;
    Error error;
    assert_false(reload_party(&without, test_catalogue(), &error));
    assert_contains(error.message, "the mod \"shop\"");
    assert_true(reload_party(&party, edited, NULL));
    assert_contains(party.changes, "tonic is set aside: no mod in use has it");
    assert_true(reload_party(&party, mod, NULL));
    assert_contains(party.changes, "has Tonic again");
    catalogue_free(edited);
    catalogue_free(mod);
}

TEST(a_campaign_goes_on_without_a_mod_and_has_its_things_back_with_it)
{
    Catalogue *mod =
        test_mod("extra", TONIC, "spells.csv", "id,like,name\nnap,sleep,Nap\n", "encounters.csv",
                 "id,like,name,order\nlobby,the-wet-dog,Lobby,5\n", NULL);
    const Spell *nap = rulebook_spell(&mod->book, "nap", NULL);
    Campaign campaign = campaign_under(mod);
    test_win(&campaign, campaign_encounter(&campaign, "lobby"));
    Spellbook *book = &campaign.party.heroes[WIZARD].spells;
    book->spells[book->count++] = nap;
    stash_add(&campaign, (Find){.book = nap}, NULL);
    stash_add(&campaign, find_of_item(catalogue_item(mod, "tonic", NULL)), NULL);
    const int stashed = campaign.stash_count;

    reload(&campaign, test_catalogue());
    assert_contains(campaign.party.changes, "The win at lobby is set aside");
    assert_int_equal(campaign.stash_count, stashed - 2);
    reload(&campaign, test_catalogue());
    assert_string_equal(campaign.party.changes, "");

    reload(&campaign, mod);
    assert_true(campaign_has_won(&campaign, campaign_encounter(&campaign, "lobby")));
    assert_int_equal(campaign.stash_count, stashed);
    assert_true(spellbook_has(book, nap));
    assert_int_equal(campaign.aside_count, 0);
    catalogue_free(mod);
}

TEST(a_win_and_its_charges_count_whatever_changed_during_the_battle)
{
    static const char *const CASES[][2] = {
        {"encounters.csv", "id,map\nthe-wet-dog,ropewalk\n"},
        {"encounters.csv", "id,name,foes\nthe-wet-dog,Other,1 troll\n"},
        {"encounters.csv", "id,order\nthe-wet-dog,25\n"},
        {"encounters.csv", "id,chapter,order\nthe-wet-dog,the-salt-road,5\n"},
        {"items.csv", "id,name,spell\nscroll-of-mirror-image,Leaf,shield\n"},
        {"classes.csv", "id,name,skills\nwizard,Dunce,melee-weapon\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Catalogue *mod = test_mod("late", CASES[i][0], CASES[i][1], NULL);
        Campaign campaign = test_ready_campaign();
        Creature *wizard = &test_sortie(&campaign, test_catalogue()->encounters)->creatures[WIZARD];
        memset(wizard->uses, 0, sizeof wizard->uses);
        reload(&campaign, mod);
        const Reward reward = test_settle(&campaign, SIDE_FIRST);
        assert_true(reward.is_first_win && reward.gold > 0);
        assert_true(campaign_has_won(&campaign, campaign_encounter(&campaign, "the-wet-dog")));
        assert_int_equal(campaign.party.heroes[WIZARD].pack_count, 0);
        assert_int_equal(campaign.stash_count, reward.find_count);
        reload(&campaign, mod);
        catalogue_free(mod);
    }
}

TEST(a_potion_drunk_under_a_mod_that_is_then_off_stays_drunk)
{
    Catalogue *mod = test_mod("shop", TONIC, NULL);
    Campaign campaign = campaign_under(mod);
    campaign.party.heroes[0].pack[0] = (Gear){catalogue_item(mod, "tonic", NULL), .count = 3};
    test_sortie(&campaign, mod->encounters)->creatures[0].uses[0]--;
    reload(&campaign, test_catalogue());
    const int loot = test_settle(&campaign, SIDE_FIRST).find_count;
    reload(&campaign, mod);
    assert_int_equal(campaign.stash_count, loot + 2);
    catalogue_free(mod);
}

TEST(a_run_that_is_no_longer_one_leads_back_to_camp)
{
    static const char *const TABLES[] = {"id,no_camp\ncistern,no\n",
                                         "id,order\nhall-of-knives,35\n"};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        Catalogue *mod = test_mod("road", "encounters.csv", TABLES[i], NULL);
        Campaign campaign = test_ready_campaign();
        test_march_to(&campaign, campaign_encounter(&campaign, "cistern"));
        const int wins = campaign_wins(&campaign);
        assert_non_null(campaign.road);
        reload(&campaign, mod);
        assert_contains(campaign.party.changes, "back in camp");
        assert_int_equal(campaign_wins(&campaign), wins);
        assert_true(campaign_can_fight(&campaign, campaign_next_required(&campaign), NULL));
        catalogue_free(mod);
    }
}

TEST(files_of_version_2_open_with_what_they_set_aside)
{
    Party party;
    assert_true(party_file_read(test_catalogue(), FIXTURES "party-2.json", &party, NULL));
    assert_int_equal(hero_random_skill(&party.heroes[0]), SKILL_SINGING);
    assert_int_equal(party.heroes[0].aside_count, 2);
    CampaignFile file;
    assert_true(campaign_file_read(test_catalogue(), FIXTURES "campaign-2.json", &file, NULL));
    assert_int_equal(file.campaign.aside_count, 3);
    assert_int_equal(file.campaign.victories, 3);
    assert_string_equal(file.campaign.departed[0].name, "Corvin");
}
