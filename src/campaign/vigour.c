#include "campaign/vigour.h"

#include "party/spellbook.h"

static bool knows_school(Reckoning reckoning, School school)
{
    const Stock *inborn = &reckoning.hero->hero_class->inborn_spells;
    for (int i = 0; i < inborn->count; i++) {
        if (reckoning.catalogue->book.spells[inborn->entries[i].row.index].school == school) {
            return true;
        }
    }
    const Spellbook *book = &reckoning.hero->spells;
    for (int i = 0; i < book->count; i++) {
        if (book->spells[i]->school == school) {
            return true;
        }
    }
    return false;
}

/* Mana and grace can be overdrawn to minus half. */
static Reserve pool_left(int most, int spent)
{
    return (Reserve){int_max(most - spent, -most / 2), most};
}

Reserves vigour_reserves(const Campaign *campaign, int hero)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    const Vigour *vigour = &campaign->vigours[hero];
    const int hp = reckon_hp(reckoning).total;
    const int mana = knows_school(reckoning, SCHOOL_MAGE) ? reckon_mana(reckoning).total : 0;
    const int grace = knows_school(reckoning, SCHOOL_CLERIC) ? reckon_grace(reckoning).total : 0;
    return (Reserves){
        .hp = {campaign_stands(campaign, hero) ? int_max(1, hp - vigour->wounds) : 0, hp},
        .mana = pool_left(mana, vigour->mana_spent),
        .grace = pool_left(grace, vigour->grace_spent),
    };
}

void vigour_join(Campaign *campaign, int hero)
{
    Hero *member = &campaign->party.heroes[hero];
    member->spells = spellbook_of(campaign_reckoning(campaign, hero));
    member->spells.is_own = true;
    campaign->vigours[hero] = (Vigour){.food = member->hero_class->food};
}

static int rations_wanted(const Campaign *campaign, int food_left)
{
    return food_left > 0 ? 0 : 1 - food_left / campaign_rules(campaign)->ration_food;
}

void vigour_use_food(Campaign *campaign, int hero, int food)
{
    Vigour *vigour = &campaign->vigours[hero];
    const int left = vigour->food - food;
    const int eaten = int_min(campaign->rations, rations_wanted(campaign, left));
    campaign->rations -= eaten;
    vigour->food = int_max(0, left + eaten * campaign_rules(campaign)->ration_food);
}

static int hours_to_fill(Reserve reserve, int hours_for_all)
{
    const int lack = reserve.most - reserve.now;
    return lack <= 0 || reserve.most <= 0
               ? 0
               : (lack * hours_for_all + reserve.most - 1) / reserve.most;
}

/* How long that hero needs; 0 if it is whole, or beyond the help of rest. */
static int vigour_rest_hours(const Campaign *campaign, int hero)
{
    if (!campaign_stands(campaign, hero)) {
        return 0;
    }
    const Reserves reserves = vigour_reserves(campaign, hero);
    const int all = campaign_rules(campaign)->rest_hours;
    const int hours =
        int_max(hours_to_fill(reserves.hp, all),
                int_max(hours_to_fill(reserves.mana, all), hours_to_fill(reserves.grace, all)));
    const bool meditates =
        skills_have(hero_skills(&campaign->party.heroes[hero]), SKILL_MEDITATION);
    return meditates ? (hours + 1) / 2 : hours;
}

RestPlan vigour_plan_rest(const Campaign *campaign)
{
    const HeroRules *rules = campaign_rules(campaign);
    RestPlan plan = {0};
    for (int hero = 0; hero < campaign->party.count; hero++) {
        const int hours = vigour_rest_hours(campaign, hero);
        plan.hours = int_max(plan.hours, hours);
        plan.gold += hours * campaign_reckoning(campaign, hero).level * rules->rest_cost;
        if (campaign_stands(campaign, hero)) {
            plan.rations +=
                rations_wanted(campaign, campaign->vigours[hero].food - hours * rules->rest_food);
        }
    }
    return plan;
}

bool vigour_rest(Campaign *campaign, Error *error)
{
    const RestPlan plan = vigour_plan_rest(campaign);
    if (!campaign_is_in_camp(campaign, error)) {
        return false;
    }
    if (plan.hours == 0) {
        return error_set(error, "nobody needs to rest");
    }
    campaign_add_gold(campaign, -plan.gold);
    for (int hero = 0; hero < campaign->party.count; hero++) {
        Vigour *vigour = &campaign->vigours[hero];
        if (campaign_stands(campaign, hero)) {
            const int hours = vigour_rest_hours(campaign, hero);
            vigour_use_food(campaign, hero, hours * campaign_rules(campaign)->rest_food);
            *vigour =
                (Vigour){.wounds = vigour->food > 0 ? 0 : vigour->wounds, .food = vigour->food};
        }
    }
    return true;
}

int vigour_temple_fee(const Campaign *campaign, int hero)
{
    return campaign_reckoning(campaign, hero).level * campaign_rules(campaign)->temple_cost;
}

bool vigour_restore(Campaign *campaign, int hero, Error *error)
{
    if (!campaign_is_in_camp(campaign, error)) {
        return false;
    }
    if (campaign_stands(campaign, hero)) {
        return error_set(error, "%s has no need of the temple", campaign->party.heroes[hero].name);
    }
    campaign_add_gold(campaign, -vigour_temple_fee(campaign, hero));
    campaign->vigours[hero].status = STATUS_STANDING;
    campaign->vigours[hero].wounds = 0;
    vigour_use_food(campaign, hero, 0);
    return true;
}
