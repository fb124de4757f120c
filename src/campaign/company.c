#include "campaign/company.h"

#include "campaign/shop.h"
#include "campaign/vigour.h"
#include "party/gear.h"
#include "party/perks.h"
#include "party/recruit.h"

#include <string.h>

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

/* As near to the party's lowest as the level of the next battle allows. */
static int64_t joining_score(const Campaign *campaign, const LevelRow *row)
{
    const int64_t lowest = lowest_score(&campaign->party);
    const Encounter *next = campaign_next_required(campaign);
    return next != NULL && levels_level(row, lowest) > next->level ? row->scores[next->level] - 1
                                                                   : lowest;
}

/* Whether a hero with that seed or that name is in the party or has lately left it. Either may be
 * NULL. The two count alike, so a dismissal changes no offer. */
static bool has_served(const Campaign *campaign, const uint32_t *seed, const char *name)
{
    const Party *party = &campaign->party;
    for (int i = 0; i < party->count + campaign->departed_count; i++) {
        const Departed *departed = i < party->count ? NULL : &campaign->departed[i - party->count];
        const uint32_t its_seed = departed != NULL ? departed->seed : party->heroes[i].seed;
        const char *its_name = departed != NULL ? departed->name : party->heroes[i].name;
        if ((seed != NULL && *seed == its_seed) || (name != NULL && strcmp(name, its_name) == 0)) {
            return true;
        }
    }
    return false;
}

/* Each victory lines up a queue for each class, and the first who has not served is on offer. */
static uint32_t next_in_queue(const Campaign *campaign, const HeroClass *hero_class)
{
    Random queue = random_stream(hash_text((uint64_t)campaign->seed, hero_class->id),
                                 PURPOSE_CREATION, (uint64_t)campaign->victories);
    uint32_t seed = 0;
    do {
        seed = (uint32_t)random_bits(&queue);
    } while (has_served(campaign, &seed, NULL));
    return seed;
}

/* Each name has a lot of its own, so the choice does not move as other names come and go. */
static const char *name_for(const Campaign *campaign, const Hero *candidate)
{
    const HeroTables *tables = &campaign->catalogue->heroes;
    const bool is_woman = candidate->look.head % 2 == 1;
    const char *chosen = "Nameless";
    uint64_t best = 0;
    for (int i = 0; i < tables->name_count; i++) {
        const HeroName *name = &tables->names[i];
        const uint64_t lot = hash_text(candidate->seed, name->name);
        if (name->is_womans == is_woman && lot >= best && name_check(name->name, NULL) &&
            !has_served(campaign, NULL, name->name)) {
            chosen = name->name;
            best = lot;
        }
    }
    return chosen;
}

bool company_candidate(const Campaign *campaign, const HeroClass *hero_class, Hero *candidate,
                       Error *error)
{
    *candidate = (Hero){.hero_class = hero_class, .seed = next_in_queue(campaign, hero_class)};
    const LevelRow *row = hero_level_row(campaign->party.rules.levels, candidate, error);
    if (row == NULL) {
        return false;
    }
    Random random = random_stream(candidate->seed, PURPOSE_STATS, 0);
    candidate->score = joining_score(campaign, row);
    candidate->look = random_look(&random);
    text_copy(candidate->name, sizeof candidate->name, name_for(campaign, candidate));
    gear_suggest(campaign->catalogue, candidate);
    if (!recruit_reroll(candidate, &random, error)) {
        return false;
    }
    perks_suggest(campaign->catalogue, candidate, levels_level(row, candidate->score));
    return true;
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

static void note_departure(Campaign *campaign, const Hero *hero)
{
    if (campaign->departed_count == DEPARTED_MAX) {
        campaign->departed_count--;
        memmove(campaign->departed, campaign->departed + 1,
                sizeof campaign->departed - sizeof(Departed));
    }
    Departed *departed = &campaign->departed[campaign->departed_count++];
    departed->seed = hero->seed;
    text_copy(departed->name, sizeof departed->name, hero->name);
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
    note_departure(&after, &after.party.heroes[hero]);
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
