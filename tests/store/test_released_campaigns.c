/* Campaigns that release 0.1.0 saved, and saves under a road that changes. */
#include "support/campaigns.h"

#include "campaign/road.h"
#include "campaign/story.h"
#include "store/campaign_json.h"
#include "support/mods.h"
#include "support/test.h"
#include "support/toll.h"

#define FIXTURE AZUREFIRE_CHECKOUT "/tests/store/fixtures/campaign-1.json"

/* The required battles of that release. One that follows another with no camp begins with +. */
static const char *const RELEASED[] = {
    "the-wet-dog",   "ropewalk",       "sluices",       "+cistern",      "hall-of-knives",
    "heron-ford",    "+eel-causeway",  "watchfire",     "giants-stair",  "toll-house",
    "fallen-market", "counting-house", "mould-gardens", "+root-gallery", "green-altar",
    "iron-gate",     "the-sand",       "debtors-maze",  "+silk-room",    "treasury",
    "hollow-fields", "under-road",     "+furnace",      "wyvern-ledge",  "orrery",
    "grey-wood",     "white-scree",    "pilgrims-door", "+hound-hall",   "cold-hearth"};

/* Stands in for a remade campaign. Its forks lie before, at and after released battles; the choices
 * that lead to those come last, cost gold, or are reached only through other scenes. */
#define REMAKE                                                                                     \
    "scenes.csv",                                                                                  \
        "id,name,chapter,order,optional,ending,needs,sets\n"                                       \
        "x-door,Door,the-dark-lamp,1,,,,\nx-cellar,Cellar,,,,,,\n"                                 \
        "x-stair,Stair,the-dark-lamp,35,,,,\nx-well,Well,the-dark-lamp,36,yes,,,\n"                \
        "x-rumour,Rumour,the-salt-road,1,,,,\nx-guide,Guide,the-salt-road,2,,,x-heard,x-guided\n"  \
        "x-cross,Cross,the-iron-ledger,15,,,,\n"                                                   \
        "x-glad,Glad,the-cold-hearth,900,,yes,x-friend,\nx-sad,Sad,the-cold-hearth,901,,yes,,\n",  \
        "choices.csv",                                                                             \
        "id,scene,text,check,success,failure\n"                                                    \
        "x-roof,x-door,Up.,,set x-roofs; gold 900,\nx-down,x-door,Down.,,next x-cellar,\n"         \
        "x-flee,x-cellar,Flee.,,set x-roofs,\n"                                                    \
        "x-bribe,x-cellar,Pay.,,set x-streets; gold -500; item flame-tongue,\n"                    \
        "x-befriend,x-stair,Help.,,set x-friend; score 5000,\nx-pass,x-stair,Pass.,,wound 9,\n"    \
        "x-deaf,x-rumour,No.,,,\nx-listen,x-rumour,Yes.,wis,set x-heard,\n"                        \
        "x-sea,x-cross,Sea.,,set x-by-sea,\nx-land,x-cross,Land.,,,\n",                            \
        "encounters.csv",                                                                          \
        "id,like,order,needs,sets\n"                                                               \
        "x-rooftops,ropewalk,21,x-roofs,\nropewalk,,,x-streets,x-roped\n"                          \
        "hall-of-knives,,,\"x-streets, not x-roofs\",\ntoll-house,,,\"x-guided, x-roped\",\n"      \
        "x-harbour,the-sand,21,x-by-sea,\nthe-sand,,,not x-by-sea,\ntreasury,,,not x-by-sea,\n"

static const char *released_id(int place)
{
    return RELEASED[place] + (RELEASED[place][0] == '+');
}

/* The fixture, as that release would have written it after so many wins. */
static json_t *save_at(int place, bool is_mid_battle)
{
    json_t *json = json_load_file(FIXTURE, 0, NULL);
    json_t *won = json_array();
    for (int i = 0; i < place; i++) {
        json_array_append_new(won, json_string(released_id(i)));
    }
    const bool is_over = place == COUNT_OF(RELEASED);
    json_object_set_new(json, "won", won);
    json_object_set_new(json, "road",
                        !is_over && RELEASED[place][0] == '+' ? json_string(released_id(place))
                                                              : json_null());
    json_object_set_new(json, "battle",
                        is_mid_battle ? json_string(released_id(place)) : json_null());
    json_object_set_new(json, "replay", json_string(is_mid_battle ? "battle.azr" : ""));
    return json;
}

static void read_into(Campaign *campaign, const Catalogue *catalogue, json_t *json)
{
    Error error;
    if (!campaign_from_json(catalogue, json, campaign, &error)) {
        fail_msg("%s", error.message);
    }
    json_decref(json);
}

static void reload(Campaign *campaign, const Catalogue *catalogue)
{
    read_into(campaign, catalogue, campaign_to_json(campaign));
}

static void assert_has_all_it_had(const Campaign *campaign, int place, bool is_mid_battle)
{
    json_t *old = save_at(place, is_mid_battle);
    json_t *now = campaign_to_json(campaign);
    static const char *const KEPT[] = {"won",   "road", "battle",  "replay", "vigours",
                                       "stash", "gold", "rations", "seed",   "difficulty"};
    for (int i = 0; i < COUNT_OF(KEPT); i++) {
        assert_true(json_equal(json_object_get(old, KEPT[i]), json_object_get(now, KEPT[i])));
    }
    const json_t *heroes = json_object_get(json_object_get(old, "party"), "heroes");
    for (int hero = 0; hero < campaign->party.count; hero++) {
        assert_int_equal(
            campaign->party.heroes[hero].score,
            json_integer_value(json_object_get(json_array_get(heroes, (size_t)hero), "score")));
    }
    json_decref(old);
    json_decref(now);
}

static void assert_opens_at(const Catalogue *catalogue, int place, bool is_mid_battle)
{
    Campaign campaign;
    read_into(&campaign, catalogue, save_at(place, is_mid_battle));
    for (int saves = 0; saves < 2; saves++) {
        assert_has_all_it_had(&campaign, place, is_mid_battle);
        assert_string_equal(road_next(&campaign)->id, released_id(place));
        reload(&campaign, catalogue);
    }
    sortie_abandon(&campaign);
    assert_true(campaign_can_fight(&campaign, road_next(&campaign)->battle, NULL));
}

static void assert_every_place_opens(const Catalogue *catalogue)
{
    for (int place = 0; place < COUNT_OF(RELEASED); place++) {
        assert_opens_at(catalogue, place, false);
        assert_opens_at(catalogue, place, true);
    }
    Campaign campaign;
    read_into(&campaign, catalogue, save_at(COUNT_OF(RELEASED), false));
    assert_true(campaign_is_finished(&campaign));
    reload(&campaign, catalogue);
    assert_true(campaign_is_finished(&campaign));
}

TEST(a_save_at_any_battle_or_in_it_opens_there_with_all_that_it_had)
{
    assert_every_place_opens(test_catalogue());
}

TEST(and_so_it_does_on_a_road_that_has_gained_scenes_and_forks)
{
    Catalogue *remake = test_mod("remake", REMAKE, NULL);
    assert_every_place_opens(remake);

    Campaign campaign;
    read_into(&campaign, remake, save_at(6, false));
    assert_string_equal(campaign.journal[1].choice, "x-bribe");
    assert_true(campaign.journal[1].is_assumed);
    assert_false(facts_have(&campaign.facts, "x-friend"));
    assert_int_equal(road_state(&campaign, road_find(&campaign, false, "x-well")), STOP_OPEN);
    assert_int_equal(road_state(&campaign, road_find(&campaign, true, "x-rooftops")),
                     STOP_PASSED_OVER);
    test_march_to(&campaign, campaign_encounter(&campaign, "toll-house"));
    assert_string_equal(road_next(&campaign)->id, "toll-house");
    catalogue_free(remake);
}

TEST(and_under_a_mod_with_a_campaign_of_its_own)
{
    Catalogue *toll = test_mod("toll", TOLL, NULL);
    assert_opens_at(toll, 0, false);
    assert_opens_at(toll, 7, true);
    catalogue_free(toll);
}

TEST(a_battle_that_a_mod_adds_holds_the_road_only_if_it_lies_ahead)
{
    Catalogue *mod = test_mod("two", "encounters.csv",
                              "id,like,order\nbehind,ropewalk,15\nahead,ropewalk,25\n", NULL);
    Campaign campaign;
    for (int is_released = 0; is_released < 2; is_released++) {
        read_into(&campaign, is_released ? mod : test_catalogue(), save_at(2, false));
        reload(&campaign, mod);
        assert_string_equal(road_next(&campaign)->id, "ahead");
        assert_true(test_win(&campaign, campaign_encounter(&campaign, "behind")).is_first_win);
        assert_string_equal(road_next(&campaign)->id, "ahead");
        reload(&campaign, test_catalogue());
        assert_string_equal(road_next(&campaign)->id, released_id(2));
    }
    catalogue_free(mod);
}

TEST(a_scene_that_was_played_is_not_played_again_when_its_mod_comes_back)
{
    Catalogue *mod =
        test_mod("gift", "scenes.csv", "id,name,chapter,order\ngift,Gift,the-dark-lamp,0\n",
                 "choices.csv", "id,scene,text,success\ntake,gift,Take.,gold 5; set taken\n", NULL);
    Campaign campaign = test_ready_campaign();
    reload(&campaign, mod);
    const SceneRow *scene = road_next(&campaign)->scene;
    SceneResult result;
    assert_true(story_choose(&campaign, scene, scene->choices, &result, NULL));
    const Campaign played = campaign;
    reload(&campaign, test_catalogue());
    reload(&campaign, mod);
    assert_campaigns_equal(&campaign, &played);
    catalogue_free(mod);
}

TEST(a_save_whose_campaign_is_in_a_mod_that_is_off_names_the_mod)
{
    Catalogue *toll = test_mod("tollbooth", TOLL, NULL);
    Party party;
    Campaign campaign;
    Error error;
    assert_true(party_ready(toll, &party, NULL));
    assert_true(campaign_begin(&campaign, toll, &party,
                               (Outset){.row = catalogue_campaign(toll, "toll", NULL)}, NULL));
    json_t *json = campaign_to_json(&campaign);
    assert_false(campaign_from_json(test_catalogue(), json, &campaign, &error));
    assert_contains(error.message, "the campaign \"toll\"");
    assert_contains(error.message, "\"tollbooth\"");
    read_into(&campaign, toll, json);
    assert_string_equal(campaign.row->id, "toll");
    catalogue_free(toll);
}

TEST(damaged_progress_is_refused)
{
    static const char *const MEMBERS[] = {"one_life", "stops", "journal", "visit", "downfall"};
    Campaign campaign;
    for (int i = 0; i < COUNT_OF(MEMBERS); i++) {
        campaign = test_ready_campaign();
        json_t *json = campaign_to_json(&campaign);
        json_object_set_new(json, MEMBERS[i], json_pack("[i]", 1));
        assert_false(campaign_from_json(test_catalogue(), json, &campaign, NULL));
        json_decref(json);
    }
}
