/* What a side's thieves carry away from a battle. Its score is battle_score's to say. */
#ifndef BATTLE_SPOILS_H
#define BATTLE_SPOILS_H

#include "battle/battle.h"

typedef struct {
    const char *item; /* its id, borrowed from the Setup; its name, if release 0.1.0 made that */
    int charges;      /* 0 for a weapon */
} StolenItem;

typedef struct {
    int32_t coins; /* gold */
    int item_count;
    StolenItem items[CREATURES_MAX];
} Spoils;

Spoils battle_spoils(const Battle *battle, Side side);

#endif
