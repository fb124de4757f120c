/* The list from which the active creature picks a spell or an item, with each one described. */
#ifndef SCREENS_BATTLE_ABILITY_LIST_H
#define SCREENS_BATTLE_ABILITY_LIST_H

#include "battle/battle.h"
#include "game/game.h"

typedef enum {
    ABILITIES_SPELLS, /* and powers */
    ABILITIES_ITEMS,
} AbilityGroup;

bool ability_is_in_group(const Ability *ability, AbilityGroup group);

/* Borrows the battle. The choice reaches the screen beneath as `action`, with the ability. */
void ability_list_open(Game *game, const Battle *battle, AbilityGroup group, int action);

#endif
