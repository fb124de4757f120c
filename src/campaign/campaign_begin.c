/* A party sets out, with its purse, its rations and its spare gear. */
#include "campaign/campaign.h"

#include "campaign/aside.h"
#include "campaign/vigour.h"
#include "party/purse.h"

bool campaign_begin(Campaign *campaign, const Catalogue *catalogue, const Party *party,
                    Difficulty difficulty, uint64_t seed, Error *error)
{
    if (party->count == 0) {
        return error_set(error, "%s has no heroes", party->name);
    }
    if (!campaign_clear(campaign, catalogue, error)) {
        return false;
    }
    campaign->difficulty = difficulty;
    campaign->seed = (int32_t)(hash_scramble(seed) & INT32_MAX);
    campaign->party = *party;
    campaign->party.changes[0] = '\0';
    campaign->gold = purse_left(catalogue, party);
    campaign->rations = campaign_rules(campaign)->starting_rations * party->count;
    for (int hero = 0; hero < party->count; hero++) {
        vigour_join(campaign, hero);
    }
    return aside_gather_gear(campaign, error);
}
