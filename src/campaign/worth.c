#include "campaign/worth.h"

#include "party/gear.h"
#include "party/muster.h"
#include "rules/attack.h"

enum {
    PERCENT = 100,
    /* The middling foe. */
    FOE_AC = 3,
    FOE_THAC0 = 11,
    /* Foes vary, so no hero is ever thought to be all but untouchable. */
    LEAST_HITS = 3,

    FIRST_WEAPON_WEIGHT = 4,
    MISSILE_WEIGHT = 2,
    /* In the units of offence_of: about four rounds with a good sword. */
    SPELLS_OFFENCE = 8000,
    /* Per cent, for a power that the figures do not show. */
    WEAPON_POWER_BONUS = 50,
    WORN_POWER_BONUS = 15,
    /* Added to speed, so that each square is worth about 3%. */
    SPEED_BASE = 24,
};

static int64_t offence_of(const WeaponSet *set)
{
    const int hits = hitting_faces(set->thac0, FOE_AC);
    const int damage = dice_mean_doubled(set->small_dice) + dice_mean_doubled(set->large_dice);
    const int bonus = set->affect.id[0] != '\0' ? WEAPON_POWER_BONUS : 0;
    return (int64_t)hits * int_max(1, damage) * set->rate * (PERCENT + bonus) / PERCENT;
}

/* A weapon of a few throws does not last a battle, and one of short range is seldom in reach. */
static int64_t missile_offence(Reckoning reckoning)
{
    const Gear gear = reckoning.hero->gear[SLOT_MISSILE];
    if (gear.item == NULL) {
        return 0;
    }
    const WeaponSet set = reckon_armament(reckoning, gear).set;
    return offence_of(&set) / (gear.item->kind == ITEM_THROWN ? 2 : 1);
}

static int64_t spare_offence(Reckoning reckoning)
{
    const Gear *gear = reckoning.hero->gear;
    if (gear[SLOT_WEAPON].item == NULL || gear[SLOT_SECOND_WEAPON].item == NULL) {
        return 0;
    }
    const WeaponSet set = reckon_armament(reckoning, gear[SLOT_SECOND_WEAPON]).set;
    return offence_of(&set);
}

static int powers_percent(const Hero *hero)
{
    int percent = PERCENT;
    for (int i = 0; i < hero->pack_count; i++) {
        const Item *item = hero->pack[i].item;
        if (item->affect.index != NONE && item->kind != ITEM_AMMUNITION) {
            percent += WORN_POWER_BONUS;
        }
    }
    const int quiver = gear_quiver(hero);
    const bool has_rare_shot = quiver != NONE && hero->pack[quiver].item->affect.index != NONE;
    return percent + (has_rare_shot ? WEAPON_POWER_BONUS : 0);
}

int64_t worth_of_hero(Reckoning reckoning)
{
    const Hero *hero = reckoning.hero;
    const WeaponSet first = reckon_armament(reckoning, muster_first_weapon(hero)).set;
    const int64_t offence = FIRST_WEAPON_WEIGHT * offence_of(&first) + spare_offence(reckoning) +
                            MISSILE_WEIGHT * missile_offence(reckoning) +
                            (hero->spells.count > 0 ? SPELLS_OFFENCE : 0);
    const int hits_taken = LEAST_HITS + hitting_faces(FOE_THAC0, first.ac);
    const int let_through = int_max(1, PERCENT - first.arm);
    return 1 + offence * (SPEED_BASE + reckon_speed(reckoning).total) * powers_percent(hero) /
                   hits_taken * PERCENT / let_through;
}

int worth_arm_limit(Reckoning reckoning)
{
    if (!skills_have(reckoning.hero->hero_class->skills, SKILL_SPELLCASTING)) {
        return PERCENT;
    }
    Hero usual = *reckoning.hero;
    gear_suggest(reckoning.catalogue, &usual);
    reckoning.hero = &usual;
    return reckon_arm(reckoning, usual.gear[SLOT_SHIELD].item != NULL).total;
}
