#include "support/campaigns.h"
#include "support/test.h"

#include "campaign/rehearsal.h"

static Party outfitted_for(const char *encounter_id)
{
    const Catalogue *catalogue = test_catalogue();
    Party party = test_ready_party();
    assert_true(rehearsal_outfit(catalogue, catalogue_encounter(catalogue, encounter_id, NULL),
                                 &party, NULL));
    return party;
}

static bool wields(const Party *party, const char *item_id)
{
    bool is_wielded = false;
    for (int hero = 0; hero < party->count; hero++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            is_wielded |= party->heroes[hero].gear[slot].item == test_item(item_id);
        }
    }
    return is_wielded;
}

TEST(each_required_battle_names_the_level_that_the_party_has_by_then)
{
    Campaign campaign = test_ready_campaign();
    for (const Encounter *next; (next = campaign_frontier(&campaign)) != NULL;) {
        if (party_level(&campaign.party) != next->level) {
            fail_msg("the party comes to %s at level %d", next->id, party_level(&campaign.party));
        }
        assert_true(sortie_walk_over(&campaign, next, NULL));
    }
    assert_int_equal(campaign_wins(&campaign), 30);
}

TEST(a_party_has_the_loot_of_earlier_battles_only)
{
    const Party before = outfitted_for("ropewalk");
    const Party after = outfitted_for("cistern");
    assert_false(wields(&before, "flame-tongue"));
    assert_true(wields(&after, "flame-tongue"));
    assert_true(before.heroes[0].score < after.heroes[0].score);
}

TEST(potions_are_not_hoarded_from_battle_to_battle)
{
    const Party party = outfitted_for("cold-hearth");
    int potions = 0;
    for (const Hero *hero = party.heroes; hero < party.heroes + party.count; hero++) {
        for (int i = 0; i < hero->pack_count; i++) {
            potions += hero->pack[i].item->kind == ITEM_POTION ? hero->pack[i].count : 0;
        }
    }
    assert_between(potions, 1, party.count + 2);
}

TEST(a_party_wins_on_until_it_has_an_optional_battles_level)
{
    const Party party = outfitted_for("long-barrow");
    assert_int_equal(party_level(&party),
                     catalogue_encounter(test_catalogue(), "long-barrow", NULL)->level);
    assert_true(wields(&party, "dragon-slayer"));
}
