#include "campaign/armoury.h"

#include "campaign/shop.h"
#include "campaign/worth.h"
#include "party/gear.h"

enum {
    THOUSAND = 1000,
    /* In thousandths of a hero's worth: less is not worth paying for. */
    LEAST_BOUGHT_GAIN = 30,
    /* A plain weapon must do this much before it is swapped for the one that the player chose. */
    LEAST_SWAP_GAIN = 250,
    /* Potions are bought only while the purse holds this many times their price. */
    POTION_MEANS = 4,
    BASKET_MAX = 64,
};

/* One piece, and where it would do most good. */
typedef struct {
    Find find;
    int hero;
    Niche niche;
    int gain; /* thousandths of the hero's worth */
} Upgrade;

/* What is to be bought, in order. */
typedef struct {
    int count;
    Upgrade list[BASKET_MAX];
} Basket;

/* A hero as it is now, for comparing changes with. */
typedef struct {
    int hero;
    Reckoning reckoning;
    int64_t worth;
    int arm_limit;
} Baseline;

static int arm_worn(Reckoning reckoning)
{
    return reckon_arm(reckoning, reckoning.hero->gear[SLOT_SHIELD].item != NULL).total;
}

static Baseline baseline_of(const Campaign *campaign, int hero)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    return (Baseline){hero, reckoning, worth_of_hero(reckoning),
                      int_max(worth_arm_limit(reckoning), arm_worn(reckoning))};
}

static int full_gain_from(const Baseline *baseline, Gear piece, Niche niche)
{
    Hero changed = *baseline->reckoning.hero;
    Reckoning reckoning = baseline->reckoning;
    reckoning.hero = &changed;
    Gear displaced;
    if (!niche_put(&changed, niche, piece, &displaced, NULL) ||
        arm_worn(reckoning) > baseline->arm_limit) {
        return 0;
    }
    return (int)((worth_of_hero(reckoning) - baseline->worth) * THOUSAND / baseline->worth);
}

static int gain_from(const Baseline *baseline, Gear piece, Niche niche)
{
    const int gain = full_gain_from(baseline, piece, niche);
    const bool is_plain_weapon =
        item_is_weapon(piece.item) && !find_is_magical((Find){.gear = piece});
    const bool displaces = niche < NICHE_PACK && baseline->reckoning.hero->gear[niche].item != NULL;
    const bool is_whim = is_plain_weapon && (displaces || !piece.item->is_common);
    return is_whim && gain < LEAST_SWAP_GAIN ? 0 : gain;
}

static bool is_lasting(Find find)
{
    return find.book == NULL && !find.is_unidentified && gear_charges_each(find.gear.item) == 0;
}

bool armoury_would_help(const Campaign *campaign, int hero, Find find)
{
    if (!is_lasting(find)) {
        return false;
    }
    const Baseline baseline = baseline_of(campaign, hero);
    return full_gain_from(&baseline, find.gear, niche_for(find.gear.item)) > 0;
}

static Upgrade upgrade_with(const Baseline *baseline, Find find)
{
    const Niche niche = niche_for(find.gear.item);
    return (Upgrade){find, baseline->hero, niche, gain_from(baseline, find.gear, niche)};
}

/* A hand weapon that is no better than the first may still be better than the second. */
static Upgrade upgrade_from_stash(const Baseline *baseline, Find find)
{
    const Upgrade first = upgrade_with(baseline, find);
    if (first.niche != SLOT_WEAPON || first.gain > 0) {
        return first;
    }
    return (Upgrade){find, baseline->hero, SLOT_SECOND_WEAPON,
                     gain_from(baseline, find.gear, SLOT_SECOND_WEAPON)};
}

static bool give(Campaign *campaign, int find, int hero, Niche niche, Ledger *ledger)
{
    const FindName name = find_name(campaign, campaign->stash[find]);
    if (!stash_give(campaign, find, hero, niche, NULL)) {
        return false;
    }
    ledger_add(ledger, "%s took %s.", campaign->party.heroes[hero].name, name.text);
    return true;
}

static bool share_best_piece(Campaign *campaign, Ledger *ledger)
{
    Upgrade best = {0};
    int best_find = NONE;
    for (int hero = 0; hero < campaign->party.count; hero++) {
        const Baseline baseline = baseline_of(campaign, hero);
        for (int find = 0; campaign_stands(campaign, hero) && find < campaign->stash_count;
             find++) {
            const Find piece = campaign->stash[find];
            const Upgrade upgrade =
                is_lasting(piece) ? upgrade_from_stash(&baseline, piece) : (Upgrade){0};
            if (upgrade.gain > best.gain) {
                best = upgrade;
                best_find = find;
            }
        }
    }
    return best_find != NONE && give(campaign, best_find, best.hero, best.niche, ledger);
}

static int pieces_of_kind(const Hero *hero, ItemKind kind)
{
    int pieces = 0;
    for (int i = 0; i < hero->pack_count; i++) {
        pieces += hero->pack[i].item->kind == kind ? hero->pack[i].count : 0;
    }
    return pieces;
}

/* Potions are spread evenly from the front, and wands and scrolls go to the back rank. Ammunition
 * goes to whoever can shoot it or, if it has a power, to whoever could be armed to. */
static int claim_on(const Hero *hero, int place, const Item *item)
{
    const Item *launcher = hero->gear[SLOT_MISSILE].item;
    switch (item->kind) {
    case ITEM_POTION:
        return INT8_MAX * PARTY_MAX - pieces_of_kind(hero, ITEM_POTION) * PARTY_MAX - place;
    case ITEM_AMMUNITION:
        if (launcher != NULL && item_shoots(launcher, item)) {
            return PARTY_MAX + 1 + place;
        }
        return item->affect.index != NONE ? 1 + place : 0;
    default:
        return 1 + place;
    }
}

static void share_consumable(Campaign *campaign, int find, Ledger *ledger)
{
    const Gear piece = campaign->stash[find].gear;
    int best = NONE;
    int best_claim = 0;
    for (int hero = 0; hero < campaign->party.count; hero++) {
        Hero trial = campaign->party.heroes[hero];
        const int claim = claim_on(&trial, hero, piece.item);
        Gear displaced;
        if (claim > best_claim && campaign_stands(campaign, hero) &&
            niche_put(&trial, NICHE_PACK, piece, &displaced, NULL)) {
            best = hero;
            best_claim = claim;
        }
    }
    if (best != NONE) {
        give(campaign, find, best, NICHE_PACK, ledger);
    }
}

void armoury_share_out(Campaign *campaign, Ledger *ledger)
{
    for (int find = campaign->stash_count - 1; find >= 0; find--) {
        const Find piece = campaign->stash[find];
        if (piece.book == NULL && !is_lasting(piece)) {
            share_consumable(campaign, find, ledger);
        }
    }
    while (share_best_piece(campaign, ledger)) {
        /* What it displaced may suit somebody else. Each turn raises a hero's worth, so it ends. */
    }
}

/* A flask of oil has one: it burns. */
static bool has_power(const Item *item)
{
    return item->affect.index != NONE || (item_is_weapon(item) && (item->tags & TAG_PHYSICAL) == 0);
}

void armoury_sell_outgrown(Campaign *campaign, Ledger *ledger)
{
    for (int find = campaign->stash_count - 1; find >= 0; find--) {
        const Find piece = campaign->stash[find];
        if (is_lasting(piece) && !has_power(piece.gear.item) &&
            piece.gear.item->kind <= ITEM_SHIELD && shop_sell(campaign, find, NULL)) {
            ledger_add(ledger, "Sold %s for %s.", find_name(campaign, piece).text,
                       gold_text(shop_offer(campaign, piece)).text);
        }
    }
}

/* Small prices count as this, so that a trifling gain does not win merely by being cheap. */
static int64_t weighed_price(const Campaign *campaign, Find ware)
{
    return int_max(shop_price(campaign, ware), campaign_rules(campaign)->starting_cost_max);
}

static bool is_better_buy(const Campaign *campaign, Upgrade offer, Upgrade best)
{
    return offer.gain >= LEAST_BOUGHT_GAIN &&
           (best.gain == 0 || offer.gain * weighed_price(campaign, best.find) >
                                  best.gain * weighed_price(campaign, offer.find));
}

static Upgrade best_buy_for(const Campaign *campaign, int hero)
{
    static const Shelf BROWSED[] = {SHELF_WEAPONS, SHELF_ARMOUR, SHELF_MAGIC};
    const Baseline baseline = baseline_of(campaign, hero);
    Upgrade best = {0};
    for (int shelf = 0; shelf < COUNT_OF(BROWSED); shelf++) {
        Wares wares;
        shop_list(campaign, BROWSED[shelf], &wares);
        for (int i = 0; i < wares.count; i++) {
            const Find ware = wares.list[i];
            if (is_lasting(ware) && shop_price(campaign, ware) <= campaign->gold) {
                const Upgrade offer = upgrade_with(&baseline, ware);
                best = is_better_buy(campaign, offer, best) ? offer : best;
            }
        }
        wares_free(&wares);
    }
    return best;
}

static Upgrade best_buy(const Campaign *campaign)
{
    Upgrade best = {0};
    for (int hero = 0; hero < campaign->party.count; hero++) {
        const Upgrade offer = best_buy_for(campaign, hero);
        best = is_better_buy(campaign, offer, best) ? offer : best;
    }
    return best;
}

static void buy(Campaign *campaign, Upgrade upgrade, Ledger *ledger)
{
    const int price = shop_price(campaign, upgrade.find);
    if (price <= campaign->gold &&
        shop_buy_for(campaign, upgrade.find, upgrade.hero, upgrade.niche, NULL)) {
        ledger_add(ledger, "Bought %s for %s, at %s.", find_name(campaign, upgrade.find).text,
                   campaign->party.heroes[upgrade.hero].name, gold_text(price).text);
    }
}

/* What each purchase displaces is handed down, or sold towards the next. */
static void pay_for(Campaign *campaign, const Basket *basket, Ledger *ledger)
{
    for (int i = 0; i < basket->count; i++) {
        buy(campaign, basket->list[i], ledger);
        armoury_share_out(campaign, ledger);
        armoury_sell_outgrown(campaign, ledger);
    }
}

/* Anything that was meant for the same slot goes back on the shelf, not to be sold at a loss. */
static void put_in_basket(Basket *basket, Upgrade upgrade)
{
    int kept = 0;
    for (int i = 0; i < basket->count; i++) {
        const Upgrade other = basket->list[i];
        if (other.hero != upgrade.hero || other.niche != upgrade.niche ||
            other.niche >= NICHE_PACK) {
            basket->list[kept++] = other;
        }
    }
    basket->list[kept] = upgrade;
    basket->count = kept + 1;
}

static void fill_basket(const Campaign *campaign, Basket *basket)
{
    for (int pick = 0; pick < BASKET_MAX; pick++) {
        Campaign trial = *campaign;
        pay_for(&trial, basket, &(Ledger){0});
        const Upgrade best = best_buy(&trial);
        if (best.gain == 0) {
            return;
        }
        put_in_basket(basket, best);
    }
}

/* A hero with no potion gets the one that heroes of its level usually carry. */
static void buy_potion(Campaign *campaign, int hero, Ledger *ledger)
{
    const Reckoning reckoning = campaign_reckoning(campaign, hero);
    Hero usual = *reckoning.hero;
    gear_supply(campaign->catalogue, &usual, reckoning.level);
    for (int i = 0; i < usual.pack_count; i++) {
        const Find ware = find_of_item(usual.pack[i].item);
        if (ware.gear.item->kind == ITEM_POTION &&
            pieces_of_kind(reckoning.hero, ITEM_POTION) == 0 &&
            shop_price(campaign, ware) <= campaign->gold / POTION_MEANS) {
            buy(campaign, (Upgrade){ware, hero, NICHE_PACK, 0}, ledger);
        }
    }
}

void armoury_buy_upgrades(Campaign *campaign, Ledger *ledger)
{
    if (!campaign_is_in_camp(campaign, NULL)) {
        return;
    }
    Basket basket = {0};
    fill_basket(campaign, &basket);
    pay_for(campaign, &basket, ledger);
    for (int hero = 0; hero < campaign->party.count; hero++) {
        buy_potion(campaign, hero, ledger);
    }
}
