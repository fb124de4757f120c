#include "screens/common/perk_order.h"

#include "campaign/training.h"
#include "party/perks.h"

Reckoning trainee_reckoning(Trainee trainee)
{
    const Hero *hero = &trainee.party->heroes[trainee.hero];
    return reckoning_of(trainee.catalogue, hero, hero_level(trainee.party->rules.levels, hero));
}

int trainee_choices(Trainee trainee)
{
    const Reckoning reckoning = trainee_reckoning(trainee);
    const int waiting = perks_waiting(reckoning);
    return waiting > 0 && perks_suggestion(reckoning) != NULL ? waiting : 0;
}

int party_perk_choices(const Catalogue *catalogue, const Party *party)
{
    int count = 0;
    for (int hero = 0; hero < party->count; hero++) {
        count += trainee_choices((Trainee){catalogue, party, NULL, hero});
    }
    return count;
}

static bool tell(PerkOrder order, const Hero *hero, Error *outcome)
{
    char *text = outcome->message;
    if (order.kind == ORDER_GIVE_UP) {
        text_format(text, ERROR_SIZE, "%s gives up %s", hero->name, order.leaving->name);
    } else {
        text_format(text, ERROR_SIZE, "%s takes %s%s%s", hero->name, order.perk->name,
                    order.leaving != NULL ? " in place of " : "",
                    order.leaving != NULL ? order.leaving->name : "");
    }
    return true;
}

static bool suggest(const Catalogue *catalogue, Party *party, int place, bool may_start_afresh,
                    Error *outcome)
{
    const Trainee trainee = {catalogue, party, NULL, place};
    const Reckoning now = trainee_reckoning(trainee);
    Hero hero = *now.hero;
    if (may_start_afresh && trainee_choices(trainee) == 0) {
        hero.perk_count = 0;
    }
    perks_suggest(catalogue, &hero, now.level);
    char names[ERROR_SIZE] = "";
    for (int i = 0; i < hero.perk_count; i++) {
        if (!perks_has(now.hero, hero.perks[i])) {
            text_join(names, sizeof names, ", ", hero.perks[i]->name);
        }
    }
    if (names[0] == '\0') {
        return error_set(outcome,
                         may_start_afresh && hero.perk_count > 0
                             ? "%s has the suggested perks already"
                             : "%s has no perk to choose",
                         hero.name);
    }
    party->heroes[place] = hero;
    text_format(outcome->message, ERROR_SIZE, "%s takes %s", hero.name, names);
    return true;
}

static bool suggest_for_all(const Catalogue *catalogue, Party *party, Error *outcome)
{
    int taken = 0;
    for (int place = 0; place < party->count; place++) {
        const int before = party->heroes[place].perk_count;
        suggest(catalogue, party, place, false, outcome);
        taken += party->heroes[place].perk_count - before;
    }
    if (taken == 0) {
        return error_set(outcome, "nobody has a perk to choose");
    }
    text_format(outcome->message, ERROR_SIZE, "The party takes %d suggested perk%s", taken,
                taken == 1 ? "" : "s");
    return true;
}

bool perk_order_do(PerkOrder order, const Catalogue *catalogue, Party *party, int hero,
                   Error *outcome)
{
    if (order.kind == ORDER_SUGGEST) {
        return suggest(catalogue, party, hero, true, outcome);
    }
    if (order.kind == ORDER_SUGGEST_FOR_ALL) {
        return suggest_for_all(catalogue, party, outcome);
    }
    Hero changed = party->heroes[hero];
    const int level = hero_level(party->rules.levels, &changed);
    if ((order.kind != ORDER_TAKE && !perks_drop(catalogue, &changed, order.leaving, outcome)) ||
        (order.kind != ORDER_GIVE_UP &&
         !perks_take(catalogue, &changed, level, order.perk, outcome))) {
        return false;
    }
    party->heroes[hero] = changed;
    return tell(order, &changed, outcome);
}

bool perk_order_do_in(PerkOrder order, Campaign *campaign, int hero, Error *outcome)
{
    Party *party = &campaign->party;
    switch (order.kind) {
    case ORDER_TAKE:
        return training_take(campaign, hero, order.perk, outcome) &&
               tell(order, &party->heroes[hero], outcome);
    case ORDER_CHANGE:
        return training_change(campaign, hero, order.leaving, order.perk, outcome) &&
               tell(order, &party->heroes[hero], outcome);
    case ORDER_SUGGEST:
        return campaign_is_between_battles(campaign, outcome) &&
               suggest(campaign->catalogue, party, hero, false, outcome);
    case ORDER_SUGGEST_FOR_ALL:
        return campaign_is_between_battles(campaign, outcome) &&
               suggest_for_all(campaign->catalogue, party, outcome);
    default:
        return error_set(outcome, "on the road a perk can only be changed for another");
    }
}

bool perk_order_check(PerkOrder order, Trainee trainee, Error *outcome)
{
    if (trainee.campaign != NULL) {
        Campaign trial = *trainee.campaign;
        return perk_order_do_in(order, &trial, trainee.hero, outcome);
    }
    Party trial = *trainee.party;
    return perk_order_do(order, trainee.catalogue, &trial, trainee.hero, outcome);
}
