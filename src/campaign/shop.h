/* Buying and selling. The party's best haggler sets the prices, and the shop always asks more for
 * a thing than it would pay. Rations and plain arms are sold on credit. */
#ifndef CAMPAIGN_SHOP_H
#define CAMPAIGN_SHOP_H

#include "campaign/stash.h"
#include "party/purse.h"

typedef enum {
    SHELF_WEAPONS, /* the dozen or so that differ most */
    SHELF_MORE_WEAPONS,
    SHELF_ARMOUR,
    SHELF_MAGIC,
    SHELF_BOOKS,
    SHELF_COUNT,
} Shelf;

/* Owns its list. */
typedef struct {
    int count;
    Find *list;
} Wares;

/* The best of those who stand. */
Haggler shop_haggler(const Campaign *campaign);

/* Plain arms and armour, and what each chapter so far has added. Nothing ever sells out. Free it
 * with wares_free. The shelf is bare if memory runs out. */
void shop_list(const Campaign *campaign, Shelf shelf, Wares *wares);
void wares_free(Wares *wares);

/* Before haggling, and less any charges that are gone. */
int shop_list_price(const Campaign *campaign, Find find);

int shop_price(const Campaign *campaign, Find ware);
int shop_offer(const Campaign *campaign, Find find);
int shop_ration_price(const Campaign *campaign);
bool shop_gives_credit(const Campaign *campaign, Find ware);

/* `ware` is from shop_list. It goes to the end of the stash. */
bool shop_buy(Campaign *campaign, Find ware, Error *error);

/* Buys it and gives it to a hero, or does neither. */
bool shop_buy_for(Campaign *campaign, Find ware, int hero, Niche niche, Error *error);

/* Whoever is starving eats at once. */
bool shop_buy_rations(Campaign *campaign, int count, Error *error);

bool shop_sell(Campaign *campaign, int find, Error *error);

#endif
