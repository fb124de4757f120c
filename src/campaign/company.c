#include "campaign/company.h"

#include "campaign/shop.h"
#include "campaign/vigour.h"
#include "party/gear.h"
#include "party/recruit.h"

enum {
    /* Past these, hair and skin are fanciful colours. */
    LOOK_CHOICES = 6
};

static int64_t lowest_score(const Party *party)
{
    int64_t lowest = party->heroes[0].score;
    for (int hero = 1; hero < party->count; hero++) {
        lowest = party->heroes[hero].score < lowest ? party->heroes[hero].score : lowest;
    }
    return lowest;
}

static Look random_look(Random *random)
{
    Look look = {0};
    int8_t *const parts[] = {&look.head, &look.hair, &look.skin, &look.cloth, &look.accent};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        *parts[i] = (int8_t)random_below(random, LOOK_CHOICES);
    }
    return look;
}

bool company_candidate(const Campaign *campaign, const HeroClass *hero_class, Hero *candidate,
                       Error *error)
{
    const Catalogue *catalogue = campaign->catalogue;
    const uint64_t visit =
        hash_number(hash_number((uint64_t)campaign->seed, (uint64_t)campaign->rolls),
                    (uint64_t)campaign->battles_fought);
    Random random =
        random_stream(visit, PURPOSE_CREATION, (uint64_t)(hero_class - catalogue->heroes.classes));
    *candidate = (Hero){.hero_class = hero_class, .score = lowest_score(&campaign->party)};
    candidate->seed = (uint32_t)random_bits(&random);
    candidate->look = random_look(&random);
    const bool is_woman = candidate->look.head % 2 == 1;
    text_copy(candidate->name, sizeof candidate->name,
              recruit_random_name(catalogue, &campaign->party, is_woman, &random));
    gear_suggest(catalogue, candidate);
    return recruit_reroll(candidate, &random, error) &&
           hero_level_row(campaign->party.rules.levels, candidate, error) != NULL;
}

int company_fee(const Campaign *campaign, const Hero *candidate)
{
    int fee = 0;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (candidate->gear[slot].item != NULL) {
            fee += shop_price(campaign, (Find){.gear = candidate->gear[slot]});
        }
    }
    return fee;
}

bool company_recruit(Campaign *campaign, const HeroClass *hero_class, Error *error)
{
    Party *party = &campaign->party;
    Hero candidate;
    if (!campaign_is_in_camp(campaign, error) ||
        !company_candidate(campaign, hero_class, &candidate, error)) {
        return false;
    }
    if (party->count == PARTY_MAX) {
        return error_set(error, "a party has at most %d heroes: dismiss one first", PARTY_MAX);
    }
    campaign_add_gold(campaign, -company_fee(campaign, &candidate));
    campaign->rolls++;
    party->heroes[party->count++] = candidate;
    vigour_join(campaign, party->count - 1);
    return true;
}

static bool strip(Campaign *campaign, int hero, Error *error)
{
    for (Niche niche = 0; niche <= NICHE_PACK; niche++) {
        while (niche_gear(&campaign->party.heroes[hero], niche).item != NULL) {
            if (!stash_take(campaign, hero, niche, error)) {
                return false;
            }
        }
    }
    return true;
}

static void swap_places(Campaign *campaign, int hero, int other)
{
    const Hero member = campaign->party.heroes[hero];
    const Vigour vigour = campaign->vigours[hero];
    campaign->party.heroes[hero] = campaign->party.heroes[other];
    campaign->vigours[hero] = campaign->vigours[other];
    campaign->party.heroes[other] = member;
    campaign->vigours[other] = vigour;
}

bool company_dismiss(Campaign *campaign, int hero, Error *error)
{
    Campaign after = *campaign;
    if (campaign->party.count == 1) {
        return error_set(error, "the last hero cannot be dismissed");
    }
    if (!campaign_is_in_camp(campaign, error) || !strip(&after, hero, error)) {
        return false;
    }
    after.party.count--;
    for (int place = hero; place < after.party.count; place++) {
        swap_places(&after, place, place + 1);
    }
    *campaign = after;
    return true;
}

bool company_swap(Campaign *campaign, int hero, int other, Error *error)
{
    if (!campaign_is_between_battles(campaign, error)) {
        return false;
    }
    if (other < 0 || other >= campaign->party.count) {
        return error_set(error, "%s is at the %s already", campaign->party.heroes[hero].name,
                         other < 0 ? "front" : "back");
    }
    swap_places(campaign, hero, other);
    return true;
}
