/* Scenes, choices, and the road that they make. */
#include "support/campaigns.h"

#include "campaign/journal.h"
#include "campaign/road.h"
#include "campaign/shop.h"
#include "campaign/stash.h"
#include "campaign/story.h"
#include "campaign/vigour.h"
#include "party/perks.h"
#include "party/spellbook.h"
#include "store/campaign_json.h"
#include "support/mods.h"
#include "support/test.h"
#include "support/toll.h"

static const Catalogue *toll(void)
{
    static Catalogue *catalogue;
    catalogue = catalogue != NULL ? catalogue : test_mod("toll", TOLL, NULL);
    return catalogue;
}

static Campaign begin(const Catalogue *catalogue, Outset outset)
{
    Party party;
    Campaign campaign;
    outset.row = catalogue_campaign(catalogue, "toll", NULL);
    assert_true(party_ready(catalogue, &party, NULL));
    assert_true(campaign_begin(&campaign, catalogue, &party, outset, NULL));
    return campaign;
}

static void reload(Campaign *campaign)
{
    json_t *json = campaign_to_json(campaign);
    assert_true(campaign_from_json(campaign->catalogue, json, campaign, NULL));
    json_decref(json);
}

static const SceneRow *scene_named(const Campaign *campaign, const char *id)
{
    return catalogue_scene(campaign->catalogue, id, NULL);
}

static bool try_choice(Campaign *campaign, const char *id, SceneResult *result, Error *error)
{
    const ChoiceRow *choice = catalogue_choice(campaign->catalogue, id, NULL);
    return story_choose(campaign, scene_named(campaign, choice->scene.id), choice, result, error);
}

static SceneResult choose(Campaign *campaign, const char *id)
{
    SceneResult result;
    assert_true(try_choice(campaign, id, &result, NULL));
    return result;
}

static SceneResult go_on(Campaign *campaign, const char *scene)
{
    SceneResult result;
    assert_true(story_choose(campaign, scene_named(campaign, scene), NULL, &result, NULL));
    return result;
}

/* A letter for each stop: ahead, open, done or passed over. */
static void assert_road(const Campaign *campaign, const char *expected)
{
    char states[ID_SIZE] = "";
    for (int i = 0; i < campaign->row->stop_count; i++) {
        states[i] = "aodp"[road_state(campaign, &campaign->row->stops[i])];
    }
    assert_string_equal(states, expected);
}

static Offer offer_of(const Campaign *campaign, const char *id)
{
    return story_offer(campaign, catalogue_choice(campaign->catalogue, id, NULL));
}

TEST(a_party_enters_as_a_copy_at_the_starting_score)
{
    Party party;
    assert_true(party_ready(toll(), &party, NULL));
    const Party original = party;
    Campaign campaign;
    assert_true(campaign_begin(&campaign, toll(), &party,
                               (Outset){.row = catalogue_offered_campaign(toll(), NULL)}, NULL));
    assert_memory_equal(&party, &original, sizeof party);
    assert_string_equal(campaign.row->id, "toll");
    assert_int_equal(campaign.gold, 60);
    for (int hero = 0; hero < party.count; hero++) {
        Hero *member = &campaign.party.heroes[hero];
        assert_int_equal(campaign_reckoning(&campaign, hero).level, 1);
        assert_int_equal(member->perk_count + member->aside_count, 0);
        for (int i = 0; i < member->spells.count; i++) {
            assert_int_equal(member->spells.spells[i]->level, 1);
        }
        member->score = original.heroes[hero].score;
        assert_int_equal(perks_waiting(campaign_reckoning(&campaign, hero)),
                         original.heroes[hero].perk_count);
    }
}

TEST(a_fork_opens_one_road_and_its_facts_choose_the_ending)
{
    static const struct {
        const char *choice, *forked, *ending, *ended;
    } WAYS[] = {{"pay", "odoaaa", "dry", "oddpdp"}, {"wade", "odpoaa", "wet", "odpdpd"}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Campaign campaign = begin(toll(), (Outset){0});
        assert_road(&campaign, "ooaaaa");
        assert_false(campaign_can_fight(&campaign, campaign_encounter(&campaign, "reeds"), NULL));
        choose(&campaign, WAYS[i].choice);
        assert_road(&campaign, WAYS[i].forked);
        assert_false(test_win(&campaign, road_next(&campaign)->battle).ends_chapter);
        assert_true(go_on(&campaign, WAYS[i].ending).reward.ends_chapter);
        reload(&campaign);
        assert_road(&campaign, WAYS[i].ended);
        assert_true(campaign_is_finished(&campaign));
        assert_string_equal(story_ending(&campaign).scene->id, WAYS[i].ending);
    }
}

TEST(a_stop_that_was_passed_over_stays_so_when_its_fact_comes_later)
{
    Catalogue *catalogue =
        test_mod("toll", TOLL, "encounters.tsv", "id\tsets\nreeds\tpaid\n", NULL);
    Campaign campaign = begin(catalogue, (Outset){0});
    choose(&campaign, "wade");
    test_win(&campaign, campaign_encounter(&campaign, "reeds"));
    reload(&campaign);
    assert_road(&campaign, "odpdoa");
    catalogue_free(catalogue);
}

TEST(an_offer_has_its_price_its_hero_its_chance_and_why_it_is_shut)
{
    Campaign campaign = begin(toll(), (Outset){0});
    Offers offers;
    story_offers(&campaign, scene_named(&campaign, "bridge"), &offers);
    assert_int_equal(offers.count, 4);
    assert_int_equal(offers.open_count, 3);
    assert_string_equal(offer_of(&campaign, "sing").why_not.message,
                        "it needs singing, Wraith or Flame Tongue");
    assert_true(
        stash_add(&campaign, find_of_item(catalogue_item(toll(), "flame-tongue", NULL)), NULL));
    assert_true(offer_of(&campaign, "sing").is_open);

    campaign.party.heroes[4].roll.stats[STAT_CHA].value = 16; /* an elf has 2 more */
    assert_int_equal(offer_of(&campaign, "talk").hero, 4);
    assert_int_equal(offer_of(&campaign, "talk").chance, 5 * 18 - 20);
    campaign.vigours[4].status = STATUS_DEAD;
    assert_int_not_equal(offer_of(&campaign, "talk").hero, 4);
    campaign.party.heroes[3].roll.stats[STAT_DEX].value = 10; /* a thief has 4 more */
    assert_int_equal(offer_of(&campaign, "swing").chance, 75 + 3 * 4);

    campaign.gold = 49;
    const Campaign before = campaign;
    SceneResult result;
    Error error;
    assert_int_equal(offer_of(&campaign, "pay").price, 50);
    assert_false(try_choice(&campaign, "pay", &result, &error));
    assert_contains(error.message, "it costs 50 gold, and the party has 49 gold");
    assert_false(try_choice(&campaign, "swing", &result, NULL));
    assert_false(story_choose(&campaign, scene_named(&campaign, "bridge"), NULL, &result, NULL));
    assert_campaigns_equal(&campaign, &before);
}

TEST(an_outcome_pays_once_and_a_wound_never_kills)
{
    Campaign campaign = begin(toll(), (Outset){0});
    Campaign other = campaign;
    SceneResult result = choose(&campaign, "climb");
    assert_int_equal(campaign.gold, 80);
    assert_int_equal(campaign.stash_count, 2);
    assert_int_equal(campaign.party.heroes[5].score, 7);
    assert_ptr_equal(journal_choice(toll(), campaign.journal),
                     catalogue_choice(toll(), "climb", NULL));
    assert_false(try_choice(&campaign, "climb", &result, NULL));
    result = choose(&other, "jump");
    for (int hero = 0; hero < other.party.count; hero++) {
        assert_int_equal(vigour_reserves(&other, hero).hp.now, 1);
        assert_int_equal(result.wounds[hero], vigour_reserves(&other, hero).hp.most - 1);
    }
}

TEST(a_check_succeeds_as_often_as_it_says_and_reloading_does_not_roll_again)
{
    enum {
        TRIES = 400
    };
    const Campaign start = begin(toll(), (Outset){0});
    int successes = 0;
    for (int seed = 0; seed < TRIES; seed++) {
        Campaign campaign = start;
        campaign.seed = seed;
        Campaign again = campaign;
        const SceneResult result = choose(&campaign, "talk");
        successes += !result.entry.has_failed;
        choose(&again, "climb");
        assert_int_equal(choose(&again, "talk").entry.roll, result.entry.roll);
    }
    const int chance = offer_of(&start, "talk").chance;
    assert_between(100.0 * successes / TRIES, chance - 7, chance + 7);
}

TEST(the_scene_that_a_choice_leads_to_comes_before_all_else_even_after_a_save)
{
    Campaign campaign = begin(toll(), (Outset){0});
    SceneResult result;
    assert_true(story_impose(&campaign, scene_named(&campaign, "bridge"),
                             catalogue_choice(toll(), "talk", NULL), true, &result, NULL));
    assert_string_equal(result.text, "Splash.");
    assert_int_equal(campaign.gold, 0);
    assert_int_equal(campaign.vigours[result.hero].wounds, 2);
    assert_int_equal(campaign.vigours[(result.hero + 1) % PARTY_MAX].wounds, 0);
    reload(&campaign);
    assert_ptr_equal(campaign.visit.scene, result.next);
    assert_false(try_choice(&campaign, "wade", &result, NULL));
    assert_false(try_choice(&campaign, "climb", &result, NULL));
    assert_false(vigour_rest(&campaign, NULL));
    go_on(&campaign, "ducked");
    assert_string_equal(road_next(&campaign)->id, "reeds");
}

TEST(a_scene_is_spoken_by_a_hero_of_its_class_or_else_by_any)
{
    Campaign campaign = begin(toll(), (Outset){0});
    assert_int_equal(story_speaker(&campaign, scene_named(&campaign, "well")), 3);
    campaign.vigours[3].status = STATUS_DEAD;
    assert_int_equal(story_speaker(&campaign, scene_named(&campaign, "well")), 0);
    assert_string_equal(story_speaker_name(&campaign, scene_named(&campaign, "bridge")), "Ogre");
}

static bool sells(const Campaign *campaign, const char *id)
{
    Wares wares;
    shop_list(campaign, SHELF_MAGIC, &wares);
    bool is_sold = false;
    for (int i = 0; i < wares.count; i++) {
        is_sold = is_sold || strcmp(wares.list[i].gear.item->id, id) == 0;
    }
    free(wares.list);
    return is_sold;
}

TEST(a_finished_party_goes_on_to_another_campaign_and_its_shop)
{
    Campaign campaign = begin(toll(), (Outset){0});
    Campaign next;
    choose(&campaign, "climb");
    assert_false(sells(&campaign, "potion-of-healing"));
    assert_false(campaign_go_on(&next, &campaign, (Outset){0}, NULL));
    choose(&campaign, "wade");
    test_win(&campaign, road_next(&campaign)->battle);
    go_on(&campaign, "wet");
    assert_true(campaign_go_on(&next, &campaign, (Outset){0}, NULL));
    reload(&next);
    assert_ptr_equal(next.row, toll()->campaigns);
    assert_true(sells(&next, "potion-of-healing"));
    assert_int_equal(party_level(&next.party), 5);
    assert_int_equal(next.gold, campaign.gold);
    assert_int_equal(next.stash_count, 2);
    assert_int_equal(next.facts.count + next.journal_count + campaign_wins(&next), 0);
    assert_false(campaign_can_fight(&next, catalogue_encounter(toll(), "reeds", NULL), NULL));
}

TEST(a_scene_within_a_run_gives_no_way_to_camp)
{
    Catalogue *catalogue =
        test_mod("toll", TOLL, "encounters.tsv",
                 "id\tlike\torder\tneeds\tno_"
                 "camp\ngate\tbank\t1\tnone\t\nbank\t\t\t\tyes\nreeds\t\t\t\tyes\n",
                 NULL);
    Campaign campaign = begin(catalogue, (Outset){0});
    const Encounter *gate = campaign_encounter(&campaign, "gate");
    test_win(&campaign, gate);
    assert_false(campaign_is_in_camp(&campaign, NULL));
    assert_true(campaign_fall_back(&campaign, NULL));
    assert_false(story_can_play(&campaign, scene_named(&campaign, "bridge"), NULL));
    test_win(&campaign, gate);
    reload(&campaign);
    choose(&campaign, "pay");
    assert_string_equal(campaign.road->id, "bank");
    catalogue_free(catalogue);
}

TEST(with_one_life_nothing_is_fought_twice_and_a_loss_ends_the_run)
{
    const Outset outset = {.is_one_life = true};
    Campaign campaign = begin(toll(), outset);
    choose(&campaign, "wade");
    const Encounter *reeds = road_next(&campaign)->battle;
    Campaign won = campaign;
    test_win(&won, reeds);
    reload(&won);
    assert_false(campaign_can_fight(&won, reeds, NULL));

    test_sortie(&campaign, reeds);
    sortie_call_off(&campaign);
    Battle *battle = test_sortie(&campaign, reeds);
    reload(&campaign);
    assert_false(campaign_is_lost(&campaign));
    Campaign given_up = campaign;
    battle->round = 4;
    battle->creatures[2].status = STATUS_DEAD;
    test_settle(&campaign, SIDE_SECOND);
    reload(&campaign);
    assert_string_equal(campaign.downfall.name, "The Reeds");
    assert_int_equal(campaign.downfall.round, 4);
    assert_int_equal(campaign.downfall.heroes[2], STATUS_DEAD);
    assert_false(campaign_can_fight(&campaign, reeds, NULL));
    assert_false(story_can_play(&campaign, scene_named(&campaign, "well"), NULL));
    assert_false(campaign_is_in_camp(&campaign, NULL));
    sortie_abandon(&given_up);
    assert_true(campaign_is_lost(&given_up) && given_up.downfall.was_given_up);
}

TEST(a_walk_over_sets_the_facts_that_any_win_would_and_a_rematch_starts_without_them)
{
    Catalogue *catalogue =
        test_mod("toll", TOLL, "triggers.csv",
                 "id,encounter,when,needs,do\n"
                 "a,reeds,fall fighting-dog,begun,set felled\nb,reeds,start,,set begun\n"
                 "c,reeds,round 9,,set slow\nd,reeds,enter 1 1 2 2,,set "
                 "strayed\ne,reeds,start,paid,set rich\n",
                 NULL);
    Campaign campaign = begin(catalogue, (Outset){0});
    choose(&campaign, "wade");
    const Encounter *reeds = road_next(&campaign)->battle;
    assert_true(sortie_walk_over(&campaign, reeds, NULL));
    assert_int_equal(campaign.facts.count, 2);
    assert_true(facts_have(&campaign.facts, "felled"));
    assert_int_equal(test_sortie(&campaign, reeds)->setup->facts.count, 0);
    catalogue_free(catalogue);
}
