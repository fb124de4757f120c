#include "campaign/campaign.h"

bool campaign_clear(Campaign *campaign, const Catalogue *catalogue, const CampaignRow *row,
                    Error *error)
{
    row = row != NULL ? row : catalogue->campaigns;
    *campaign = (Campaign){.catalogue = catalogue, .row = row};
    if (row->stop_count == 0) {
        return error_set(error, "%s has no battles or scenes", row->name);
    }
    if (row->encounter_count > CAMPAIGN_ENCOUNTERS_MAX) {
        return error_set(error, "a campaign has at most %d battles, and %s has %d",
                         CAMPAIGN_ENCOUNTERS_MAX, row->name, row->encounter_count);
    }
    return row->stop_count <= CAMPAIGN_STOPS_MAX ||
           error_set(error, "a campaign has at most %d battles and scenes, and %s has %d",
                     CAMPAIGN_STOPS_MAX, row->name, row->stop_count);
}

const Encounter *campaign_encounter(const Campaign *campaign, const char *id)
{
    const CampaignRow *row = campaign->row;
    const int index = rows_index(&encounter_schema, row->encounters, row->encounter_count, id);
    return index != NONE ? &row->encounters[index] : NULL;
}

static bool is_own(const Campaign *campaign, const Encounter *encounter)
{
    return catalogue_campaign_of(campaign->catalogue, encounter) == campaign->row;
}

bool campaign_has_won(const Campaign *campaign, const Encounter *encounter)
{
    return is_own(campaign, encounter) && campaign->is_won[encounter - campaign->row->encounters];
}

bool campaign_has_bonus(const Campaign *campaign, const Encounter *encounter)
{
    return is_own(campaign, encounter) &&
           campaign->has_bonus[encounter - campaign->row->encounters];
}

int campaign_wins(const Campaign *campaign)
{
    int wins = 0;
    for (int i = 0; i < campaign->row->encounter_count; i++) {
        wins += campaign->is_won[i];
    }
    return wins;
}

bool campaign_is_between_battles(const Campaign *campaign, Error *error)
{
    if (campaign_is_lost(campaign)) {
        return error_set(error, "the party’s One Life ended at %s", campaign->downfall.name);
    }
    return campaign->sortie.encounter == NULL ||
           error_set(error, "the party is in the middle of %s", campaign->sortie.encounter->name);
}

bool campaign_is_at_liberty(const Campaign *campaign, Error *error)
{
    return campaign_is_between_battles(campaign, error) &&
           (campaign->visit.scene == NULL ||
            error_set(error, "the party is in the middle of %s", campaign->visit.scene->name));
}

bool campaign_is_in_camp(const Campaign *campaign, Error *error)
{
    return campaign_is_at_liberty(campaign, error) &&
           (campaign->road == NULL ||
            error_set(error, "there is no camp before %s", campaign->road->name));
}

bool campaign_fall_back(Campaign *campaign, Error *error)
{
    if (!campaign_is_at_liberty(campaign, error)) {
        return false;
    }
    if (campaign->is_one_life && campaign->road != NULL) {
        return error_set(error, "with One Life there is no falling back");
    }
    campaign->road = NULL;
    return true;
}

bool campaign_set_difficulty(Campaign *campaign, Difficulty difficulty, Error *error)
{
    if (!campaign_is_between_battles(campaign, error)) {
        return false;
    }
    campaign->difficulty = difficulty;
    return true;
}

Reckoning campaign_reckoning(const Campaign *campaign, int hero)
{
    const Hero *member = &campaign->party.heroes[hero];
    return reckoning_of(campaign->catalogue, member,
                        hero_level(campaign->party.rules.levels, member));
}

bool campaign_has_skill(const Campaign *campaign, Skill skill)
{
    for (int hero = 0; hero < campaign->party.count; hero++) {
        if (campaign_stands(campaign, hero) &&
            skills_have(hero_skills(&campaign->party.heroes[hero]), skill)) {
            return true;
        }
    }
    return false;
}

GoldText gold_text(int gold)
{
    GoldText amount;
    text_thousands(amount.text, sizeof amount.text, gold);
    text_append(amount.text, sizeof amount.text, " gold");
    return amount;
}

void campaign_add_gold(Campaign *campaign, int64_t gold)
{
    const int64_t total = campaign->gold + gold;
    const int64_t capped = total < GOLD_MAX ? total : GOLD_MAX;
    campaign->gold = (int)(capped > -GOLD_MAX ? capped : -GOLD_MAX);
}
