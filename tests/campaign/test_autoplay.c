#include "campaign/autoplay.h"
#include "campaign/balance.h"
#include "support/heroes.h"
#include "support/test.h"

static Campaign play(const Party *party, Difficulty difficulty, Tour *tour)
{
    Campaign campaign;
    *tour = (Tour){0};
    assert_true(campaign_begin(&campaign, test_catalogue(), party,
                               (Outset){.difficulty = difficulty, .seed = 1}, NULL));
    assert_true(autoplay_campaign(&campaign, &(Itinerary){0}, tour, NULL));
    return campaign;
}

TEST(the_required_battles_can_be_won_and_bring_the_planned_scores)
{
    static const double planned[] = {60000, 125000, 250000, 400000, 550000, 750000};
    const Catalogue *catalogue = test_catalogue();
    const Party party = test_ready_party();
    Tour tour;
    play(&party, DIFFICULTY_NORMAL, &tour);
    assert_int_equal(tour.finished, 1);

    int64_t scores[COUNT_OF(planned)] = {0};
    for (int i = 0; i < catalogue->campaigns[0].encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        assert_int_equal(tour.passages[i].wins, !encounter->is_optional);
        if (!encounter->is_optional) {
            scores[encounter->chapter.index] = tour.passages[i].scores;
        }
    }
    for (int i = 0; i < COUNT_OF(planned); i++) {
        assert_between((double)scores[i], 0.95 * planned[i], 1.1 * planned[i]);
    }
}

TEST(a_fighter_reaches_level_eleven_even_on_easy)
{
    const Party party = test_ready_party();
    Tour tour;
    Hero fighter = test_hero("human", 1);
    fighter.score = play(&party, DIFFICULTY_EASY, &tour).party.heroes[0].score;
    assert_int_equal(hero_level(party.rules.levels, &fighter), 11);
}

TEST(a_hopeless_party_gives_up_at_the_first_battle)
{
    Party party = test_ready_party();
    party.count = 1;
    party.heroes[0] = test_hero("thief", 1);
    Tour tour;
    play(&party, DIFFICULTY_NORMAL, &tour);
    assert_int_equal(tour.finished, 0);
    assert_int_equal(tour.fights, AUTOPLAY_TRIES_MAX);
    assert_int_equal(tour_total(&tour).arrivals, 1);
    assert_int_equal(tour_total(&tour).wins, 0);
}

/* Only a clock or a guest could win for such a party, so the other battles are passed over. */
TEST(a_party_that_only_ends_its_turns_wins_no_required_battle)
{
    const Sampling sampling = {test_catalogue(), DIFFICULTY_NORMAL, .repeats = 20, .threads = 1};
    for (int i = 0; i < sampling.catalogue->encounter_count; i++) {
        const Encounter *encounter = &sampling.catalogue->encounters[i];
        if (!encounter->is_optional &&
            (encounter->goal == GOAL_SURVIVE || encounter->guests.count > 0)) {
            WinCount count;
            assert_true(balance_encounter(&sampling, i, AI_IDLE, &count, NULL));
            assert_int_equal(count.fights, sampling.repeats);
            assert_between(count.wins, 0, 0.05 * sampling.repeats);
        }
    }
}
