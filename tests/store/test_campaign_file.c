#include "support/campaigns.h"
#include "support/test.h"

#include "store/campaign_file.h"
#include "store/campaign_json.h"

#define FIXTURE AZUREFIRE_CHECKOUT "/tests/store/fixtures/campaign-1.json"

static CampaignFile read_fixture(void)
{
    CampaignFile file;
    Error error;
    if (!campaign_file_read(test_catalogue(), FIXTURE, &file, &error)) {
        fail_msg("%s", error.message);
    }
    return file;
}

TEST(a_campaign_of_format_version_1_opens_and_can_be_played_on)
{
    Campaign campaign = read_fixture().campaign;
    assert_int_equal(campaign.difficulty, DIFFICULTY_HARD);
    assert_int_equal(campaign.gold, -120);
    assert_int_equal(campaign_wins(&campaign), 3);
    assert_string_equal(campaign.road->id, "cistern");
    assert_ptr_equal(campaign.sortie.encounter, campaign.road);
    assert_string_equal(campaign.sortie.record, "cistern.azr");
    assert_int_equal(campaign.vigours[0].mana_spent, 11);
    assert_int_equal(campaign.vigours[1].status, STATUS_DEAD);
    assert_string_equal(campaign.stash[0].book->id, "haste");
    assert_true(campaign.stash[1].is_unidentified);
    assert_int_equal(campaign.stash[2].gear.spent, 2);

    const Encounter *road = campaign.road;
    sortie_abandon(&campaign);
    assert_true(test_win(&campaign, road).is_first_win);
}

TEST(a_campaign_comes_back_as_it_was)
{
    CampaignFile file = {.date = "2026-01-31 18:05:09", .campaign = read_fixture().campaign};
    assert_true(campaign_file_write(&file, scratch_path("round").text, NULL));
    CampaignFile loaded;
    assert_true(campaign_file_read(test_catalogue(), file.path, &loaded, NULL));
    assert_campaigns_equal(&loaded.campaign, &file.campaign);
    assert_string_equal(loaded.date, file.date);
}

TEST(an_impossible_campaign_is_refused_with_the_cause)
{
    static const struct {
        const char *member;
        const char *value;
        const char *complaint;
    } CASES[] = {
        {"version", "3", "newer"},
        {"aside", "7", "set aside"},
        {"aside", "[{\"won\": \"\"}]", "not an id"},
        {"recruits", "{\"victories\": -1, \"departed\": []}", "recruits"},
        {"difficulty", "\"cruel\"", "cruel"},
        {"rations", "-1", "rations"},
        {"gold", "null", "gold"},
        {"won", "[\"lost-valley\"]", "lost-valley"},
        {"road", "7", "battle"},
        {"replay", "\"../elsewhere.azr\"", "replay"},
        {"vigours", "[]", "each hero"},
        {"stash", "[{\"book\": \"wish\"}]", "wish"},
    };
    const Campaign sound = read_fixture().campaign;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        json_t *json = campaign_to_json(&sound);
        json_object_set_new(json, CASES[i].member,
                            json_loads(CASES[i].value, JSON_DECODE_ANY, NULL));
        Campaign campaign;
        Error error;
        assert_false(campaign_from_json(test_catalogue(), json, &campaign, &error));
        assert_contains(error.message, CASES[i].complaint);
        json_decref(json);
    }
}
