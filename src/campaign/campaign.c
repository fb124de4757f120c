#include "campaign/campaign.h"

#include <string.h>

bool campaign_clear(Campaign *campaign, const Catalogue *catalogue, Error *error)
{
    *campaign = (Campaign){.catalogue = catalogue};
    return (catalogue->encounter_count > 0 &&
            catalogue->encounter_count <= CAMPAIGN_ENCOUNTERS_MAX) ||
           error_set(error, "a campaign has from 1 to %d battles, and the data has %d",
                     CAMPAIGN_ENCOUNTERS_MAX, catalogue->encounter_count);
}

const Encounter *campaign_encounter(const Campaign *campaign, const char *id)
{
    const Encounter *encounter = catalogue_encounter(campaign->catalogue, id, NULL);
    return encounter != NULL && strcmp(encounter->id, id) == 0 ? encounter : NULL;
}

bool campaign_has_won(const Campaign *campaign, const Encounter *encounter)
{
    return campaign->is_won[encounter - campaign->catalogue->encounters];
}

bool campaign_has_bonus(const Campaign *campaign, const Encounter *encounter)
{
    return campaign->has_bonus[encounter - campaign->catalogue->encounters];
}

int campaign_wins(const Campaign *campaign)
{
    int wins = 0;
    for (int i = 0; i < campaign->catalogue->encounter_count; i++) {
        wins += campaign->is_won[i];
    }
    return wins;
}

const Encounter *campaign_frontier(const Campaign *campaign)
{
    for (int i = 0; i < campaign->catalogue->encounter_count; i++) {
        if (!campaign->catalogue->encounters[i].is_optional && !campaign->is_won[i]) {
            return &campaign->catalogue->encounters[i];
        }
    }
    return NULL;
}

/* The nearest required battle after this one, or before it when `step` is -1; NULL if none. */
static const Encounter *required_beside(const Campaign *campaign, const Encounter *encounter,
                                        int step)
{
    const Encounter *all = campaign->catalogue->encounters;
    for (int i = (int)(encounter - all) + step; i >= 0 && i < campaign->catalogue->encounter_count;
         i += step) {
        if (!all[i].is_optional) {
            return &all[i];
        }
    }
    return NULL;
}

static const Encounter *run_start(const Campaign *campaign, const Encounter *encounter)
{
    while (encounter->bars_camp && !encounter->is_optional) {
        const Encounter *before = required_beside(campaign, encounter, -1);
        if (before == NULL) {
            break;
        }
        encounter = before;
    }
    return encounter;
}

const Encounter *campaign_next_required(const Campaign *campaign)
{
    const Encounter *frontier = campaign_frontier(campaign);
    if (campaign->road != NULL || frontier == NULL) {
        return campaign->road;
    }
    return run_start(campaign, frontier);
}

const Chapter *campaign_chapter(const Campaign *campaign)
{
    const Catalogue *catalogue = campaign->catalogue;
    const Encounter *frontier = campaign_frontier(campaign);
    return &catalogue->chapters[frontier != NULL ? frontier->chapter.index
                                                 : catalogue->chapter_count - 1];
}

const Encounter *campaign_sequel(const Campaign *campaign, const Encounter *encounter)
{
    const Encounter *next = required_beside(campaign, encounter, 1);
    return !encounter->is_optional && next != NULL && next->bars_camp ? next : NULL;
}

bool campaign_has_reached(const Campaign *campaign, const Encounter *encounter)
{
    const Encounter *frontier = campaign_frontier(campaign);
    return frontier == NULL || encounter <= frontier;
}

static bool has_anyone_standing(const Campaign *campaign)
{
    for (int hero = 0; hero < campaign->party.count; hero++) {
        if (campaign_stands(campaign, hero)) {
            return true;
        }
    }
    return false;
}

/* Once a run has been won to its end, each of its battles can be fought again alone. */
static bool is_within_open_run(const Campaign *campaign, const Encounter *encounter)
{
    const Encounter *start = run_start(campaign, encounter);
    return start != encounter && start == campaign_next_required(campaign);
}

bool campaign_can_fight(const Campaign *campaign, const Encounter *encounter, Error *error)
{
    if (!campaign_is_between_battles(campaign, error)) {
        return false;
    }
    if (!campaign_has_reached(campaign, encounter)) {
        return error_set(error, "%s must be won first", campaign_frontier(campaign)->name);
    }
    if (campaign->road != NULL && encounter != campaign->road) {
        return campaign_is_in_camp(campaign, error);
    }
    if (campaign->road == NULL && is_within_open_run(campaign, encounter)) {
        return error_set(error, "the way to it is through %s",
                         run_start(campaign, encounter)->name);
    }
    return has_anyone_standing(campaign) ||
           error_set(error, "nobody is fit to fight: go to the temple in camp");
}

bool campaign_is_between_battles(const Campaign *campaign, Error *error)
{
    return campaign->sortie.encounter == NULL ||
           error_set(error, "the party is in the middle of %s", campaign->sortie.encounter->name);
}

bool campaign_is_in_camp(const Campaign *campaign, Error *error)
{
    return campaign_is_between_battles(campaign, error) &&
           (campaign->road == NULL ||
            error_set(error, "there is no camp before %s", campaign->road->name));
}

bool campaign_fall_back(Campaign *campaign, Error *error)
{
    if (!campaign_is_between_battles(campaign, error)) {
        return false;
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
