/* What things cost a party, and the gold from which a new one buys its gear. The purse is not
 * stored: it is what the party starts with, less the price of all that its heroes wear. So nothing
 * is lost by changing one's mind, and a rise in prices can leave a debt. */
#ifndef PARTY_PURSE_H
#define PARTY_PURSE_H

#include "party/party.h"

typedef struct {
    int hero;     /* its place in the party; NONE if there is nobody */
    int charisma; /* with what bargaining adds */
    bool bargains;
} Haggler;

/* The best of a party's heroes. `absent` has a bit for each place that is left out. */
Haggler haggler_of(const Party *party, unsigned absent);

/* Prices are rounded up and offers down, so that no rounding favours the party. */
int haggler_price(const Catalogue *catalogue, Haggler haggler, int list_price);
int haggler_offer(const Catalogue *catalogue, Haggler haggler, int list_price);

/* What the party pays for a piece of starting gear; 0 for NULL and for anything else. */
int purse_price(const Catalogue *catalogue, const Party *party, const Item *item);

int purse_total(const Catalogue *catalogue, const Party *party);

/* Negative for a debt. */
int purse_left(const Catalogue *catalogue, const Party *party);

/* Fails, saying how much is lacking, unless the purse can pay for the exchange. One that costs
 * nothing is always allowed. */
bool purse_can_buy(const Catalogue *catalogue, const Party *party, int hero, Slot slot,
                   const Item *item, Error *error);

/* Exchanges a hero's dearest pieces for cheaper ones until the purse can pay, or the hero costs no
 * more than it brings. Returns whether anything changed. */
bool purse_economise(const Catalogue *catalogue, Party *party, int hero);

#endif
