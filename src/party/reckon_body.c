/* Ac, Arm, speed and saves: what stats and worn gear make of a hero's body. */
#include "party/reckon.h"

#include "party/gear.h"

enum {
    REAR_PENALTY = 2,
    PERCENT = 100,
    SPEED_MIN = 2,
    SPEED_MAX = 24,
};

const HeroBonus *reckon_bonus(Reckoning reckoning, Stat stat)
{
    return &reckoning.catalogue->heroes.bonuses[hero_stat(reckoning.hero, stat)];
}

/* Of natural Ac, armour and bracers, only the best counts. */
static void wear_if_better(Sum *ac, Gear gear)
{
    if (gear.item == NULL || (gear.item->kind != ITEM_ARMOUR && gear.item->kind != ITEM_BRACERS)) {
        return;
    }
    const Item item = gear_item(gear);
    if (item.ac - item.plus < ac->total) {
        *ac = (Sum){.is_quiet = ac->is_quiet};
        sum_add(ac, item.ac - item.plus, "%s", item.name);
    }
}

static const Item *best_ring(const Hero *hero)
{
    const Item *best = NULL;
    for (int i = 0; i < hero->pack_count; i++) {
        const Item *item = hero->pack[i].item;
        if (item->kind == ITEM_RING && (best == NULL || item->ac_bonus > best->ac_bonus)) {
            best = item;
        }
    }
    return best;
}

/* Without shield or Dex, neither of which helps against a blow from behind. */
static Sum worn_ac(Reckoning reckoning)
{
    const Hero *hero = reckoning.hero;
    Sum ac = reckon_nothing(reckoning);
    sum_add(&ac, hero->hero_class->natural_ac, "%s, unarmoured", hero->hero_class->name);
    reckon_add_boons(reckoning, BOON_NATURAL_AC, &ac);
    const Gear armour = hero->gear[SLOT_ARMOUR];
    wear_if_better(&ac, armour);
    for (int i = 0; i < hero->pack_count; i++) {
        wear_if_better(&ac, hero->pack[i]);
    }
    const bool has_magic_armour = armour.item != NULL && armour.item->plus + armour.plus > 0;
    const Item *ring = has_magic_armour ? NULL : best_ring(hero);
    for (int i = 0; i < hero->pack_count; i++) {
        const Item *item = hero->pack[i].item;
        if (item->kind == ITEM_WORN || item->kind == ITEM_TRINKET || item == ring) {
            sum_add(&ac, -item->ac_bonus, "%s", item->name);
        }
    }
    return ac;
}

Sum reckon_ac(Reckoning reckoning, bool has_shield)
{
    const Hero *hero = reckoning.hero;
    Sum ac = worn_ac(reckoning);
    if (has_shield) {
        const Item shield = gear_item(hero->gear[SLOT_SHIELD]);
        sum_add(&ac, -shield.ac_bonus - shield.plus, "%s", shield.name);
    }
    sum_add(&ac, -reckon_bonus(reckoning, STAT_DEX)->ac, "Dex %d", hero_stat(hero, STAT_DEX));
    sum_reach(&ac, outfit_limited(ac.total), "the limit");
    return ac;
}

int reckon_rear_ac(Reckoning reckoning)
{
    return worn_ac(reckoning).total + REAR_PENALTY;
}

Sum reckon_arm(Reckoning reckoning, bool has_shield)
{
    const Item *armour = reckoning.hero->gear[SLOT_ARMOUR].item;
    Sum arm = reckon_nothing(reckoning);
    sum_add(&arm, armour == NULL ? 0 : armour->arm, "%s",
            armour == NULL ? "no armour" : armour->name);
    if (has_shield) {
        const Item *shield = reckoning.hero->gear[SLOT_SHIELD].item;
        const int share = ((PERCENT - arm.total) * shield->arm + PERCENT / 2) / PERCENT;
        sum_add(&arm, share, "%s: %d%% of the rest", shield->name, shield->arm);
    }
    return arm;
}

Sum reckon_speed(Reckoning reckoning)
{
    const Hero *hero = reckoning.hero;
    const HeroRules *rules = &reckoning.catalogue->heroes.rules;
    Sum speed = reckon_nothing(reckoning);
    sum_add(&speed, rules->base_move, "unhindered");
    if (hero->gear[SLOT_ARMOUR].item != NULL) {
        const Item armour = gear_item(hero->gear[SLOT_ARMOUR]);
        if (item_move_limit(&armour) > 0) {
            sum_reach(&speed, int_min(speed.total, item_move_limit(&armour)), "%s", armour.name);
        }
    }
    sum_add(&speed, reckon_bonus(reckoning, STAT_DEX)->speed / rules->speed_per_square, "Dex %d",
            hero_stat(hero, STAT_DEX));
    reckon_add_boons(reckoning, BOON_SPEED, &speed);
    const int load = gear_load(reckoning.catalogue, hero);
    const int carry = reckon_bonus(reckoning, STAT_STR)->carry;
    if (load > carry) {
        sum_reach(&speed, speed.total * carry / load, "%d kg, when Str %d carries %d", load,
                  hero_stat(hero, STAT_STR), carry);
    }
    sum_reach(&speed, int_clamp(speed.total, SPEED_MIN, SPEED_MAX), "the limit");
    return speed;
}

Sum reckon_save(Reckoning reckoning, SaveKind kind)
{
    const Calling *calling = hero_calling(reckoning.catalogue, reckoning.hero);
    const int constitution = hero_stat(reckoning.hero, STAT_CON);
    Sum save = reckon_nothing(reckoning);
    sum_add(&save, ladder_at(&calling->saves[kind], reckoning.level), "%s, level %d", calling->name,
            reckoning.level);
    if (reckoning.hero->hero_class->is_hardy && (kind == SAVE_WAND || kind == SAVE_SPELL)) {
        sum_add(&save, -ladder_at(&reckoning.catalogue->heroes.rules.hardiness, constitution),
                "Con %d", constitution);
    }
    sum_reach(&save, int_max(1, save.total), "the least");
    return save;
}
