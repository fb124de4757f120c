/* Who is on offer in camp, and at what level. */
#include "support/campaigns.h"
#include "support/test.h"

#include "campaign/company.h"
#include "campaign/stash.h"
#include "campaign/study.h"
#include "store/campaign_json.h"

enum {
    SEEDS = 12
};

static Hero offer(const Campaign *campaign, const HeroClass *hero_class)
{
    Hero candidate;
    assert_true(company_candidate(campaign, hero_class, &candidate, NULL));
    return candidate;
}

static void assert_same_offers(const Campaign *a, const Campaign *b)
{
    const HeroTables *tables = &a->catalogue->heroes;
    for (int i = 0; i < tables->class_count; i++) {
        const Hero first = offer(a, &tables->classes[i]);
        const Hero second = offer(b, &tables->classes[i]);
        assert_string_equal(first.name, second.name);
        assert_int_equal(first.seed, second.seed);
        assert_memory_equal(&first.roll, &second.roll, sizeof(Roll));
    }
}

TEST(dismissing_reordering_and_reloading_change_no_offer)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Campaign campaign = test_ready_campaign();
        campaign.seed = seed;
        campaign.party.count--;
        assert_true(company_recruit(&campaign, test_class("monk"), NULL));
        const Campaign before = campaign;
        while (campaign.party.count > 1) {
            assert_true(company_swap(&campaign, 0, 1, NULL));
            assert_true(company_dismiss(&campaign, campaign.party.count - 1, NULL));
            assert_same_offers(&campaign, &before);
        }
        json_t *json = campaign_to_json(&campaign);
        assert_true(campaign_from_json(test_catalogue(), json, &campaign, NULL));
        json_decref(json);
        assert_same_offers(&campaign, &before);
    }
}

TEST(studying_and_losing_change_no_offer)
{
    Campaign campaign = test_ready_campaign();
    const Campaign before = campaign;
    const Rulebook *book = &campaign.catalogue->book;
    const Spell *spell = book->spells;
    while (!study_can_read(&campaign, PARTY_MAX - 1, spell, NULL)) {
        assert_true(++spell < book->spells + book->spell_count);
    }
    bool is_learnt = false;
    assert_true(stash_add(&campaign, (Find){.book = spell}, NULL));
    assert_true(study_read(&campaign, 0, PARTY_MAX - 1, &is_learnt, NULL));
    test_sortie(&campaign, campaign_next_required(&campaign));
    test_settle(&campaign, SIDE_SECOND);
    assert_same_offers(&campaign, &before);
}

TEST(a_hiring_changes_its_own_class_and_a_win_changes_all)
{
    Campaign campaign = test_ready_campaign();
    campaign.party.count--;
    const Hero monk = offer(&campaign, test_class("monk"));
    const Hero elf = offer(&campaign, test_class("elf"));
    assert_true(company_recruit(&campaign, test_class("monk"), NULL));
    assert_int_not_equal(offer(&campaign, test_class("monk")).seed, monk.seed);
    assert_string_not_equal(offer(&campaign, test_class("monk")).name, monk.name);
    assert_int_equal(offer(&campaign, test_class("elf")).seed, elf.seed);
    test_win(&campaign, campaign_next_required(&campaign));
    assert_int_not_equal(offer(&campaign, test_class("elf")).seed, elf.seed);
}

TEST(a_recruit_is_of_no_higher_a_level_than_the_next_battle_is_made_for)
{
    Campaign campaign = test_lone_campaign(test_hero("warrior", 14));
    const HeroTables *tables = &campaign.catalogue->heroes;
    for (const Encounter *next; (next = campaign_next_required(&campaign)) != NULL;) {
        for (int i = 0; i < tables->class_count; i++) {
            const Hero recruit = offer(&campaign, &tables->classes[i]);
            assert_int_equal(hero_level(campaign.party.rules.levels, &recruit), next->level);
        }
        assert_true(sortie_walk_over(&campaign, next, NULL));
    }
    assert_int_equal(offer(&campaign, tables->classes).score, campaign.party.heroes[0].score);
}
