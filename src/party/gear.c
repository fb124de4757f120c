#include "party/gear.h"

#include <string.h>

static const char *const slots[] = {"weapon", "second weapon", "missile weapon", "armour",
                                    "shield"};
const Vocabulary slot_words = VOCABULARY(slots);

static bool is_melee(const Item *item)
{
    return item->kind == ITEM_MELEE || item->kind == ITEM_MELEE_OR_THROWN;
}

static bool is_missile(const Item *item)
{
    return item->kind == ITEM_THROWN || item->kind == ITEM_LAUNCHER;
}

bool gear_fits(Slot slot, const Item *item)
{
    switch (slot) {
    case SLOT_MISSILE:
        return is_missile(item);
    case SLOT_ARMOUR:
        return item->kind == ITEM_ARMOUR;
    case SLOT_SHIELD:
        return item->kind == ITEM_SHIELD;
    default:
        return is_melee(item) && !item->is_conjured;
    }
}

bool gear_fits_pack(const Item *item)
{
    return item->kind == ITEM_BRACERS || item->kind >= ITEM_RING ||
           (item->kind == ITEM_AMMUNITION && item->plus > 0);
}

static bool needs_skill(const Hero *hero, Skill skill, const char *name, Error *error)
{
    return skills_have(hero_skills(hero), skill) ||
           error_set(error, "the %s lacks the %s skill", hero->hero_class->name, name);
}

bool gear_allows(const Hero *hero, const Item *item, Error *error)
{
    const HeroClass *hero_class = hero->hero_class;
    const bool is_armour = item->kind >= ITEM_ARMOUR && item->kind <= ITEM_SHIELD;
    if ((is_armour || item->kind == ITEM_WORN) &&
        hero_class->restrictions & RESTRICTION_NO_ARMOUR) {
        return error_set(error, "the %s cannot wear armour or carry a shield", hero_class->name);
    }
    if (is_melee(item) && hero_class->restrictions & RESTRICTION_NO_WEAPONS) {
        return error_set(error, "the %s cannot use hand weapons", hero_class->name);
    }
    if (is_melee(item)) {
        return needs_skill(hero, SKILL_MELEE_WEAPON, "melee weapon", error);
    }
    if (is_missile(item) || item->kind == ITEM_AMMUNITION) {
        return needs_skill(hero, SKILL_MISSILE_WEAPON, "missile weapon", error);
    }
    return (item->kind != ITEM_WAND && item->kind != ITEM_SCROLL) ||
           needs_skill(hero, SKILL_USE_MAGIC_ITEMS, "use magic items", error);
}

bool gear_is_starting(const Catalogue *catalogue, const Item *item)
{
    return item->plus == 0 && item->affect.index == NONE && item->cost > 0 &&
           item->cost <= catalogue->heroes.rules.starting_cost_max;
}

static bool check_slot(const Hero *hero, Slot slot, const Item *item, Error *error)
{
    if (item != NULL && !gear_fits(slot, item)) {
        return error_set(error, "%s cannot be a hero's %s", item->name, slots[slot]);
    }
    return item == NULL || gear_allows(hero, item, error);
}

bool gear_equip(Hero *hero, Slot slot, const Item *item, Error *error)
{
    if (!check_slot(hero, slot, item, error)) {
        return false;
    }
    hero->gear[slot] = (Gear){.item = item, .count = 1};
    return true;
}

bool gear_check(const Hero *hero, Error *error)
{
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (!check_slot(hero, slot, hero->gear[slot].item, error)) {
            return false;
        }
        if (hero->gear[slot].count > 1) {
            return error_set(error, "only one %s can be in use at a time",
                             hero->gear[slot].item->name);
        }
    }
    for (int i = 0; i < hero->pack_count; i++) {
        const Item *item = hero->pack[i].item;
        if (!gear_fits_pack(item)) {
            return error_set(error, "%s does not belong in a pack", item->name);
        }
        if (!gear_allows(hero, item, error)) {
            return false;
        }
    }
    return true;
}

void gear_suggest(const Catalogue *catalogue, Hero *hero)
{
    const Stock *kit = &hero->hero_class->kit;
    memset(hero->gear, 0, sizeof hero->gear);
    for (int i = 0; i < kit->count; i++) {
        const Item *item = &catalogue->items[kit->entries[i].row.index];
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            if (hero->gear[slot].item == NULL && gear_equip(hero, slot, item, NULL)) {
                break;
            }
        }
    }
}

static bool is_meant_for(const Supply *supply, const Hero *hero, int level)
{
    const Wearer wearer = hero->gear[SLOT_ARMOUR].item ? WEARER_ARMOURED : WEARER_UNARMOURED;
    return level >= supply->first_level &&
           (supply->last_level == 0 || level <= supply->last_level) &&
           (supply->skills & ~hero_skills(hero)) == 0 &&
           (supply->wearer == WEARER_ANYONE || supply->wearer == wearer);
}

const Supply *gear_supply(const Catalogue *catalogue, Hero *hero, int level)
{
    hero->pack_count = 0;
    for (int i = 0; i < catalogue->heroes.supply_count; i++) {
        const Supply *supply = &catalogue->heroes.supplies[i];
        const Item *item = &catalogue->items[supply->item.index];
        if (is_meant_for(supply, hero, level) && gear_fits_pack(item) &&
            gear_allows(hero, item, NULL)) {
            if (hero->pack_count == PACK_MAX) {
                return supply;
            }
            hero->pack[hero->pack_count++] = (Gear){.item = item, .count = supply->count};
        }
    }
    return NULL;
}

void gear_enchant(const Catalogue *catalogue, Hero *hero, int level)
{
    const HeroRules *rules = &catalogue->heroes.rules;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        Gear *gear = &hero->gear[slot];
        if (gear->item != NULL && gear->item->plus == 0) {
            const bool is_weapon = item_is_weapon(gear->item);
            gear->plus =
                (int8_t)ladder_at(is_weapon ? &rules->weapon_plus : &rules->armour_plus, level);
        }
    }
}

Item gear_item(Gear gear)
{
    Item item = *gear.item;
    if (gear.plus != 0) {
        item.plus = (int8_t)(item.plus + gear.plus);
        text_append(item.name, sizeof item.name, " %+d", gear.plus);
    }
    return item;
}

const Item *gear_ammunition(const Catalogue *catalogue, const Item *weapon)
{
    for (int i = 0; i < catalogue->item_count && weapon->ammunition != AMMUNITION_NONE; i++) {
        if (item_shoots(weapon, &catalogue->items[i]) && catalogue->items[i].plus == 0) {
            return &catalogue->items[i];
        }
    }
    return NULL;
}

int gear_missiles(const Catalogue *catalogue, const Item *weapon)
{
    if (weapon->kind == ITEM_THROWN) {
        return weapon->bundle * (weapon->is_unique ? 1 : catalogue->heroes.rules.thrown_bundles);
    }
    return weapon->kind == ITEM_LAUNCHER ? catalogue->heroes.rules.ammunition : 1;
}

int gear_charges_each(const Item *item)
{
    return item->kind == ITEM_AMMUNITION ? item->bundle : item->charges;
}

int gear_charges(Gear gear)
{
    return gear_charges_each(gear.item) * gear.count - gear.spent;
}

int gear_use(Gear *gear, int charges)
{
    const int each = gear_charges_each(gear->item);
    if (each <= 0) {
        return 0;
    }
    const int used = int_min(charges, gear_charges(*gear));
    const int left = gear_charges(*gear) - used;
    gear->count = (int8_t)((left + each - 1) / each);
    gear->spent = (int8_t)(gear->count * each - left);
    return used;
}

/* Ammunition with a power of its own comes before any plus. */
static int ammunition_rank(const Item *ammunition)
{
    return ammunition->affect.index != NONE ? INT8_MAX : ammunition->plus;
}

int gear_quiver(const Hero *hero)
{
    const Item *launcher = hero->gear[SLOT_MISSILE].item;
    int best = NONE;
    for (int i = 0; launcher != NULL && i < hero->pack_count; i++) {
        const Item *item = hero->pack[i].item;
        if (item_shoots(launcher, item) &&
            (best == NONE || ammunition_rank(item) > ammunition_rank(hero->pack[best].item))) {
            best = i;
        }
    }
    return best;
}

static int weight_with_missiles(const Catalogue *catalogue, const Item *item)
{
    const Item *ammunition = gear_ammunition(catalogue, item);
    if (ammunition != NULL) {
        return item->weight + ammunition->weight * gear_missiles(catalogue, item);
    }
    return item->weight * (item->kind == ITEM_THROWN ? gear_missiles(catalogue, item) : 1);
}

int gear_load(const Catalogue *catalogue, const Hero *hero)
{
    int coins = 0;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (hero->gear[slot].item != NULL) {
            coins += weight_with_missiles(catalogue, hero->gear[slot].item);
        }
    }
    for (int i = 0; i < hero->pack_count; i++) {
        coins += hero->pack[i].item->weight * hero->pack[i].count;
    }
    return coins / catalogue->heroes.rules.coins_per_kilogram;
}

bool gear_is_suggested(const Catalogue *catalogue, const Hero *hero)
{
    Hero suggested = *hero;
    gear_suggest(catalogue, &suggested);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (!hero->gear[slot].is_makeshift && hero->gear[slot].item != suggested.gear[slot].item) {
            return false;
        }
    }
    return true;
}
