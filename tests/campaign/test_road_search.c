/* The search of a road is held to what really happens on it, in random campaigns. */
#include "support/campaigns.h"

#include "campaign/journal.h"
#include "campaign/road.h"
#include "campaign/road_search.h"
#include "store/campaign_json.h"
#include "support/mods.h"
#include "support/test.h"
#include "support/wild_story.h"

enum {
    MODS = 40,
    WALKS = 12,
    STEPS_MAX = 60,
    ROWS_MAX = 1024,
};

typedef struct {
    uint8_t stops[ROWS_MAX];
    uint8_t scenes[ROWS_MAX];
    uint8_t choices[ROWS_MAX];
} Found;

static Found search(const Campaign *start, bool may_put_off)
{
    Found found = {0};
    assert_true(
        road_search(&(RoadSearch){start->catalogue, start->row, may_put_off, .stops = found.stops,
                                  .scenes = found.scenes, .choices = found.choices},
                    NULL));
    return found;
}

static void assert_was_found(const Campaign *campaign, const Found *found)
{
    const Catalogue *catalogue = campaign->catalogue;
    for (int i = 0; i < campaign->row->stop_count; i++) {
        const Stop *stop = &campaign->row->stops[i];
        assert_true(stop->battle == NULL || !road_is_done(campaign, stop) || found->stops[i]);
    }
    for (int i = 0; i < campaign->journal_count; i++) {
        const ChoiceRow *choice = journal_choice(catalogue, &campaign->journal[i]);
        assert_true(
            found->scenes[journal_scene(catalogue, &campaign->journal[i]) - catalogue->scenes]);
        assert_true(choice == NULL || found->choices[choice - catalogue->choices]);
    }
}

/* Nothing is reached that the search missed, no walk is stuck, and saving changes nothing. */
static void walk_at_random(const Campaign *start, Random *random)
{
    const Found found = search(start, true);
    for (int walk = 0; walk < WALKS; walk++) {
        Campaign campaign = *start;
        campaign.seed = walk;
        int steps = 0;
        for (; steps < STEPS_MAX && wild_story_step(&campaign, random); steps++) {
            if (walk < 2) {
                Campaign read;
                json_t *json = campaign_to_json(&campaign);
                assert_true(campaign_from_json(campaign.catalogue, json, &read, NULL));
                assert_campaigns_equal(&campaign, &read);
                json_decref(json);
            }
        }
        assert_true(steps == STEPS_MAX || campaign_is_finished(&campaign));
        assert_was_found(&campaign, &found);
    }
}

/* Returns how many battles the search says can be reached, having walked to each. */
static int walk_to_each(const Campaign *start)
{
    const Found found = search(start, false);
    int count = 0;
    for (int i = 0; i < start->row->stop_count; i++) {
        bool is_wanted[ROWS_MAX] = {false};
        is_wanted[i] = true;
        Route route = {0};
        if (start->row->stops[i].battle == NULL || !found.stops[i] ||
            !road_search(&(RoadSearch){start->catalogue, start->row, .route = &route,
                                       .is_wanted = is_wanted},
                         NULL)) {
            continue;
        }
        Campaign campaign = *start;
        for (int step = 0; step < STEPS_MAX && route_next(&route, &campaign) != NULL; step++) {
            assert_true(route_walk(&route, &campaign, NULL));
        }
        bool is_endless = false;
        for (int scene = 0; scene < start->catalogue->scene_count; scene++) {
            is_endless = is_endless || (found.scenes[scene] & FOUND_ENDLESS);
        }
        assert_true(campaign_is_finished(&campaign));
        assert_true(is_endless || road_is_done(&campaign, &start->row->stops[i]));
        route_free(&route);
        count++;
    }
    return count;
}

TEST(the_search_finds_all_that_can_be_reached_and_a_way_to_each_battle)
{
    const TestPath folder = scratch_path("wild");
    assert_true(platform_make_folder(folder.text, NULL));
    int battles = 0;
    for (uint64_t seed = 1; seed <= MODS; seed++) {
        wild_story_write(folder.text, seed);
        wild_story_write_battles(folder.text, seed);
        Catalogue *catalogue = open_sound_mod("wild");
        Party party;
        Campaign start;
        assert_true(party_ready(catalogue, &party, NULL));
        assert_true(campaign_begin(&start, catalogue, &party,
                                   (Outset){.row = catalogue_campaign(catalogue, WILD_STORY, NULL)},
                                   NULL));
        Random random = random_stream(seed, PURPOSE_AI, 0);
        walk_at_random(&start, &random);
        battles += walk_to_each(&start);
        catalogue_free(catalogue);
    }
    assert_true(battles > 2 * MODS);
}
