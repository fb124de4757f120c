#include "battle/spoils.h"

static StolenItem stolen(const char *id, const char *name, int charges)
{
    return (StolenItem){id[0] != '\0' ? id : name, charges};
}

Spoils battle_spoils(const Battle *battle, Side side)
{
    Spoils spoils = {0};
    for (int who = 0; who < battle->creature_count; who++) {
        const Creature *foe = &battle->creatures[who];
        if (battle_home_side(battle, (CreatureId)who) == side ||
            battle_is_summoned(battle, (CreatureId)who)) {
            continue;
        }
        spoils.coins += foe->lost_coins;
        if (foe->lost_item != NONE) {
            const Ability *ability = &foe->profile->abilities[foe->lost_item];
            spoils.items[spoils.item_count++] =
                stolen(ability->item_id, ability->item, foe->lost_charges);
        } else if (foe->lost_set != NONE) {
            const WeaponSet *set = &foe->profile->sets[foe->lost_set];
            spoils.items[spoils.item_count++] = stolen(set->item_id, set->name, 0);
        }
    }
    return spoils;
}
