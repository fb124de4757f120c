/* The rule for each of a hero's figures. */
#ifndef PARTY_RECKON_H
#define PARTY_RECKON_H

#include "battle/outfit.h"
#include "party/hero.h"
#include "party/sum.h"

/* A hero at one level. It borrows both pointers. */
typedef struct {
    const Catalogue *catalogue;
    const Hero *hero;
    int level;
    bool explains; /* its Sums keep their terms */
} Reckoning;

static inline Reckoning reckoning_of(const Catalogue *catalogue, const Hero *hero, int level)
{
    return (Reckoning){.catalogue = catalogue, .hero = hero, .level = level};
}

static inline Sum reckon_nothing(Reckoning reckoning)
{
    return (Sum){.is_quiet = !reckoning.explains};
}

/* One way of fighting, and how its figures were reached. */
typedef struct {
    WeaponSet set;
    Sum wc;
    Sum small_damage; /* the most that a hit can do */
    Sum large_damage;
    int heft; /* the half attack that a light weapon gains or a heavy one loses: 1, -1 or 0 */
} Armament;

const HeroBonus *reckon_bonus(Reckoning reckoning, Stat stat);

/* What its perks give of one kind: in all, and as a term for each. */
int reckon_boon(Reckoning reckoning, Boon boon);
void reckon_add_boons(Reckoning reckoning, Boon boon, Sum *sum);

/* A term for each perk whose affect has effects of that kind that always hold, times `sign`. These
 * are for the sheet alone: in battle the rules add them to the Profile's figures. */
void reckon_add_effects(Reckoning reckoning, EffectKind kind, int sign, Sum *sum);

Sum reckon_hp(Reckoning reckoning);
Sum reckon_mana(Reckoning reckoning);
Sum reckon_grace(Reckoning reckoning);
Sum reckon_ac(Reckoning reckoning, bool has_shield);
int reckon_rear_ac(Reckoning reckoning);
Sum reckon_arm(Reckoning reckoning, bool has_shield);
Sum reckon_speed(Reckoning reckoning);

/* The d20 that saves, before worn magic. */
Sum reckon_save(Reckoning reckoning, SaveKind kind);

/* The one that quickens that set. A weapon that can be thrown keeps its own rate in the hand. */
static inline Boon reckon_rate_boon(const WeaponSet *set)
{
    return set->range > 1 ? BOON_HALF_SHOTS : BOON_HALF_ATTACKS;
}

/* Adds that to the set's rate. */
void reckon_quicken(Reckoning reckoning, WeaponSet *set);

/* What it brings to any weapon. */
Wielder reckon_wielder(Reckoning reckoning);

/* With that weapon, or unarmed if the gear is empty. */
Armament reckon_armament(Reckoning reckoning, Gear weapon);

#endif
