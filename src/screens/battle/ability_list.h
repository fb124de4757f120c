/* The list from which the active creature picks a spell or an item, with each one described. */
#ifndef SCREENS_BATTLE_ABILITY_LIST_H
#define SCREENS_BATTLE_ABILITY_LIST_H

#include "battle/battle.h"
#include "game/game.h"

typedef enum {
    SHELF_SPELLS, /* and powers */
    SHELF_ITEMS,
} AbilityShelf;

bool ability_is_on_shelf(const Ability *ability, AbilityShelf shelf);

/* Borrows the battle. The choice reaches the screen beneath as `action`, with the ability. */
void ability_list_open(Game *game, const Battle *battle, AbilityShelf shelf, int action);

#endif
