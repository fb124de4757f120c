/* What a hero's perks add to its figures. */
#include "party/reckon.h"

void reckon_add_boons(Reckoning reckoning, Boon boon, Sum *sum)
{
    const int sign = boon == BOON_NATURAL_AC ? -1 : 1;
    for (int i = 0; i < reckoning.hero->perk_count; i++) {
        const Perk *perk = reckoning.hero->perks[i];
        const int amount = ladder_at(&perk->boons[boon], reckoning.level);
        if (amount != 0) {
            sum_add(sum, sign * amount, "%s", perk->name);
        }
    }
}

int reckon_boon(Reckoning reckoning, Boon boon)
{
    int total = 0;
    for (int i = 0; i < reckoning.hero->perk_count; i++) {
        total += ladder_at(&reckoning.hero->perks[i]->boons[boon], reckoning.level);
    }
    return total;
}
