/* The small set of effects from which spells, affects and magic swords are built. In a table they
 * are written as `moment: kind amount key=value ...`, with semicolons between; docs/makers/data.md
 * lists them. */
#ifndef CONTENT_EFFECT_H
#define CONTENT_EFFECT_H

#include "content/flags.h"
#include "content/formula.h"
#include "content/reference.h"

typedef enum {
    MOMENT_ALWAYS,    /* in an affect, while it lasts; in a spell, unless the victim saves */
    MOMENT_SAVED,     /* in a spell, when the victim saves */
    MOMENT_BLOCKED,   /* in a spell, when its push is stopped short */
    MOMENT_AFTER,     /* in a spell, to its user, whatever came of it */
    MOMENT_START,     /* as the battle opens */
    MOMENT_GAINED,    /* as the affect takes hold */
    MOMENT_TURN,      /* as its bearer's turn opens */
    MOMENT_HIT,       /* its bearer hit somebody, who still stands */
    MOMENT_STRUCK,    /* its bearer was hit from an adjacent square */
    MOMENT_MISSED,    /* its bearer was missed from an adjacent square */
    MOMENT_SLEW,      /* its bearer felled a foe */
    MOMENT_HURT,      /* its bearer lost hit points, and still stands */
    MOMENT_FELLED,    /* its bearer fell */
    MOMENT_ROUND_END, /* after durations have run down */
    MOMENT_EXPIRY,    /* its time or its charges ran out */
    MOMENT_COUNT,
} Moment;

typedef enum {
    /* Modifiers, which the rules look up. */
    EFFECT_TO_HIT,
    EFFECT_TO_BE_HIT,
    EFFECT_DAMAGE_BONUS,
    EFFECT_MULTIPLY_DICE,
    EFFECT_STRENGTH_HIT,
    EFFECT_STRENGTH_DAMAGE,
    EFFECT_ADDS,
    EFFECT_IMBUE,
    EFFECT_AC,
    EFFECT_AC_AT_WORST,
    EFFECT_SAVES,
    EFFECT_MORALE,
    EFFECT_SPELL_DAMAGE,
    EFFECT_SPELL_HEALING,
    EFFECT_SPELL_SAVES,
    EFFECT_SPELL_DELAY,
    EFFECT_AURA,
    EFFECT_OFFER,
    /* Defences, which match on a harm's tags. */
    EFFECT_IMMUNE,
    EFFECT_MAGIC_RESISTANCE,
    EFFECT_ABSORB,
    EFFECT_HALVE,
    EFFECT_DOUBLE,
    EFFECT_DAMPEN,
    EFFECT_CAP,
    EFFECT_SHRUG,
    /* Deeds, which happen at their moment. */
    EFFECT_DAMAGE,
    EFFECT_HEAL,
    EFFECT_GRANT,
    EFFECT_LOSE,
    EFFECT_KILL,
    EFFECT_CURE,
    EFFECT_DISPEL,
    EFFECT_PUSH,
    EFFECT_STRIKE,
    EFFECT_RUSH,
    EFFECT_SWAP,
    EFFECT_TELEPORT,
    EFFECT_SUMMON,
    EFFECT_REVIVE,
    EFFECT_RISE,
    EFFECT_CAST,
    EFFECT_RAY,
    EFFECT_BACKLASH,
    EFFECT_CRUSH,
    EFFECT_COUNT_DOWN,
    EFFECT_FIGHT_OFF,
    EFFECT_WASTE,
    EFFECT_SHAKE_OFF,
    EFFECT_KIND_COUNT,
} EffectKind;

/* A set of effect kinds and moments, so that a creature with none of a sort is passed over. */
typedef uint64_t EffectMask;
_Static_assert(EFFECT_KIND_COUNT + MOMENT_COUNT <= 64, "an EffectMask has 64 bits");

static inline EffectMask mask_of_kind(EffectKind kind)
{
    return UINT64_C(1) << kind;
}

static inline EffectMask mask_of_moment(Moment moment)
{
    return UINT64_C(1) << (EFFECT_KIND_COUNT + (unsigned)moment);
}

typedef enum {
    WHOM_ANYONE,
    WHOM_ALLIES,
    WHOM_ENEMIES,
    WHOM_CASTER,
} Whom;

/* A key that is left out is zero, and zero means "no condition". */
typedef struct {
    Moment moment;
    EffectKind kind;
    Formula amount;
    Formula charges;
    Tags to;            /* the harm has one of these */
    Tags with;          /* and all of these */
    Tags unless;        /* and none of these */
    FlagSet versus;     /* the other creature has one of these */
    Circumstances when; /* all of these hold */
    Whom whom;
    Status status;
    int8_t chance;  /* per cent */
    int8_t routine; /* 1 or 2 */
    int8_t roll;    /* the least d20 */
    int8_t count;   /* of hits, targets, uses, blows or rays */
    int8_t dice;    /* the most Hit Dice */
    int8_t squares; /* the most that the victim fills */
    int8_t range;
    int8_t rounds;
    bool ends_turn;
    Reference affect;
    Reference spell;
    char monster[ID_SIZE];
} Effect;

enum {
    EFFECTS_MAX = 8,
    SUMMONED_MAX = 20, /* by one effect at a time */
};

typedef struct {
    int count;
    EffectMask mask;
    Effect list[EFFECTS_MAX];
} Effects;

extern const ColumnType column_effects;
extern const Vocabulary whom_words;

static inline bool effects_have(const Effects *effects, EffectKind kind)
{
    return (effects->mask & mask_of_kind(kind)) != 0;
}

/* Whether it is one by which a spell changes the blows of its own `strike`. */
static inline bool effect_shapes_blows(EffectKind kind)
{
    return kind == EFFECT_TO_HIT || kind == EFFECT_DAMAGE_BONUS || kind == EFFECT_MULTIPLY_DICE ||
           kind == EFFECT_ADDS;
}

/* Whether it is looked up for one attack, or happens in one, so that its `when` can speak of that.
 */
static inline bool effect_meets_blows(const Effect *effect)
{
    return effect->kind <= EFFECT_IMBUE ||
           (effect->moment >= MOMENT_HIT && effect->moment <= MOMENT_MISSED);
}

/* Whether it makes sense only in a spell that its user chooses and aims. */
static inline bool effect_needs_aim(EffectKind kind)
{
    return kind >= EFFECT_STRIKE && kind <= EFFECT_SWAP;
}

static inline bool effect_matches(const Effect *effect, Tags tags)
{
    return (effect->to == 0 || (effect->to & tags) != 0) && (effect->with & ~tags) == 0 &&
           (effect->unless & tags) == 0;
}

/* `other` is NULL if there is no other creature. */
static inline bool effect_applies_to(const Effect *effect, const FlagSet *other)
{
    return flags_admit(&effect->versus, other);
}

/* How many creatures a `summon` calls, if its dice come to `total`. */
int effect_summoned(const Effect *summon, int total);

/* The fewest and the most that it can call. */
int effect_least_summoned(const Effect *summon, Potency potency);
int effect_most_summoned(const Effect *summon, Potency potency);

/* The first effect of that kind, or NULL. */
const Effect *effects_find(const Effects *effects, EffectKind kind);

/* Fills in a description's blanks: {1} is the first effect's amount, {1.chance} any other key.
 * `potency` may be NULL, as for formula_describe. */
void effects_describe(const Effects *effects, const char *text, const Potency *potency,
                      char *buffer, size_t size);

#endif
