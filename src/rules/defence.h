/* What stands between a harm and its victim: immunities, resistances, armour and saving throws.
 * Nothing here changes a battle or rolls a die. */
#ifndef RULES_DEFENCE_H
#define RULES_DEFENCE_H

#include "rules/modifiers.h"

enum {
    D20 = 20,
    DAMAGE_MAX = 9999
};

/* A creature's defences, gathered once to be asked about many harms. */
typedef struct {
    const Profile *profile;
    int arm;
    Modifiers modifiers;
} Defences;

void defences_of(Defences *defences, const Battle *battle, CreatureId who);

/* Whether a harm with these tags does nothing at all. If so, `*affect` is what stops it, or NONE
 * for the creature's class. */
bool defences_stop(const Defences *defences, Tags tags, int *affect);

/* What is left of `damage`, rolled on that many dice, before any save halves it. */
int defences_reduce(const Defences *defences, Tags tags, int damage, int dice_count);

/* The first defence of that kind that matches, or NULL. */
const Modifier *defences_find(const Defences *defences, EffectKind kind, Tags tags);

/* The first affect that lessens such a harm in any way, or NONE. */
int defences_blame(const Defences *defences, Tags tags);

/* The chance in a hundred that one of the defences turns the harm aside: a dodge, an elven mind,
 * or magic resistance against a caster of that level. */
int defence_chance(const Modifier *defence, Tags tags, int level);

/* The chance, from 0 to 1, that none of them does. */
double defences_pass_chance(const Defences *defences, Tags tags, int level);

/* The same in a hundred, rounded down, for the computer, which keeps to whole numbers. */
int defences_pass_percent(const Defences *defences, Tags tags, int level);

/* The chance in a hundred that a mirror image takes a blow or a spell meant for the creature. */
int image_chance(int images);
int creature_images(const Battle *battle, CreatureId who);

/* It succeeds if d20 + bonus >= needed, or on a 20, and never on a 1. */
typedef struct {
    SaveKind kind;
    int bonus;
    int needed;
} SavingThrow;

SavingThrow save_plan(const Battle *battle, CreatureId who, SaveKind kind, Tags tags,
                      const FlagSet *against);

static inline int save_faces(SavingThrow save)
{
    return D20 + 1 - int_clamp(save.needed - save.bonus, 2, D20);
}

static inline bool save_succeeds(SavingThrow save, int roll)
{
    return roll > D20 - save_faces(save);
}

#endif
