/* Does things in camp in a random order, and checks after each what must always hold. */
#include "support/campaigns.h"
#include "support/test.h"

#include "campaign/company.h"
#include "campaign/shop.h"
#include "campaign/steward.h"
#include "campaign/study.h"
#include "campaign/vigour.h"
#include "store/campaign_json.h"

enum {
    WALKS = 12,
    STEPS = 400,
    STEPS_BETWEEN_WINS = 40,
    THOUSAND = 1000,
};

/* Returns whether it was done. */
typedef bool Deed(Campaign *campaign, Random *random);

static int any_hero(const Campaign *campaign, Random *random)
{
    return random_below(random, campaign->party.count);
}

static Niche any_niche(Random *random)
{
    return random_below(random, NICHE_PACK + 2);
}

static int any_find(const Campaign *campaign, Random *random)
{
    return random_below(random, campaign->stash_count);
}

static bool buy(Campaign *campaign, Random *random)
{
    Wares wares;
    shop_list(campaign, (Shelf)random_below(random, SHELF_COUNT), &wares);
    const Find ware = wares.list[random_below(random, wares.count)];
    wares_free(&wares);
    if (ware.book != NULL || random_percent(random, 50)) {
        return shop_buy(campaign, ware, NULL);
    }
    const int hero = any_hero(campaign, random);
    return shop_buy_for(campaign, ware, hero, niche_for(ware.gear.item), NULL);
}

static bool sell(Campaign *campaign, Random *random)
{
    return campaign->stash_count > 0 && shop_sell(campaign, any_find(campaign, random), NULL);
}

static bool identify(Campaign *campaign, Random *random)
{
    return campaign->stash_count > 0 && stash_identify(campaign, any_find(campaign, random), NULL);
}

static bool give(Campaign *campaign, Random *random)
{
    const int hero = any_hero(campaign, random);
    const Niche niche = any_niche(random);
    return campaign->stash_count > 0 &&
           stash_give(campaign, any_find(campaign, random), hero, niche, NULL);
}

static bool take(Campaign *campaign, Random *random)
{
    const int hero = any_hero(campaign, random);
    return stash_take(campaign, hero, any_niche(random), NULL);
}

static bool study(Campaign *campaign, Random *random)
{
    const int hero = any_hero(campaign, random);
    const Spellbook choices = study_choices(campaign, hero);
    if (choices.count > 0) {
        return study_choose(campaign, hero, choices.spells[0], NULL);
    }
    bool is_learnt = false;
    return campaign->stash_count > 0 &&
           study_read(campaign, any_find(campaign, random), hero, &is_learnt, NULL);
}

static bool rest(Campaign *campaign, Random *random)
{
    return random_percent(random, 80) ? vigour_rest(campaign, NULL)
                                      : shop_buy_rations(campaign, random_die(random, 6), NULL);
}

static bool pray(Campaign *campaign, Random *random)
{
    return vigour_restore(campaign, any_hero(campaign, random), NULL);
}

static bool recruit(Campaign *campaign, Random *random)
{
    const HeroTables *tables = &campaign->catalogue->heroes;
    return company_recruit(campaign, &tables->classes[random_below(random, tables->class_count)],
                           NULL);
}

static bool dismiss(Campaign *campaign, Random *random)
{
    return company_dismiss(campaign, any_hero(campaign, random), NULL);
}

static bool fall_back(Campaign *campaign, Random *random)
{
    return random_percent(random, 20) && campaign_fall_back(campaign, NULL);
}

/* Anything may befall anyone, and the party has used some charges and picked a pocket. */
static void maul(Battle *battle, int heroes, Random *random)
{
    for (int who = 0; who < heroes; who++) {
        Creature *hero = &battle->creatures[who];
        hero->hp = (int16_t)random_die(random, hero->hp);
        hero->mana = (int16_t)(hero->mana / 2);
        hero->status =
            random_percent(random, 20) ? (Status)random_below(random, STATUS_COUNT) : hero->status;
        for (int i = 0; i < hero->profile->ability_count; i++) {
            hero->uses[i] = (int8_t)(hero->uses[i] - (hero->uses[i] > 0));
        }
    }
    battle->creatures[battle->creature_count - 1].lost_coins = 25;
}

static bool fight(Campaign *campaign, const Encounter *encounter, int winner, Random *random)
{
    if (!campaign_can_fight(campaign, encounter, NULL)) {
        return false;
    }
    Battle *battle = test_sortie(campaign, encounter);
    maul(battle, battle->standing[SIDE_FIRST] - squads_size(&encounter->guests), random);
    test_settle(campaign, winner);
    return true;
}

/* Loses a new battle, or wins an old one again. */
static bool retry(Campaign *campaign, Random *random)
{
    const int reached = (int)(campaign_frontier(campaign) - campaign->catalogue->encounters);
    const Encounter *encounter =
        &campaign->catalogue->encounters[random_below(random, reached + 1)];
    return fight(campaign, encounter,
                 campaign_has_won(campaign, encounter) ? SIDE_FIRST : SIDE_SECOND, random);
}

static Deed *const DEEDS[] = {buy,   buy,  sell, sell,    identify, give,      give, take,
                              study, rest, pray, recruit, dismiss,  fall_back, retry};

static int64_t list_price_of(const Campaign *campaign, Gear gear)
{
    if (gear.item == NULL) {
        return 0;
    }
    return (int64_t)(gear.count - 1) * gear.item->cost +
           shop_list_price(campaign, (Find){.gear = gear});
}

/* In thousandths: the gold that the party would have if the best haggler alive sold all it owns. */
static int64_t wealth_of(const Campaign *campaign)
{
    int64_t goods = 0;
    for (int find = 0; find < campaign->stash_count; find++) {
        goods += shop_list_price(campaign, campaign->stash[find]);
    }
    for (int hero = 0; hero < campaign->party.count; hero++) {
        for (Niche niche = 0; niche < NICHE_COUNT; niche++) {
            goods += list_price_of(campaign, niche_gear(&campaign->party.heroes[hero], niche));
        }
    }
    return (int64_t)campaign->gold * THOUSAND +
           goods * campaign->catalogue->heroes.bonuses[STAT_MAX].sell;
}

/* Whatever state it is in, its save opens, and one click in camp makes it fit to fight. */
static void assert_can_go_on(const Campaign *campaign)
{
    Campaign loaded;
    json_t *json = campaign_to_json(campaign);
    assert_true(campaign_from_json(campaign->catalogue, json, &loaded, NULL));
    json_decref(json);
    assert_true(campaign_fall_back(&loaded, NULL));
    Ledger ledger = {0};
    steward_restore(&loaded, &ledger);
    const Battle *battle = test_sortie(&loaded, campaign_next_required(&loaded));
    for (int hero = 0; hero < loaded.party.count; hero++) {
        assert_string_equal(battle->creatures[hero].profile->name, loaded.party.heroes[hero].name);
        assert_int_equal(battle->creatures[hero].hp, battle->creatures[hero].profile->max_hp);
        assert_true(loaded.vigours[hero].food > 0);
    }
}

static void walk(uint64_t seed, int times_done[static COUNT_OF(DEEDS)])
{
    Random random = random_stream(seed, PURPOSE_CAMP, 0);
    Campaign campaign = test_ready_campaign();
    campaign.gold = seed % 2 == 0 ? 0 : 20000;
    for (int step = 1; step <= STEPS; step++) {
        const Campaign before = campaign;
        const int deed = random_below(&random, COUNT_OF(DEEDS));
        if (DEEDS[deed](&campaign, &random)) {
            times_done[deed]++;
            assert_true(wealth_of(&campaign) <= wealth_of(&before));
        } else {
            assert_memory_equal(&campaign, &before, sizeof campaign);
        }
        if (step % STEPS_BETWEEN_WINS == 0) {
            assert_can_go_on(&campaign);
            fight(&campaign, campaign_next_required(&campaign), SIDE_FIRST, &random);
            assert_can_go_on(&campaign);
        }
    }
}

TEST(no_order_of_deeds_makes_gold_or_strands_the_party)
{
    int times_done[COUNT_OF(DEEDS)] = {0};
    for (uint64_t seed = 0; seed < WALKS; seed++) {
        walk(seed, times_done);
    }
    for (int deed = 0; deed < COUNT_OF(DEEDS); deed++) {
        assert_true(times_done[deed] > 0);
    }
}

TEST(no_haggler_buys_for_less_than_another_sells)
{
    const HeroBonus *bonuses = test_catalogue()->heroes.bonuses;
    for (int buyer = STAT_MIN; buyer <= STAT_MAX; buyer++) {
        for (int seller = STAT_MIN; seller <= STAT_MAX; seller++) {
            assert_true(bonuses[buyer].buy > bonuses[seller].sell);
        }
    }
}
