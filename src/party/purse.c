#include "party/purse.h"

#include "party/gear.h"

enum {
    LEVELS_PER_BARGAINING_POINT = 3,
    /* A stat's `buy` and `sell` are in these parts of the list price. */
    PRICE_SCALE = 1000,
};

static Haggler haggling_of(const Party *party, int place)
{
    const Hero *hero = &party->heroes[place];
    const bool bargains = skills_have(hero_skills(hero), SKILL_BARGAINING);
    const int level = hero_level(party->rules.levels, hero);
    const int bonus = (level + LEVELS_PER_BARGAINING_POINT - 1) / LEVELS_PER_BARGAINING_POINT;
    const int charisma = hero_stat(hero, STAT_CHA) + (bargains ? bonus : 0);
    return (Haggler){place, int_clamp(charisma, STAT_MIN, STAT_MAX), bargains};
}

Haggler haggler_of(const Party *party, unsigned absent)
{
    Haggler best = {.hero = NONE, .charisma = STAT_MIN};
    for (int place = 0; place < party->count; place++) {
        const Haggler haggler = haggling_of(party, place);
        const bool is_present = (absent >> (unsigned)place & 1U) == 0;
        if (is_present && (best.hero == NONE || haggler.charisma > best.charisma)) {
            best = haggler;
        }
    }
    return best;
}

int haggler_price(const Catalogue *catalogue, Haggler haggler, int list_price)
{
    const int64_t rate = catalogue->heroes.bonuses[haggler.charisma].buy;
    return (int)((list_price * rate + PRICE_SCALE - 1) / PRICE_SCALE);
}

int haggler_offer(const Catalogue *catalogue, Haggler haggler, int list_price)
{
    const int64_t rate = catalogue->heroes.bonuses[haggler.charisma].sell;
    return (int)(list_price * rate / PRICE_SCALE);
}

int purse_price(const Catalogue *catalogue, const Party *party, const Item *item)
{
    return item != NULL && gear_is_starting(catalogue, item)
               ? haggler_price(catalogue, haggler_of(party, 0), item->cost)
               : 0;
}

int purse_total(const Catalogue *catalogue, const Party *party)
{
    const HeroRules *rules = &catalogue->heroes.rules;
    return rules->starting_gold + party->count * rules->starting_gold_each;
}

static int slot_price(const Catalogue *catalogue, const Party *party, int hero, Slot slot)
{
    return purse_price(catalogue, party, party->heroes[hero].gear[slot].item);
}

static int kit_price(const Catalogue *catalogue, const Party *party, int hero)
{
    int price = 0;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        price += slot_price(catalogue, party, hero, slot);
    }
    return price;
}

int purse_left(const Catalogue *catalogue, const Party *party)
{
    int left = purse_total(catalogue, party);
    for (int hero = 0; hero < party->count; hero++) {
        left -= kit_price(catalogue, party, hero);
    }
    return left;
}

bool purse_can_buy(const Catalogue *catalogue, const Party *party, int hero, Slot slot,
                   const Item *item, Error *error)
{
    const int extra =
        purse_price(catalogue, party, item) - slot_price(catalogue, party, hero, slot);
    const int lack = extra - purse_left(catalogue, party);
    return extra <= 0 || lack <= 0 || error_set(error, "the purse is %d gold short", lack);
}

/* The dearest common item of the same kind that costs less; NULL if there is none. */
static const Item *next_cheaper(const Catalogue *catalogue, const Item *item)
{
    const Item *best = NULL;
    for (int i = 0; i < catalogue->item_count; i++) {
        const Item *other = &catalogue->items[i];
        if (other->is_common && other->kind == item->kind && gear_is_starting(catalogue, other) &&
            other->cost < item->cost && (best == NULL || other->cost > best->cost)) {
            best = other;
        }
    }
    return best;
}

static Slot dearest_slot(const Catalogue *catalogue, const Party *party, int hero)
{
    Slot dearest = 0;
    for (Slot slot = 1; slot < SLOT_COUNT; slot++) {
        if (slot_price(catalogue, party, hero, slot) >
            slot_price(catalogue, party, hero, dearest)) {
            dearest = slot;
        }
    }
    return dearest;
}

bool purse_economise(const Catalogue *catalogue, Party *party, int hero)
{
    bool has_changed = false;
    while (purse_left(catalogue, party) < 0 &&
           kit_price(catalogue, party, hero) > catalogue->heroes.rules.starting_gold_each) {
        Gear *gear = &party->heroes[hero].gear[dearest_slot(catalogue, party, hero)];
        *gear = (Gear){next_cheaper(catalogue, gear->item), .count = 1, .is_makeshift = true};
        has_changed = true;
    }
    return has_changed;
}
