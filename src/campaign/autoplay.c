#include "campaign/autoplay.h"

#include "ai/ai.h"
#include "campaign/steward.h"
#include "sim/series.h"

enum {
    /* A party that is too worn to end a run goes back to camp after this many losses. */
    TRIES_ON_THE_ROAD = 4
};

/* Fights one battle and settles it. Fails as sortie_begin does. */
static bool autoplay_battle(Campaign *campaign, const Encounter *encounter, uint64_t seed,
                            Reward *reward, Error *error)
{
    static const AiKind players[SIDE_COUNT] = {AI_TACTICAL, AI_TACTICAL};
    Setup *setup = sortie_begin(campaign, encounter, error);
    if (setup == NULL) {
        return false;
    }
    Referee referee;
    referee_start(&referee, setup, seed, (Listener){0});
    ai_play_out(&referee, players);
    const bool is_settled = sortie_settle(campaign, &referee.battle, reward, error);
    setup_free(setup);
    return is_settled;
}

/* The next battle is the frontier, or an earlier one of its run after falling back. */
static bool fight_next(Campaign *campaign, Reward *reward, Error *error)
{
    const uint64_t seed = series_fight_seed((uint64_t)campaign->seed, campaign->battles_fought);
    if (!autoplay_battle(campaign, campaign_next_required(campaign), seed, reward, error)) {
        return false;
    }
    if (reward->is_won) {
        steward_run(campaign, &(Ledger){0});
    }
    return true;
}

/* Tries until the frontier is won or the tries run out. */
static bool pass_frontier(Campaign *campaign, Tour *tour, Error *error)
{
    const Encounter *frontier = campaign_frontier(campaign);
    Passage *passage = &tour->passages[frontier - campaign->catalogue->encounters];
    passage->arrivals++;
    passage->levels += party_level(&campaign->party);
    for (int tries = 1; tries <= AUTOPLAY_TRIES_MAX; tries++) {
        Reward reward;
        if (!fight_next(campaign, &reward, error)) {
            return false;
        }
        tour->fights++;
        if (campaign_has_won(campaign, frontier)) {
            passage->wins++;
            passage->first_try_wins += tries == 1;
            passage->scores += campaign->party.heroes[0].score;
            break;
        }
        if (!reward.is_won && tries % TRIES_ON_THE_ROAD == 0 &&
            campaign_fall_back(campaign, NULL)) {
            steward_run(campaign, &(Ledger){0});
        }
    }
    return true;
}

bool autoplay_campaign(Campaign *campaign, Tour *tour, Error *error)
{
    steward_run(campaign, &(Ledger){0});
    for (const Encounter *tried = NULL;
         campaign_frontier(campaign) != NULL && campaign_frontier(campaign) != tried;) {
        tried = campaign_frontier(campaign);
        if (!pass_frontier(campaign, tour, error)) {
            return false;
        }
    }
    tour->campaigns++;
    tour->finished += campaign_frontier(campaign) == NULL;
    return true;
}

Passage tour_total(const Tour *tour)
{
    Passage total = {0};
    for (int i = 0; i < COUNT_OF(tour->passages); i++) {
        const Passage *passage = &tour->passages[i];
        total.arrivals += passage->arrivals;
        total.first_try_wins += passage->first_try_wins;
        total.wins += passage->wins;
        total.levels += passage->levels;
        total.scores += passage->scores;
    }
    return total;
}
