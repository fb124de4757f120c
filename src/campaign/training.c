#include "campaign/training.h"

#include "party/perks.h"

static int level_of(const Campaign *campaign, int hero)
{
    return campaign_reckoning(campaign, hero).level;
}

bool training_take(Campaign *campaign, int hero, const Perk *perk, Error *error)
{
    return campaign_is_between_battles(campaign, error) &&
           perks_take(campaign->catalogue, &campaign->party.heroes[hero], level_of(campaign, hero),
                      perk, error);
}

int training_fee(const Campaign *campaign, int hero)
{
    return campaign_rules(campaign)->perk_change_cost * level_of(campaign, hero);
}

/* Leaves in `trained` the hero without that perk. */
static bool give_up(const Campaign *campaign, int hero, const Perk *old, Hero *trained,
                    Error *error)
{
    *trained = campaign->party.heroes[hero];
    if (!campaign_is_in_camp(campaign, error) ||
        !perks_drop(campaign->catalogue, trained, old, error)) {
        return false;
    }
    const int fee = training_fee(campaign, hero);
    return fee <= int_max(campaign->gold, 0) ||
           error_set(error, "changing a perk costs %s", gold_text(fee).text);
}

bool training_can_give_up(const Campaign *campaign, int hero, const Perk *old, Error *error)
{
    Hero trained;
    return give_up(campaign, hero, old, &trained, error);
}

static bool retrain(const Campaign *campaign, int hero, const Perk *old, const Perk *perk,
                    Hero *trained, Error *error)
{
    return give_up(campaign, hero, old, trained, error) &&
           (perk != old || error_set(error, "%s has %s already", trained->name, perk->name)) &&
           perks_take(campaign->catalogue, trained, level_of(campaign, hero), perk, error);
}

bool training_can_change(const Campaign *campaign, int hero, const Perk *old, const Perk *perk,
                         Error *error)
{
    Hero trained;
    return retrain(campaign, hero, old, perk, &trained, error);
}

bool training_change(Campaign *campaign, int hero, const Perk *old, const Perk *perk, Error *error)
{
    Hero trained;
    if (!retrain(campaign, hero, old, perk, &trained, error)) {
        return false;
    }
    campaign_add_gold(campaign, -training_fee(campaign, hero));
    campaign->party.heroes[hero] = trained;
    return true;
}
