/* What a campaign keeps of its battles' facts, and what it brings to the next. */
#include "battle/event.h"
#include "battle/triggers.h"
#include "store/campaign_json.h"
#include "support/campaigns.h"
#include "support/mods.h"
#include "support/test.h"

static const char ENCOUNTERS[] = "id,like,order,optional,place,sets\n"
                                 "first,the-wet-dog,5,yes,\"5, 5\",\"Won, also\"\n"
                                 "second,first,6,,\"6, 6\",none\n";
static const char TRIGGERS[] =
    "id,encounter,when,needs,do\n"
    "a,first,start,,set rung\nb,first,round 9,,set late\n"
    "c,second,round 2,\"won, RUNG, not late\",arrive 10 thief; join 10 knight\n";

static Campaign begin(const Catalogue *catalogue, Difficulty difficulty)
{
    Party party;
    Campaign campaign;
    assert_true(party_ready(catalogue, &party, NULL));
    assert_true(campaign_begin(&campaign, catalogue, &party,
                               (Outset){.difficulty = difficulty, .seed = 1}, NULL));
    return campaign;
}

static void fight_first(Campaign *campaign, int winner)
{
    Battle *battle = test_sortie(campaign, campaign_encounter(campaign, "first"));
    battle_apply(battle, &(Event){EVENT_FIRED, NONE, .fired = {0}});
    test_settle(campaign, winner);
}

static bool second_is_armed(Campaign *campaign)
{
    const bool is_armed =
        trigger_is_armed(test_sortie(campaign, campaign_encounter(campaign, "second")), 0);
    sortie_abandon(campaign);
    return is_armed;
}

TEST(only_a_win_keeps_them_and_they_outlast_a_save)
{
    Catalogue *catalogue =
        test_mod("facts", "encounters.csv", ENCOUNTERS, "triggers.csv", TRIGGERS, NULL);
    Campaign campaign = begin(catalogue, DIFFICULTY_NORMAL);
    fight_first(&campaign, SIDE_SECOND);
    assert_int_equal(campaign.facts.count, 0);
    assert_false(second_is_armed(&campaign));
    fight_first(&campaign, SIDE_FIRST);
    fight_first(&campaign, SIDE_FIRST);
    assert_int_equal(campaign.facts.count, 3);

    json_t *json = campaign_to_json(&campaign);
    Campaign read;
    assert_true(campaign_from_json(catalogue, json, &read, NULL));
    assert_true(second_is_armed(&read));
    Error error;
    json_object_set_new(json, "facts", json_pack("[s]", "two words"));
    assert_false(campaign_from_json(catalogue, json, &read, &error));
    assert_contains(error.message, "facts");
    json_object_del(json, "facts");
    assert_true(campaign_from_json(catalogue, json, &read, NULL));
    assert_int_equal(read.facts.count, 2); /* those that its wins set */
    json_decref(json);
    catalogue_free(catalogue);
}

TEST(difficulty_scales_foes_who_arrive_and_those_who_never_come_earn_nothing)
{
    static const int foes[DIFFICULTY_COUNT] = {
        [DIFFICULTY_NORMAL] = 10, [DIFFICULTY_EASY] = 7, [DIFFICULTY_HARD] = 13};
    Catalogue *catalogue =
        test_mod("facts", "encounters.csv", ENCOUNTERS, "triggers.csv", TRIGGERS, NULL);
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Campaign campaign = begin(catalogue, difficulty);
        const Battle *battle = test_sortie(&campaign, campaign_encounter(&campaign, "second"));
        int absent[SIDE_COUNT] = {0};
        for (CreatureId who = 0; who < battle->creature_count; who++) {
            absent[battle_home_side(battle, who)] += trigger_that_brings(battle->setup, who) == 0;
        }
        assert_int_equal(absent[SIDE_SECOND], foes[difficulty]);
        assert_int_equal(absent[SIDE_FIRST], 10);
        assert_int_equal(test_settle(&campaign, SIDE_FIRST).foes_score, 0);
    }
    catalogue_free(catalogue);
}
