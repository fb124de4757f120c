#include "battle/spoils.h"

Spoils battle_spoils(const Battle *battle, Side side)
{
    Spoils spoils = {0};
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *foe = &battle->creatures[who];
        if (battle_home_side(battle, (CreatureId)who) == side) {
            continue;
        }
        spoils.coins += foe->lost_coins;
        if (foe->lost_item != NONE) {
            spoils.items[spoils.item_count++] =
                (StolenItem){foe->profile->abilities[foe->lost_item].item, foe->lost_charges};
        } else if (foe->lost_set != NONE) {
            spoils.items[spoils.item_count++] =
                (StolenItem){foe->profile->sets[foe->lost_set].name, 0};
        }
    }
    return spoils;
}
