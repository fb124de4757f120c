#include "party/recruit.h"

#include "party/gear.h"
#include "party/perks.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Every published class suits almost any roll, but a mod's may suit very few. */
    REROLLS_MAX = 1000
};

static int total_change(const HeroClass *hero_class)
{
    int change = 0;
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        change += abs(hero_class->modifiers[stat]);
    }
    return change;
}

bool recruit_new(const Catalogue *catalogue, PartyRules rules, Random *random, Hero *hero,
                 Error *error)
{
    const HeroTables *tables = &catalogue->heroes;
    *hero = (Hero){.hero_class = tables->classes, .score = tables->rules.starting_score};
    for (int i = 1; i < tables->class_count; i++) {
        if (total_change(&tables->classes[i]) < total_change(hero->hero_class)) {
            hero->hero_class = &tables->classes[i];
        }
    }
    text_copy(hero->name, sizeof hero->name, hero->hero_class->name);
    hero->seed = (uint32_t)random_bits(random);
    gear_suggest(catalogue, hero);
    recruit_repack(catalogue, rules, hero);
    if (!recruit_reroll(hero, random, error)) {
        return false;
    }
    perks_suggest(catalogue, hero, hero_level(rules.levels, hero));
    return true;
}

bool recruit_set_roll(Hero *hero, Roll roll, Error *error)
{
    if (!roll_check(&roll, error) || !roll_suits(&roll, hero->hero_class, error)) {
        return false;
    }
    hero->roll = roll;
    return true;
}

bool recruit_reroll(Hero *hero, Random *random, Error *error)
{
    Roll roll = roll_new(random);
    for (int tries = 1; !roll_arrange(&roll, hero->hero_class) && tries < REROLLS_MAX; tries++) {
        roll = roll_new(random);
    }
    return recruit_set_roll(hero, roll, error);
}

bool recruit_set_class(const Catalogue *catalogue, PartyRules rules, Hero *hero,
                       const HeroClass *hero_class, Error *error)
{
    if (!roll_suits(&hero->roll, hero_class, error)) {
        return false;
    }
    const Hero before = *hero;
    Hero suggested = before;
    gear_suggest(catalogue, &suggested);
    hero->hero_class = hero_class;
    if (hero_class != before.hero_class) {
        hero->spells = (Spellbook){0};
        hero->perk_count = hero->aside_count = 0;
    }
    if (hero_class != before.hero_class && skills_have(hero_class->skills, hero->random_skill)) {
        hero->random_skill = SKILL_RANDOM;
    }
    gear_suggest(catalogue, hero);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Gear had = before.gear[slot];
        const bool was_chosen =
            !had.is_makeshift && (had.item != suggested.gear[slot].item || had.plus != 0);
        if (was_chosen && gear_equip(hero, slot, had.item, NULL)) {
            hero->gear[slot] = had;
        }
    }
    recruit_repack(catalogue, rules, hero);
    if (hero_class != before.hero_class) {
        perks_suggest(catalogue, hero, hero_level(rules.levels, hero));
    }
    return true;
}

bool recruit_arrange(const Catalogue *catalogue, PartyRules rules, Hero *hero,
                     const HeroClass *hero_class, Error *error)
{
    if (!roll_arrange(&hero->roll, hero_class)) {
        return error_set(error, "no order of this roll suits the %s", hero_class->name);
    }
    return recruit_set_class(catalogue, rules, hero, hero_class, error);
}

void recruit_random_gear(const Catalogue *catalogue, PartyRules rules, Hero *hero, Random *random)
{
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        int seen = 0;
        for (int i = 0; i < catalogue->item_count; i++) {
            const Item *item = &catalogue->items[i];
            const bool is_candidate = item->is_common && gear_is_starting(catalogue, item) &&
                                      gear_fits(slot, item) && gear_allows(hero, item, NULL);
            if (is_candidate && random_below(random, ++seen) == 0) {
                gear_equip(hero, slot, item, NULL);
            }
        }
    }
    recruit_repack(catalogue, rules, hero);
}

void recruit_repack(const Catalogue *catalogue, PartyRules rules, Hero *hero)
{
    gear_supply(catalogue, hero, hero_level(rules.levels, hero));
}

static bool is_taken(const Party *party, const char *name)
{
    for (int i = 0; i < party->count; i++) {
        if (strcmp(party->heroes[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

const char *recruit_random_name(const Catalogue *catalogue, const Party *party, bool is_woman,
                                Random *random)
{
    const char *chosen = "Nameless";
    int seen = 0;
    for (int i = 0; i < catalogue->heroes.name_count; i++) {
        const HeroName *name = &catalogue->heroes.names[i];
        if (name->is_womans == is_woman && name_check(name->name, NULL) &&
            !is_taken(party, name->name) && random_below(random, ++seen) == 0) {
            chosen = name->name;
        }
    }
    return chosen;
}
