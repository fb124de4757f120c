/* A party sets out, with its purse, its rations and its spare gear. */
#include "campaign/campaign.h"

#include "campaign/aside.h"
#include "campaign/vigour.h"
#include "party/perks.h"
#include "party/purse.h"
#include "party/recruit.h"
#include "party/spellbook.h"

/* The picks of the perks that it loses will come again with their levels. */
static void keep_perks_of_level(const Catalogue *catalogue, Hero *hero, int level)
{
    const int count = hero->perk_count;
    hero->perk_count = 0;
    for (int i = 0; i < count; i++) {
        perks_take(catalogue, hero, level, hero->perks[i], NULL);
    }
}

/* Returns whether its level has changed. */
static bool set_starting_score(Campaign *campaign, int hero)
{
    Hero *member = &campaign->party.heroes[hero];
    const int before = campaign_reckoning(campaign, hero).level;
    member->score = campaign->row->score;
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    if (reckoning.level == before) {
        return false;
    }
    keep_perks_of_level(campaign->catalogue, member, reckoning.level);
    member->spells = spellbook_refitted(reckoning);
    return true;
}

/* `before` is the campaign that the party comes from, or NULL. */
static bool set_out(Campaign *campaign, const Catalogue *catalogue, const Party *party,
                    const Campaign *before, Outset outset, Error *error)
{
    if (party->count == 0) {
        return error_set(error, "%s has no heroes", party->name);
    }
    if (!campaign_clear(campaign, catalogue, outset.row, error)) {
        return false;
    }
    campaign->difficulty = outset.difficulty;
    campaign->is_one_life = outset.is_one_life;
    campaign->seed = (int32_t)(hash_scramble(outset.seed) & INT32_MAX);
    campaign->party = *party;
    campaign->party.changes[0] = '\0';
    campaign->gold = campaign->row->gold != NONE ? campaign->row->gold
                     : before != NULL            ? before->gold
                                                 : purse_left(catalogue, party);
    campaign->rations = campaign_rules(campaign)->starting_rations * party->count;
    for (int hero = 0; hero < party->count; hero++) {
        if (set_starting_score(campaign, hero) && before == NULL) {
            recruit_repack(catalogue, party->rules, &campaign->party.heroes[hero]);
        }
        vigour_join(campaign, hero);
    }
    return true;
}

bool campaign_begin(Campaign *campaign, const Catalogue *catalogue, const Party *party,
                    Outset outset, Error *error)
{
    return set_out(campaign, catalogue, party, NULL, outset, error) &&
           aside_gather_gear(campaign, error);
}

bool campaign_go_on(Campaign *campaign, const Campaign *finished, Outset outset, Error *error)
{
    if (!campaign_is_at_liberty(finished, error)) {
        return false;
    }
    if (!campaign_is_finished(finished)) {
        return error_set(error, "%s has not finished %s", finished->party.name,
                         finished->row->name);
    }
    if (!set_out(campaign, finished->catalogue, &finished->party, finished, outset, error)) {
        return false;
    }
    for (int i = 0; i < finished->stash_count; i++) {
        campaign->stash[campaign->stash_count++] = finished->stash[i];
    }
    for (int i = 0; i < finished->aside_count; i++) {
        if (!finished->aside[i].is_win) {
            campaign->aside[campaign->aside_count++] = finished->aside[i];
        }
    }
    return true;
}
