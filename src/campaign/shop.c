#include "campaign/shop.h"

#include "campaign/vigour.h"
#include "party/gear.h"

#include <stdlib.h>

Haggler shop_haggler(const Campaign *campaign)
{
    unsigned absent = 0;
    for (int hero = 0; hero < campaign->party.count; hero++) {
        absent |= campaign_stands(campaign, hero) ? 0 : 1U << (unsigned)hero;
    }
    return haggler_of(&campaign->party, absent);
}

static Shelf shelf_of(const Catalogue *catalogue, const Item *item)
{
    if (!gear_is_starting(catalogue, item) || gear_fits_pack(item)) {
        return SHELF_MAGIC;
    }
    if (item_is_weapon(item)) {
        return item->is_common ? SHELF_WEAPONS : SHELF_MORE_WEAPONS;
    }
    return SHELF_ARMOUR;
}

static bool is_plain_arms(const Catalogue *catalogue, const Item *item)
{
    return gear_is_starting(catalogue, item) &&
           (item_is_weapon(item) || item->kind == ITEM_ARMOUR || item->kind == ITEM_SHIELD);
}

static bool is_stocked(const Campaign *campaign, Find ware)
{
    const Catalogue *catalogue = campaign->catalogue;
    const Item *item = ware.gear.item;
    if (item != NULL && (item->cost == 0 || is_plain_arms(catalogue, item))) {
        return item->cost > 0;
    }
    const Chapter *last = campaign_chapter(campaign);
    for (const Chapter *chapter = campaign->row->chapters; chapter <= last; chapter++) {
        if (item != NULL ? stock_has(&chapter->shop, (int)(item - catalogue->items))
                         : stock_has(&chapter->books, (int)(ware.book - catalogue->book.spells))) {
            return true;
        }
    }
    return false;
}

static void add_if_stocked(const Campaign *campaign, Find ware, Wares *wares)
{
    if (wares->list != NULL && is_stocked(campaign, ware)) {
        wares->list[wares->count++] = ware;
    }
}

void shop_list(const Campaign *campaign, Shelf shelf, Wares *wares)
{
    const Catalogue *catalogue = campaign->catalogue;
    const int most = shelf == SHELF_BOOKS ? catalogue->book.spell_count : catalogue->item_count;
    *wares = (Wares){.list = malloc((size_t)most * sizeof *wares->list)};
    for (int i = 0; i < catalogue->item_count; i++) {
        if (shelf_of(catalogue, &catalogue->items[i]) == shelf) {
            add_if_stocked(campaign, find_of_item(&catalogue->items[i]), wares);
        }
    }
    for (int i = 0; shelf == SHELF_BOOKS && i < catalogue->book.spell_count; i++) {
        add_if_stocked(campaign, (Find){.book = &catalogue->book.spells[i]}, wares);
    }
}

void wares_free(Wares *wares)
{
    free(wares->list);
    *wares = (Wares){0};
}

int shop_list_price(const Campaign *campaign, Find find)
{
    if (find.book != NULL) {
        return find.book->level * campaign_rules(campaign)->book_cost;
    }
    const int each = gear_charges_each(find.gear.item);
    const int64_t cost = find.gear.item->cost;
    return (int)(each == 0 ? cost : cost * (each - find.gear.spent) / each);
}

static int asking_price(const Campaign *campaign, int list_price)
{
    return haggler_price(campaign->catalogue, shop_haggler(campaign), list_price);
}

int shop_price(const Campaign *campaign, Find ware)
{
    return asking_price(campaign, shop_list_price(campaign, ware));
}

int shop_offer(const Campaign *campaign, Find find)
{
    return haggler_offer(campaign->catalogue, shop_haggler(campaign),
                         shop_list_price(campaign, find));
}

int shop_ration_price(const Campaign *campaign)
{
    return asking_price(campaign, campaign_rules(campaign)->ration_cost);
}

bool shop_gives_credit(const Campaign *campaign, Find ware)
{
    return ware.book == NULL && is_plain_arms(campaign->catalogue, ware.gear.item);
}

bool shop_buy(Campaign *campaign, Find ware, Error *error)
{
    const int price = shop_price(campaign, ware);
    if (!campaign_is_in_camp(campaign, error)) {
        return false;
    }
    if (!is_stocked(campaign, ware)) {
        return error_set(error, "the shop has no %s", find_name(campaign, ware).text);
    }
    if (price > campaign->gold && !shop_gives_credit(campaign, ware)) {
        return error_set(error, "the party is %s short", gold_text(price - campaign->gold).text);
    }
    if (!stash_add(campaign, ware, error)) {
        return false;
    }
    campaign_add_gold(campaign, -price);
    return true;
}

bool shop_buy_for(Campaign *campaign, Find ware, int hero, Niche niche, Error *error)
{
    Campaign after = *campaign;
    if (!shop_buy(&after, ware, error) ||
        !stash_give(&after, after.stash_count - 1, hero, niche, error)) {
        return false;
    }
    *campaign = after;
    return true;
}

bool shop_buy_rations(Campaign *campaign, int count, Error *error)
{
    if (!campaign_is_in_camp(campaign, error)) {
        return false;
    }
    if (count < 1 || count > RATIONS_MAX - campaign->rations) {
        return error_set(error, "the party can carry %d rations", RATIONS_MAX);
    }
    campaign_add_gold(campaign, -(int64_t)count * shop_ration_price(campaign));
    campaign->rations += count;
    for (int hero = 0; hero < campaign->party.count; hero++) {
        if (campaign_stands(campaign, hero)) {
            vigour_use_food(campaign, hero, 0);
        }
    }
    return true;
}

bool shop_sell(Campaign *campaign, int find, Error *error)
{
    if (!campaign_is_in_camp(campaign, error)) {
        return false;
    }
    if (campaign->stash[find].is_unidentified) {
        return error_set(error, "the shop buys nothing unidentified");
    }
    campaign_add_gold(campaign, shop_offer(campaign, campaign->stash[find]));
    stash_remove(campaign, find);
    return true;
}
