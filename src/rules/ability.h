/* Whether a creature can use a spell, item or power, and at what. Nothing here changes a battle. */
#ifndef RULES_ABILITY_H
#define RULES_ABILITY_H

#include "rules/command.h"

/* Whose doing a spell is. For a trap or the field, a victim may stand in as the caster. */
typedef enum {
    ORIGIN_CASTER,
    ORIGIN_TRAP,
    ORIGIN_FIELD,
} SpellOrigin;

/* A spell about to take effect. The caster need not be at `from` yet. */
typedef struct {
    CreatureId caster;
    Square from;
    int spell;
    int ability; /* NONE when it comes of an affect or a cloud */
    Potency potency;
    Aim aim;
    int set; /* the weapon that an ability is used with, which need not be in hand yet */
    SpellOrigin origin;
} Casting;

/* The casting that an ability gives from where the creature stands, not yet aimed. */
Casting casting_of(const Battle *battle, CreatureId who, int ability);

/* What its caster's effects of one kind, such as `spell_saves`, add. They count only for a mage
 * spell or a prayer of its own. `victim` may be NULL. */
int casting_bonus(const Battle *battle, const Casting *casting, EffectKind kind,
                  const FlagSet *victim);

/* The amount of one of its spell's effects, with what the caster adds to damage or healing. */
Formula casting_amount(const Battle *battle, const Casting *casting, const Effect *effect);

/* The potency of that casting. */
Potency ability_potency(const Profile *profile, int ability);

/* Whether it has the uses, mana or grace, whatever else it has done this turn. */
Refusal ability_check_cost(const Battle *battle, CreatureId who, int ability);

/* Whether the creature could begin or use it now, whatever the aim. */
Refusal ability_check(const Battle *battle, CreatureId who, int ability);

/* The initiative that it takes. Above 0, it must be begun before it is aimed. */
int ability_delay(const Battle *battle, CreatureId who, int ability);

/* Copies or charges left, or UNLIMITED. */
int ability_uses(const Creature *creature, int ability);

/* The chance in a hundred that it fails, with its cost paid. */
int ability_failure(const Battle *battle, CreatureId who, int ability);

/* The spell's shape, but SHAPE_SELF for a potion. */
Shape casting_shape(const Battle *battle, const Casting *casting);
int casting_range(const Battle *battle, const Casting *casting);

/* How many creatures the aim takes at most: 0 if it takes a square or nothing. */
int casting_target_limit(const Battle *battle, const Casting *casting);

/* Aims it at one creature, or at that creature's nearest square in sight. */
void casting_aim_at(const Battle *battle, Casting *casting, CreatureId target);

Refusal casting_check_target(const Battle *battle, const Casting *casting, CreatureId target);
Refusal casting_check_aim(const Battle *battle, const Casting *casting);

#endif
