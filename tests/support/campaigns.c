#include "support/campaigns.h"

#include "campaign/vigour.h"
#include "store/campaign_json.h"

enum {
    SEED = 11
};

static Setup *setup;
static Battle battle;

Campaign test_campaign(const Party *party)
{
    Campaign campaign;
    assert_true(campaign_begin(&campaign, test_catalogue(), party, (Outset){.seed = SEED}, NULL));
    /* Setting out gave them the campaign's starting score. */
    for (int hero = 0; hero < party->count; hero++) {
        campaign.party.heroes[hero] = party->heroes[hero];
        vigour_join(&campaign, hero);
    }
    return campaign;
}

Campaign test_ready_campaign(void)
{
    const Party party = test_ready_party();
    return test_campaign(&party);
}

Campaign test_lone_campaign(Hero hero)
{
    return test_campaign(&(Party){.name = "Alone",
                                  .rules = party_default_rules(test_catalogue()),
                                  .count = 1,
                                  .heroes = {hero}});
}

Battle *test_sortie(Campaign *campaign, const Encounter *encounter)
{
    Error error;
    setup_free(setup);
    setup = sortie_begin(campaign, encounter, &error);
    if (setup == NULL) {
        fail_msg("%s: %s", encounter->id, error.message);
    }
    battle_open(&battle, setup);
    return &battle;
}

Reward test_settle(Campaign *campaign, int winner)
{
    Reward reward;
    battle.ending = winner == NONE ? ENDING_STALEMATE : ENDING_VICTORY;
    battle.winner = winner;
    assert_true(sortie_settle(campaign, &battle, &reward, NULL));
    return reward;
}

Reward test_win(Campaign *campaign, const Encounter *encounter)
{
    test_sortie(campaign, encounter);
    return test_settle(campaign, SIDE_FIRST);
}

void test_march_to(Campaign *campaign, const Encounter *encounter)
{
    while (!campaign_has_reached(campaign, encounter)) {
        campaign->rations = int_max(campaign->rations, PARTY_MAX);
        test_win(campaign, campaign_next_required(campaign));
    }
}

const Encounter *test_encounter_that(bool (*is_wanted)(const Encounter *encounter))
{
    const Catalogue *catalogue = test_catalogue();
    int place = 0;
    while (place < catalogue->encounter_count && !is_wanted(&catalogue->encounters[place])) {
        place++;
    }
    assert_true(place < catalogue->encounter_count);
    return &catalogue->encounters[place];
}

static bool has_sequel(const Encounter *encounter)
{
    Campaign campaign;
    assert_true(campaign_clear(&campaign, test_catalogue(), NULL, NULL));
    return campaign_sequel(&campaign, encounter) != NULL;
}

const Encounter *test_run_start(void)
{
    return test_encounter_that(has_sequel);
}

void assert_campaigns_equal(const Campaign *a, const Campaign *b)
{
    json_t *first = campaign_to_json(a);
    json_t *second = campaign_to_json(b);
    const bool is_equal = json_equal(first, second);
    for (void *at = json_object_iter(first); at != NULL; at = json_object_iter_next(first, at)) {
        if (!json_equal(json_object_iter_value(at),
                        json_object_get(second, json_object_iter_key(at)))) {
            print_error("They differ in \"%s\".\n", json_object_iter_key(at));
        }
    }
    json_decref(first);
    json_decref(second);
    assert_true(is_equal);
}
