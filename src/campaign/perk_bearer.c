#include "campaign/perk_bearer.h"

#include "party/perks.h"
#include "party/recruit.h"

/* A perk is tried at the first of these that allows it, so that many share their fights without. */
static const int LEVELS[] = {6, 12, 20, PARTY_LEVEL_MAX};

/* The ready-made hero of that class, or else the last one whose roll can be arranged for it. */
static int make_room(const Catalogue *catalogue, Party *party, const HeroClass *hero_class)
{
    for (int place = 0; place < party->count; place++) {
        if (party->heroes[place].hero_class == hero_class) {
            return place;
        }
    }
    for (int place = party->count - 1; place >= 0; place--) {
        Hero *hero = &party->heroes[place];
        const bool is_alike = hero->hero_class->priorities[0] == hero_class->priorities[0];
        if ((is_alike || place == 0) &&
            recruit_arrange(catalogue, party->rules, hero, hero_class, NULL)) {
            return place;
        }
    }
    return NONE;
}

/* A hero who has a weapon for both hands draws that first, if the perk is for one. */
static void take_up_arms(Hero *hero, const Perk *perk)
{
    const Gear second = hero->gear[SLOT_SECOND_WEAPON];
    if (perk->suits == SUITS_TWO_HANDS && second.item != NULL && second.item->hands > 1) {
        hero->gear[SLOT_SECOND_WEAPON] = hero->gear[SLOT_WEAPON];
        hero->gear[SLOT_WEAPON] = second;
        hero->gear[SLOT_SHIELD] = (Gear){0};
    }
}

/* Of the classes that it suits best, the first that the ready-made party has. */
static const HeroClass *choose_class(const Catalogue *catalogue, const Party *ready,
                                     const HeroClass *only, const Perk *perk)
{
    const HeroTables *tables = &catalogue->heroes;
    const HeroClass *best = NULL;
    int best_merit = NONE;
    for (const HeroClass *row = tables->classes; row < tables->classes + tables->class_count;
         row++) {
        if ((only != NULL && row != only) || !perks_open_to_class(catalogue, row, perk)) {
            continue;
        }
        Party party = *ready;
        const int place = make_room(catalogue, &party, row);
        if (place == NONE) {
            continue;
        }
        take_up_arms(&party.heroes[place], perk);
        const int fitness = perks_fitness(&party.heroes[place], perk);
        const bool is_ready = fitness > 0 && ready->heroes[place].hero_class == row;
        const int merit = ((is_ready ? STAT_MAX : 0) + fitness) * PARTY_MAX + PARTY_MAX - place;
        best = merit > best_merit ? row : best;
        best_merit = int_max(merit, best_merit);
    }
    return best;
}

/* 0 if it or one before it needs more than a party can be raised to. */
static int choose_level(const Catalogue *catalogue, const Party *party, const Perk *perk)
{
    int needed = 0;
    int picks = 0;
    for (; perk != NULL; perk = perks_before(catalogue, perk), picks++) {
        needed = int_max(needed, perk->level);
    }
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const int level = int_min(LEVELS[i], party_level_limit(party));
        if (level >= needed && perks_picks(catalogue, level) >= picks) {
            return level;
        }
    }
    return 0;
}

PerkBearer perk_bearer_choose(const Catalogue *catalogue, const Party *ready, const HeroClass *only,
                              const Perk *perk)
{
    const int level = choose_level(catalogue, ready, perk);
    return (PerkBearer){perk, level > 0 ? choose_class(catalogue, ready, only, perk) : NULL, level};
}

int perk_bearer_party(const Catalogue *catalogue, const Party *ready, PerkBearer bearer,
                      Party *party, Error *error)
{
    *party = *ready;
    const int place = make_room(catalogue, party, bearer.hero_class);
    if (!party_set_level(catalogue, party, bearer.level, error)) {
        return NONE;
    }
    for (int i = 0; i < party->count; i++) {
        party->heroes[i].perk_count = 0;
    }
    Hero *hero = &party->heroes[place];
    take_up_arms(hero, bearer.perk);
    for (const Perk *perk = bearer.perk; (perk = perks_before(catalogue, perk)) != NULL;) {
        hero->perks[hero->perk_count++] = perk;
    }
    return place;
}

static bool has_class(const Party *ready, const HeroClass *hero_class)
{
    for (int place = 0; place < ready->count; place++) {
        if (ready->heroes[place].hero_class == hero_class) {
            return true;
        }
    }
    return false;
}

/* Whether the party differs from the ready-made one before the perk is taken. */
static bool needs_own_party(const Party *ready, PerkBearer bearer)
{
    return !has_class(ready, bearer.hero_class) || bearer.perk->after.index != NONE ||
           bearer.perk->suits == SUITS_TWO_HANDS;
}

bool perk_bearers_share_a_party(const Party *ready, PerkBearer a, PerkBearer b)
{
    if (!needs_own_party(ready, a) && !needs_own_party(ready, b)) {
        return a.level == b.level;
    }
    return a.hero_class == b.hero_class && a.level == b.level &&
           a.perk->after.index == b.perk->after.index &&
           (a.perk->suits == SUITS_TWO_HANDS) == (b.perk->suits == SUITS_TWO_HANDS);
}
