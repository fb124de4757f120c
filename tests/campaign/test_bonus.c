/* Bonus goals: how they are judged, and how a campaign pays and remembers them. */
#include "battle/bonus_goal.h"
#include "battle/event.h"
#include "campaign/stash.h"
#include "store/campaign_json.h"
#include "support/campaigns.h"
#include "support/mods.h"
#include "support/test.h"

#define HEADS "id,like,order,optional,place,guests,foes,bonus,bonus_gold,bonus_loot\n"
#define ROW "trial,the-wet-dog,5,yes,\"5, 5\",2 centaur,\"centaur, 2 thief\","
#define PRIZE ",250,potion-of-speed (2)\n"

enum {
    GUEST = PARTY_MAX,
    FOE = GUEST + 2,
};

typedef struct {
    Catalogue *catalogue;
    Campaign campaign;
    const Encounter *encounter;
} Trial;

static Trial trial_of(const char *table)
{
    Trial trial = {.catalogue = test_mod("trial", "encounters.csv", table, NULL)};
    Party party;
    assert_true(party_ready(trial.catalogue, &party, NULL));
    assert_true(
        campaign_begin(&trial.campaign, trial.catalogue, &party, (Outset){.seed = 1}, NULL));
    trial.encounter = campaign_encounter(&trial.campaign, "trial");
    return trial;
}

static Battle *begin(Trial *trial)
{
    return test_sortie(&trial->campaign, trial->encounter);
}

static void befall(Battle *battle, CreatureId who, Status status)
{
    battle_apply(battle, &(Event){EVENT_STATUS, who, .status = {.status = status, .hp = 1}});
}

static void assert_standing(const Battle *battle, BonusState state, const char *reason)
{
    assert_int_equal(bonus_judge(battle).state, state);
    assert_string_equal(bonus_reason(battle).text, reason);
}

TEST(a_hero_who_falls_loses_it_for_good_but_one_who_leaves_or_a_guest_does_not)
{
    Trial trial = trial_of(HEADS ROW "unbloodied" PRIZE);
    Battle *battle = begin(&trial);
    befall(battle, GUEST, STATUS_DEAD);
    befall(battle, 1, STATUS_FLED);
    assert_standing(battle, BONUS_OPEN, "");
    befall(battle, 0, STATUS_UNCONSCIOUS);
    befall(battle, 0, STATUS_STANDING);
    befall(battle, 0, STATUS_FLED);
    assert_int_equal(bonus_judge(battle).who, 0);
    assert_false(test_settle(&trial.campaign, SIDE_FIRST).earns_bonus);
    catalogue_free(trial.catalogue);
}

TEST(its_last_round_counts_and_the_next_does_not)
{
    Trial trial = trial_of(HEADS ROW "Rounds  3" PRIZE);
    Battle *battle = begin(&trial);
    battle->round = 1;
    assert_standing(battle, BONUS_OPEN, "2 more rounds");
    battle->round = 4;
    assert_standing(battle, BONUS_LOST, "round 3 went by");
    battle->round = 3;
    assert_standing(battle, BONUS_OPEN, "this is the last round");
    assert_true(test_settle(&trial.campaign, SIDE_FIRST).earns_bonus);
    assert_standing(battle, BONUS_MET, "");
    catalogue_free(trial.catalogue);
}

TEST(every_one_of_the_partys_kind_is_to_be_protected_and_no_foe_of_it)
{
    Trial trial = trial_of(HEADS ROW "protect Centaur" PRIZE);
    Battle *battle = begin(&trial);
    assert_string_equal(battle->creatures[FOE].profile->id, "centaur");
    befall(battle, FOE, STATUS_DEAD);
    befall(battle, 0, STATUS_DEAD);
    assert_standing(battle, BONUS_OPEN, "");
    befall(battle, GUEST + 1, STATUS_STONE);
    assert_standing(battle, BONUS_LOST, "Centaur 2 fell");
    catalogue_free(trial.catalogue);
}

TEST(one_who_never_came_was_not_protected)
{
    Trial trial = trial_of(HEADS ROW "protect centaur" PRIZE);
    Battle *battle = begin(&trial);
    battle->creatures[GUEST].status = battle->creatures[GUEST + 1].status = STATUS_ABSENT;
    assert_standing(battle, BONUS_OPEN, "");
    assert_false(test_settle(&trial.campaign, SIDE_FIRST).earns_bonus);
    assert_standing(battle, BONUS_LOST, "no Centaur came");
    catalogue_free(trial.catalogue);
}

static void reload(Campaign *campaign, const Catalogue *catalogue)
{
    json_t *json = campaign_to_json(campaign);
    assert_true(campaign_from_json(catalogue, json, campaign, NULL));
    json_decref(json);
}

TEST(it_is_paid_once_for_a_win_which_may_be_a_rematch)
{
    Trial trial = trial_of(HEADS ROW "unbloodied" PRIZE);
    Campaign *campaign = &trial.campaign;
    const Battle *lost = begin(&trial);
    assert_false(test_settle(campaign, SIDE_SECOND).earns_bonus);
    assert_standing(lost, BONUS_LOST, "the battle was not won");
    befall(begin(&trial), 0, STATUS_UNCONSCIOUS);
    assert_int_equal(test_settle(campaign, SIDE_FIRST).bonus_gold, 0);

    reload(campaign, trial.catalogue);
    const int gold = campaign->gold;
    const int stashed = campaign->stash_count;
    assert_string_equal(begin(&trial)->setup->terms.bonus_prize,
                        "250 gold and Potion of Speed × 2");
    assert_true(test_settle(campaign, SIDE_FIRST).earns_bonus);
    assert_int_equal(campaign->gold, gold + 250);
    assert_int_equal(campaign->stash_count, stashed + 2);

    /* It is remembered even while its mod is off. */
    reload(campaign, test_catalogue());
    reload(campaign, trial.catalogue);
    assert_string_equal(begin(&trial)->setup->terms.bonus_prize, "");
    assert_false(test_settle(campaign, SIDE_FIRST).earns_bonus);
    assert_int_equal(campaign->gold, gold + 250);
    assert_int_equal(campaign->stash_count, stashed + 2);
    catalogue_free(trial.catalogue);
}
