/* The adventure that a new player is offered: its shape, and that it can be played to its ends. */
#include "campaign/campaign.h"
#include "support/console.h"
#include "support/content.h"
#include "support/test.h"

#include <string.h>

#define ADVENTURE "goose-road"

static bool lists(const json_t *array, const char *word)
{
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (strcmp(json_string_value(json_array_get(array, i)), word) == 0) {
            return true;
        }
    }
    return false;
}

TEST(it_is_offered_first_and_check_finds_nothing_in_it)
{
    const CampaignRow *row = catalogue_offered_campaign(test_catalogue(), NULL);
    assert_string_equal(row->id, ADVENTURE);
    assert_int_equal(row->score, 0);
    assert_contains(run_cli("check")->out, "0 errors and 0 warnings");
}

TEST(each_battle_has_a_lesson_and_a_prize)
{
    const CampaignRow *row = catalogue_campaign(test_catalogue(), ADVENTURE, NULL);
    assert_in_range(row->encounter_count, 6, 8);
    for (int i = 0; i < row->encounter_count; i++) {
        const Encounter *battle = &row->encounters[i];
        assert_true(battle->problem[0] != '\0' && battle->hints.count > 0);
        assert_true(battle->bonus.kind != BONUS_NONE && battle->bonus_gold > 0);
    }
}

TEST(the_first_battle_has_five_foes_at_most_even_on_hard)
{
    const json_t *series = run_json("fight", "party:ready", "--encounter", "goose-green",
                                    "--difficulty", "hard", "--fights", "1");
    assert_in_range(json_array_size(json_object_get(series, "creatures")) - PARTY_MAX, 1, 5);
}

TEST(either_road_ends_at_the_score_with_which_the_main_campaign_begins)
{
    static const struct {
        const char *choices;
        const char *fought;
        const char *missed;
    } ROADS[] = {
        {"take-the-wood,offer-refuse", "beech-hanger", "eel-weir"},
        {"take-the-fen,offer-take", "eel-weir", "beech-hanger"},
    };
    const double planned = test_catalogue()->heroes.rules.starting_score;
    for (int i = 0; i < COUNT_OF(ROADS); i++) {
        const json_t *tale = run_json("autoplay", ADVENTURE, "--choose", ROADS[i].choices);
        assert_member(tale, "finished", "true");
        assert_true(json_is_string(json_object_get(tale, "ending")));
        assert_true(lists(json_object_get(tale, "road"), ROADS[i].fought));
        assert_false(lists(json_object_get(tale, "road"), ROADS[i].missed));
        const json_t *hero = json_array_get(json_object_get(tale, "heroes"), 0);
        assert_member(hero, "level", "5");
        assert_between(json_number_value(json_object_get(hero, "score")), planned, 1.05 * planned);
    }
}
