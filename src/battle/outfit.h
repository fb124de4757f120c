/* Builds a Profile's weapon sets, abilities and affects from the catalogue's rows, in the same way
 * for heroes and monsters. The functions that return false have met one of a Profile's limits. */
#ifndef BATTLE_OUTFIT_H
#define BATTLE_OUTFIT_H

#include "battle/profile.h"

enum {
    CASTER_LEVEL_MAX = DICE_COUNT_MAX
};

/* A figure as a Profile holds it. Bonuses that add up to more stop at the limit. */
static inline int8_t outfit_limited(int figure)
{
    return (int8_t)int_clamp(figure, INT8_MIN, INT8_MAX);
}

/* What a creature brings to any weapon. */
typedef struct {
    int thac0; /* before Strength, Dexterity and pluses */
    int strength_hit;
    int strength_damage;
    int missile_hit;
    int rate; /* halves of an attack a round, in melee */
    bool is_elf;
    int ac; /* with no shield */
    int arm;
    bool has_shield; /* used with whatever leaves a hand free */
    int shielded_ac;
    int shielded_arm;
} Wielder;

/* `ammunition` may be NULL. `missiles` counts the ammunition, or the copies of a thrown weapon. */
WeaponSet outfit_weapon_set(const Wielder *wielder, const Item *weapon, const Item *ammunition,
                            int missiles);

/* Fists, claws and the like. Strength's bonuses are added to `dice`. */
WeaponSet outfit_natural_set(const Wielder *wielder, const char *name, Dice dice, Tags tags);

bool outfit_add_set(Profile *profile, WeaponSet set, Error *error);

/* Also adds the spell's twin and any weapon that it conjures, so add the ordinary sets first.
 * Copies of a memorised spell add up. `uses` is UNLIMITED for mana and grace. */
bool outfit_add_spell(Profile *profile, const Catalogue *catalogue, const Wielder *wielder,
                      const Spell *spell, AbilityKind kind, int level, int uses, Error *error);

/* Also adds the powers that the affect offers. */
bool outfit_add_affect(Profile *profile, const Catalogue *catalogue, const Affect *affect,
                       Error *error);

/* Adds what an item that is not a weapon does: its affect, or its spell and charges. Its AC and
 * save bonuses are the caller's to count. */
bool outfit_add_item(Profile *profile, const Catalogue *catalogue, const Wielder *wielder,
                     const Item *item, int copies, Error *error);

bool outfit_monster(Profile *profile, const Catalogue *catalogue, const Monster *monster,
                    Error *error);

#endif
