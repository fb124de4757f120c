/* Looks up the effects that hold for a creature: those of its own conditions, and those of the
 * auras that it stands in. */
#ifndef RULES_MODIFIERS_H
#define RULES_MODIFIERS_H

#include "battle/battle.h"

enum {
    /* Every effect of its conditions, of those, and of a weapon's affect and its ammunition's. */
    MODIFIERS_MAX = (CONDITIONS_MAX + AURAS_MAX + 2) * EFFECTS_MAX,
};

typedef struct {
    const Effect *effect;
    int16_t affect;
    int16_t amount; /* the effect's, at the level of whoever gave it */
} Modifier;

typedef struct {
    int count;
    Modifier list[MODIFIERS_MAX];
} Modifiers;

static inline bool creature_is_bloodied(const Creature *creature)
{
    return 2 * creature->hp <= creature->profile->max_hp;
}

/* Whether all that its `when` asks of its bearer is so. What it asks of a blow is for
 * effect_suits_blow, in rules/circumstances.h. */
static inline bool effect_suits_bearer(const Effect *effect, const Battle *battle, CreatureId who)
{
    const Creature *bearer = &battle->creatures[who];
    const Circumstances when = effect->when;
    return when == 0 || ((!(when & WHEN_BLOODIED) || creature_is_bloodied(bearer)) &&
                         (!(when & WHEN_GUARDING) || bearer->is_guarding) &&
                         (!(when & WHEN_FIRST_ROUND) || battle->round <= 1));
}

/* A quick test: when false, the creature has no effect of those kinds. */
static inline bool modifiers_possible(const Battle *battle, CreatureId who, EffectMask kinds)
{
    return ((battle->creatures[who].mask | battle->setup->lent_kinds) & kinds) != 0;
}

void modifiers_gather(Modifiers *modifiers, const Battle *battle, CreatureId who, EffectMask kinds);

/* Adds those of one more affect, a weapon's or its ammunition's. `affect` may be NONE. */
void modifiers_add(Modifiers *modifiers, const Battle *battle, CreatureId who, int affect,
                   int level, EffectMask kinds);

/* The sum over those that match the tags and the other creature's flags. */
int modifiers_total(const Modifiers *modifiers, Tags tags, const FlagSet *other);

/* The same, for a creature's effects of one kind. */
int modifiers_sum(const Battle *battle, CreatureId who, EffectKind kind, Tags tags,
                  const FlagSet *other);

/* Its own states, with those of the auras that it stands in. */
States modifiers_states(const Battle *battle, CreatureId who);

/* Whether some aura is lending the creature that affect. */
bool aura_is_lent(const Battle *battle, CreatureId who, int affect);

#endif
