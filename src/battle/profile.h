/* All that a battle knows of a creature before it starts. Heroes and monsters alike become a
 * Profile, and the rules see nothing else. */
#ifndef BATTLE_PROFILE_H
#define BATTLE_PROFILE_H

#include "battle/geometry.h"
#include "content/catalogue.h"
#include "content/figure.h"

enum {
    WEAPON_SETS_MAX = 6,
    ABILITIES_MAX = 88,
    PROFILE_AFFECTS_MAX = 32,
    TALENTS_MAX = 9,
    UNLIMITED = -1,
};

/* One way of being armed, with every fixed bonus already counted in. */
typedef struct {
    char name[NAME_SIZE];        /* "Long Sword +1", "Claws" */
    char item_id[ID_SIZE];       /* of the weapon; empty for a natural one */
    char ammunition_id[ID_SIZE]; /* of what it shoots, if anything */
    char art[ID_SIZE];
    bool is_natural;
    bool is_launcher; /* of ammunition, which a sling is not */
    bool is_two_handed;
    bool has_shield;
    int8_t ac; /* the wielder's, as these hands are filled */
    int8_t arm;
    int8_t thac0;
    Dice small_dice;
    Dice large_dice;
    int8_t plus; /* as defences see it: for a launcher, its ammunition's */
    int8_t launcher_plus;
    Tags tags;
    int8_t rate; /* in halves of an attack a round */
    int8_t range;
    bool is_melee;   /* can be used next to a foe */
    int8_t missiles; /* shots or throws, or UNLIMITED */
    bool uses_strength;
    bool can_backstab;
    bool is_conjured; /* to be had only while the wielder has `affect` */
    Reference affect;
    Reference ammunition_affect;
} WeaponSet;

typedef enum {
    ABILITY_MEMORISED, /* a monster's spell: `uses` copies */
    ABILITY_MANA,
    ABILITY_GRACE,
    ABILITY_ITEM,   /* `uses` charges, with no casting time */
    ABILITY_POTION, /* an item that works only on the drinker */
    ABILITY_POWER,  /* breath and the like: instead of moving */
    ABILITY_MOVE,   /* a perk's: no magic, and it may follow a walk */
} AbilityKind;

/* A spell that a creature can choose to use. */
typedef struct {
    Reference spell;
    AbilityKind kind;
    int8_t level;
    int8_t uses;          /* or UNLIMITED */
    int8_t pool;          /* the ability whose uses it spends: itself, unless it is a twin */
    int8_t last_round;    /* 0 when it can be used in any */
    char item[NAME_SIZE]; /* the name of the potion, wand or scroll */
    char item_id[ID_SIZE];
} Ability;

/* A skill that it can use as an action, with its stats and level already counted in. */
typedef struct {
    Skill skill;
    int16_t chance;   /* per cent, against level 0 */
    int8_t per_level; /* off that, for each level of the foe or the trap */
    int8_t range;
    int8_t amount;
    int8_t uses; /* 0 for no limit */
    Reference affect;
} Talent;

typedef enum {
    DEATH_AT_ZERO,    /* monsters */
    DEATH_BLEEDING,   /* unconscious at 0, dying below, dead at -10 */
    DEATH_BELOW_ZERO, /* Crossfire's: unconscious at 0, dead below */
} DeathRule;

typedef struct {
    char id[ID_SIZE]; /* of the monster, or of the hero's class */
    char name[NAME_SIZE];
    char title[NAME_SIZE];           /* "Warrior 5"; empty for a monster */
    char perks[PERKS_MAX * ID_SIZE]; /* their ids, between spaces; only to be shown */
    bool is_hero;
    Figure figure; /* holds the footprint; see profile_figure for the weapon */
    bool is_large;
    FlagSet flags;
    int16_t max_hp;
    int8_t level; /* Hit Dice */
    int8_t rear_ac;
    int8_t move; /* squares a turn */
    int8_t initiative_bonus;
    int8_t morale;
    int8_t intelligence;
    int8_t saves[SAVE_KIND_COUNT]; /* d20 targets; the first is unused */
    int8_t save_bonus;
    int8_t backstab;     /* multiplier; 0 for no thief */
    int8_t strength_hit; /* the part of the sets' figures that a giant's strength replaces */
    int8_t strength_damage;
    int8_t second_attacks;
    Dice second_damage;
    int32_t score; /* for defeating it */
    DeathRule death_rule;
    Tags immunities; /* a class's; a monster's are among its affects */
    Tags protections;
    Tags vulnerabilities;

    int16_t max_mana;
    int16_t max_grace;
    int8_t spell_failure; /* per cent, before any debt */
    int8_t prayer_failure;
    int8_t dice_max; /* the most dice that its own spells roll; 0 is no cap */

    int set_count; /* it starts with the first in hand */
    int ability_count;
    int affect_count;
    int talent_count;
    WeaponSet sets[WEAPON_SETS_MAX];
    Ability abilities[ABILITIES_MAX];
    Reference affects[PROFILE_AFFECTS_MAX];
    Talent talents[TALENTS_MAX];
} Profile;

/* A Profile's plain columns, and those of the rows in its lists. */
extern const Schema profile_schema;
extern const Schema weapon_set_schema;
extern const Schema ability_schema;
extern const Schema talent_schema;

static inline Body profile_body(const Profile *profile, Square at)
{
    const Footprint footprint = profile->figure.footprint;
    return (Body){at, (int16_t)footprint_width(footprint), (int16_t)footprint_height(footprint)};
}

/* Size for damage is not footprint: a beholder fills one square and is large. */
static inline Dice weapon_dice_against(const WeaponSet *set, const Profile *target)
{
    return target->is_large ? set->large_dice : set->small_dice;
}

/* NULL if it cannot use that skill as an action. */
const Talent *profile_talent(const Profile *profile, Skill skill);

/* Its figure with that weapon set in hand. */
Figure profile_figure(const Profile *profile, int set);

bool profile_equal(const Profile *a, const Profile *b);

#endif
