/* What a player can do about a hero's perks. It is free while a party is being made, and in a
 * campaign it goes by campaign/training.h. */
#ifndef SCREENS_COMMON_PERK_ORDER_H
#define SCREENS_COMMON_PERK_ORDER_H

#include "campaign/campaign.h"

/* The hero in hand. It borrows its pointers. */
typedef struct {
    const Catalogue *catalogue;
    const Party *party;
    const Campaign *campaign; /* whose party it is, or NULL */
    int hero;
} Trainee;

typedef enum {
    ORDER_TAKE,
    ORDER_GIVE_UP, /* and leave the choice waiting; not in a campaign */
    ORDER_CHANGE,
    ORDER_SUGGEST, /* outside a campaign it starts afresh, if no choice is waiting */
    ORDER_SUGGEST_FOR_ALL,
} PerkOrderKind;

typedef struct {
    PerkOrderKind kind;
    const Perk *perk;    /* to be taken */
    const Perk *leaving; /* to be given up */
} PerkOrder;

Reckoning trainee_reckoning(Trainee trainee);

/* The choices that are waiting and can be made: a mod may leave a hero nothing to take. */
int trainee_choices(Trainee trainee);

/* Those of the whole party. */
int party_perk_choices(const Catalogue *catalogue, const Party *party);

/* Each fails, changing nothing, if the order is refused. Either way `outcome` says what came of it.
 */
bool perk_order_do(PerkOrder order, const Catalogue *catalogue, Party *party, int hero,
                   Error *outcome);
bool perk_order_do_in(PerkOrder order, Campaign *campaign, int hero, Error *outcome);

/* Tries it on a copy. */
bool perk_order_check(PerkOrder order, Trainee trainee, Error *outcome);

#endif
