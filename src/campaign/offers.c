/* What a scene offers a party: who would try each choice, at what chance and what price. */
#include "campaign/story.h"

#include "campaign/stash.h"

enum {
    CERTAIN = 100,
    USUAL_STAT = 10,
};

static int check_chance(const Campaign *campaign, const ChoiceRow *choice, const Hero *hero)
{
    const HeroRules *rules = campaign_rules(campaign);
    const SceneCheck check = choice->check;
    int chance = hero_stat(hero, check.stat) * rules->check_per_stat;
    if (check.kind == CHECK_SKILL) {
        const SkillRow *skill = &campaign->catalogue->heroes.skills[check.skill];
        chance = (skills_have(hero_skills(hero), check.skill) ? rules->check_skilled
                                                              : rules->check_unskilled) +
                 skill->per_stat * (hero_stat(hero, skill->stat) - USUAL_STAT);
    }
    return int_clamp(chance, 0, CERTAIN);
}

static bool carries(const Hero *hero, const Item *item)
{
    for (Niche niche = 0; niche < NICHE_COUNT; niche++) {
        if (niche_gear(hero, niche).item == item) {
            return true;
        }
    }
    return false;
}

static bool hero_meets(const Catalogue *catalogue, const Hero *hero, const Requisites *requisites)
{
    for (int i = 0; i < requisites->count; i++) {
        const RequisiteKind kind = requisites->list[i].kind;
        const int index = requisites->list[i].row.index;
        if (kind == REQUISITE_SKILL   ? skills_have(hero_skills(hero), (Skill)index)
            : kind == REQUISITE_CLASS ? hero->hero_class == &catalogue->heroes.classes[index]
                                      : carries(hero, &catalogue->items[index])) {
            return true;
        }
    }
    return false;
}

/* What has not been identified is not known for what it is. */
static bool stash_meets(const Campaign *campaign, const Requisites *requisites)
{
    for (int i = 0; i < requisites->count; i++) {
        for (int at = 0; requisites->list[i].kind == REQUISITE_ITEM && at < campaign->stash_count;
             at++) {
            const Find *find = &campaign->stash[at];
            if (!find->is_unidentified &&
                find->gear.item == &campaign->catalogue->items[requisites->list[i].row.index]) {
                return true;
            }
        }
    }
    return false;
}

static bool tell_lack(const Catalogue *catalogue, const Requisites *requisites, Error *error)
{
    char names[ERROR_SIZE] = "";
    for (int i = 0; i < requisites->count; i++) {
        const RequisiteKind kind = requisites->list[i].kind;
        const int index = requisites->list[i].row.index;
        text_join(names, sizeof names, i + 1 < requisites->count ? ", " : " or ",
                  kind == REQUISITE_SKILL   ? catalogue->heroes.skills[index].name
                  : kind == REQUISITE_CLASS ? catalogue->heroes.classes[index].name
                                            : catalogue->items[index].name);
    }
    return error_set(error, "it needs %s", names);
}

static int first_who_meets(const Campaign *campaign, const Requisites *requisites)
{
    for (int hero = 0; hero < campaign->party.count; hero++) {
        if (campaign_stands(campaign, hero) &&
            hero_meets(campaign->catalogue, &campaign->party.heroes[hero], requisites)) {
            return hero;
        }
    }
    return NONE;
}

static void put_forward_best(const Campaign *campaign, Offer *offer)
{
    int best = NONE;
    for (int hero = 0; hero < campaign->party.count; hero++) {
        const int chance = check_chance(campaign, offer->choice, &campaign->party.heroes[hero]);
        if (campaign_stands(campaign, hero) && chance > best) {
            best = chance;
            offer->hero = hero;
        }
    }
    offer->chance = best == NONE ? 0 : int_clamp(best - offer->choice->difficulty, 0, CERTAIN);
}

Offer story_offer(const Campaign *campaign, const ChoiceRow *choice)
{
    const Requisites *requisites = &choice->requisites;
    Offer offer = {.choice = choice,
                   .price = choice_price(choice),
                   .hero = first_who_meets(campaign, requisites),
                   .chance = CERTAIN};
    offer.is_open =
        (requisites->count == 0 || offer.hero != NONE || stash_meets(campaign, requisites) ||
         tell_lack(campaign->catalogue, requisites, &offer.why_not)) &&
        (offer.price == 0 || offer.price <= campaign->gold ||
         error_set(&offer.why_not, "it costs %s, and the party has %s", gold_text(offer.price).text,
                   campaign->gold > 0 ? gold_text(campaign->gold).text : "none"));
    if (choice->check.kind != CHECK_NONE) {
        put_forward_best(campaign, &offer);
    }
    return offer;
}

void story_offers(const Campaign *campaign, const SceneRow *scene, Offers *offers)
{
    offers->count = offers->open_count = 0;
    for (int i = 0; i < scene->choice_count; i++) {
        if (facts_meet(&campaign->facts, &scene->choices[i].needs)) {
            offers->list[offers->count] = story_offer(campaign, &scene->choices[i]);
            offers->open_count += offers->list[offers->count++].is_open;
        }
    }
}

const char *story_check_name(const Catalogue *catalogue, SceneCheck check)
{
    if (check.kind == CHECK_NONE) {
        return "";
    }
    return check.kind == CHECK_STAT ? stat_name(check.stat)
                                    : catalogue->heroes.skills[check.skill].name;
}
