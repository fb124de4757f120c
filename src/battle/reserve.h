/* The creatures that a battle keeps ready to be summoned. */
#ifndef BATTLE_RESERVE_H
#define BATTLE_RESERVE_H

#include "battle/setup.h"

enum {
    /* The summoned may summon, and so may theirs, but those no more. */
    GENERATIONS_MAX = 3
};

/* After everyone else has been added. Gives each side as many of each monster as it could have on
 * the field at once, or its share of the places that are left under CREATURES_MAX. */
bool setup_add_summons(Setup *setup, const Catalogue *catalogue, Error *error);

#endif
