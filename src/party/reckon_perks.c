/* What a hero's perks add to its figures. */
#include "party/reckon.h"

enum {
    RATE_MAX = 40 /* that a replay holds */
};

void reckon_add_boons(Reckoning reckoning, Boon boon, Sum *sum)
{
    const int sign = boon == BOON_NATURAL_AC ? -1 : 1;
    for (int i = 0; i < reckoning.hero->perk_count; i++) {
        const Perk *perk = reckoning.hero->perks[i];
        const int amount = ladder_at(&perk->boons[boon], reckoning.level);
        if (amount != 0) {
            sum_add(sum, sign * amount, "%s", perk->name);
        }
    }
}

int reckon_boon(Reckoning reckoning, Boon boon)
{
    int total = 0;
    for (int i = 0; i < reckoning.hero->perk_count; i++) {
        total += ladder_at(&reckoning.hero->perks[i]->boons[boon], reckoning.level);
    }
    return total;
}

void reckon_quicken(Reckoning reckoning, WeaponSet *set)
{
    set->rate =
        (int8_t)int_min(set->rate + reckon_boon(reckoning, reckon_rate_boon(set)), RATE_MAX);
}

static bool always_holds(const Effect *effect)
{
    return (effect->when | effect->to | effect->with | effect->unless) == 0 &&
           flags_are_empty(&effect->versus);
}

/* A creature has an affect once, however many perks give it. */
static bool brings_an_affect(const Hero *hero, int perk)
{
    bool is_new = hero->perks[perk]->affect.index != NONE;
    for (int i = 0; i < perk; i++) {
        is_new &= hero->perks[i]->affect.index != hero->perks[perk]->affect.index;
    }
    return is_new;
}

void reckon_add_effects(Reckoning reckoning, EffectKind kind, int sign, Sum *sum)
{
    for (int i = 0; i < reckoning.hero->perk_count; i++) {
        const Perk *perk = reckoning.hero->perks[i];
        if (!brings_an_affect(reckoning.hero, i)) {
            continue;
        }
        const Effects *effects = &reckoning.catalogue->book.affects[perk->affect.index].effects;
        for (const Effect *effect = effects->list; effect < effects->list + effects->count;
             effect++) {
            if (effect->kind == kind && always_holds(effect)) {
                sum_add(sum, sign * formula_value(effect->amount, reckoning.level), "%s",
                        perk->name);
            }
        }
    }
}
