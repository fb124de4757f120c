/* The words that the tables share: kinds of harm, kinds of creature, and states. */
#ifndef CONTENT_TRAITS_H
#define CONTENT_TRAITS_H

#include "content/column.h"

/* What a blow or a spell is. Defences match on these. */
typedef uint32_t Tags;
enum {
    /* Attack types. A harm with several is worked out for each, and the worst counts. */
    TAG_PHYSICAL = 1 << 0,
    TAG_FIRE = 1 << 1,
    TAG_COLD = 1 << 2,
    TAG_LIGHTNING = 1 << 3,
    TAG_ACID = 1 << 4,
    TAG_GHOSTHIT = 1 << 5,
    TAG_DRAIN = 1 << 6,
    TAG_FORCE = 1 << 7,
    TAGS_ATTACK_TYPES = (1 << 8) - 1,

    TAG_POISON = 1 << 8,
    TAG_PARALYSIS = 1 << 9,
    TAG_SLEEP = 1 << 10,
    TAG_CHARM = 1 << 11,
    TAG_FEAR = 1 << 12,
    TAG_FEEBLE = 1 << 13,
    TAG_DISEASE = 1 << 14,
    TAG_BLINDNESS = 1 << 15,
    TAG_CURSE = 1 << 16,
    TAG_GAZE = 1 << 17,
    TAG_BREATH = 1 << 18,
    TAG_HEAT = 1 << 19,
    TAG_MAGIC = 1 << 20,
    TAG_PIERCE = 1 << 21,

    /* The rules add these. */
    TAG_MINOR = 1 << 22,   /* a spell of level 1 to 3 */
    TAG_WEAPON = 1 << 23,  /* any blow or shot, claws included */
    TAG_MISSILE = 1 << 24, /* shot or thrown */
    TAG_PLAIN = 1 << 25,   /* a weapon with no plus */
    TAG_WEAK = 1 << 26,    /* a weapon of +1 or +2 */
    TAG_MIGHTY = 1 << 27,  /* struck by a monster of 4 or more Hit Dice */
    TAG_SAVED = 1 << 28,   /* the victim made its save */
    TAGS_ALL = (1 << 29) - 1,
};

/* What a creature is, for the rules that pick on some creatures and not others. */
typedef uint32_t Flags;
enum {
    FLAG_PERSON = 1 << 0,  /* Charm Person and Hold Person can work */
    FLAG_MONSTER = 1 << 1, /* not of a character race */
    FLAG_ELF = 1 << 2,     /* +1 to hit with bows and ordinary swords */
    FLAG_GOOD = 1 << 3,
    FLAG_EVIL = 1 << 4,
    FLAG_PLANT = 1 << 5,
    FLAG_RANGER_DAMAGE = 1 << 6,
    FLAG_DWARF_TO_HIT = 1 << 7,
    FLAG_GNOME_TO_HIT = 1 << 8,
    FLAG_DWARF_GNOME_DEFENSE = 1 << 9,
    FLAG_GNOME_DEFENSE = 1 << 10,
    FLAG_DRAGON_SLAYER = 1 << 11,
    FLAG_FROST_BRAND = 1 << 12,
    FLAG_FLAME_TONGUE_1 = 1 << 13,
    FLAG_FLAME_TONGUE_2 = 1 << 14,
    FLAG_FLAME_TONGUE_3 = 1 << 15,
    FLAG_DISPEL_EVIL = 1 << 16,
    FLAG_PURE_CLERIC = 1 << 17,
    FLAG_PURE_MAGE = 1 << 18,
    FLAG_STEADFAST = 1 << 19, /* never tests morale */
    FLAG_DEMO = 1 << 20,      /* one of the original's three demonstration characters */
    FLAG_RANGER = 1 << 21,    /* shifts the odds of surprise */
    FLAG_CLIMBER = 1 << 22,   /* rocky ground costs as open ground */
    FLAG_WOODSMAN = 1 << 23,  /* wooded ground costs as open ground */
    FLAG_UNARMOURED = 1 << 24,
};

/* What an affect makes of its bearer. */
typedef uint32_t States;
enum {
    STATE_HELPLESS = 1 << 0, /* loses its turns, and any blow fells it */
    STATE_IDLE = 1 << 1,     /* loses its turns */
    STATE_ROOTED = 1 << 2,
    STATE_SILENCED = 1 << 3, /* no spells or items */
    STATE_WITLESS = 1 << 4,  /* no spells */
    STATE_INVISIBLE = 1 << 5,
    STATE_SEES_INVISIBLE = 1 << 6,
    STATE_BLINKS = 1 << 7,    /* out of reach from its turn to the round's end */
    STATE_DISPLACED = 1 << 8, /* the next attack misses, and ends the affect */
    STATE_MIRRORED = 1 << 9,  /* has as many decoys as the affect has charges */
    STATE_HASTED = 1 << 10,
    STATE_SLOWED = 1 << 11,
    STATE_CHARMED = 1 << 12,
    STATE_AFRAID = 1 << 13,
    STATE_BERSERK = 1 << 14,  /* attacks whoever is nearest */
    STATE_WEAKENED = 1 << 15, /* weapon damage drops by a quarter */
    STATE_EXPOSED = 1 << 16,  /* AC is 2 worse than rear AC */
    STATE_BOUND = 1 << 17,    /* tied to the affect's source: it ends when they part */
    STATE_FRAGILE = 1 << 18,  /* the affect ends when its bearer attacks or casts */
    STATE_MIRROR = 1 << 19,   /* turns back a gaze that can be reflected */
    STATE_REFLECTABLE = 1 << 20,
    STATE_HOLY = 1 << 21, /* on a weapon: a hit destroys the unholy */
    STATE_UNHOLY = 1 << 22,
    STATE_HIDDEN = 1 << 23,   /* its next blow is a backstab */
    STATE_PACIFIED = 1 << 24, /* strikes nobody, and no longer keeps its side in the battle */
    STATE_TAUNTED = 1 << 25,  /* can pick no foe but the affect's source, while it can pick that */
    STATE_COVERED = 1 << 26,  /* the affect's source, while adjacent, takes the attacks on it */
    STATE_UNWARY = 1 << 27,   /* is attacked as from behind, from every side */
    STATE_SUMMONED = 1 << 28, /* keeps a summoned creature on the field */
    STATE_STEADY = 1 << 29,   /* wounds neither break its spells nor keep it from casting */
    STATE_NIMBLE = 1 << 30,   /* draws no free attacks */
};

/* What may be so for the bearer of an effect, which can hold only then. */
typedef uint32_t Circumstances;
enum {
    WHEN_BLOODIED = 1 << 0, /* it has half its hit points or fewer */
    WHEN_GUARDING = 1 << 1,
    WHEN_FIRST_ROUND = 1 << 2,

    /* In an attack that it makes or suffers. The foe is the other creature in that attack. */
    WHEN_MELEE = 1 << 3,
    WHEN_RANGED = 1 << 4,
    WHEN_FREE_ATTACK = 1 << 5,
    WHEN_GUARD_BLOW = 1 << 6,
    WHEN_BEHIND = 1 << 7,  /* it is against the rear AC */
    WHEN_FLANKED = 1 << 8, /* the target is next to an enemy other than the attacker */
    WHEN_FOE_WIDE = 1 << 9,
    WHEN_FOE_BLOODIED = 1 << 10,
    WHEN_FOE_UNREADY = 1 << 11, /* its turn has not opened this round */
    WHEN_SHIELD = 1 << 12,
    WHEN_TWO_HANDS = 1 << 13,
    WHEN_UNARMED = 1 << 14,
    WHEN_STILL = 1 << 15, /* the bearer has not moved this round */
    WHEN_BESIDE_FRIEND = 1 << 16,
    WHEN_OF_BLOWS = (1 << 17) - WHEN_MELEE,
};

typedef enum {
    SAVE_NONE,
    SAVE_POISON,
    SAVE_PETRIFY,
    SAVE_WAND,
    SAVE_BREATH,
    SAVE_SPELL,
    SAVE_KIND_COUNT,
} SaveKind;

typedef enum {
    STATUS_STANDING,
    STATUS_UNCONSCIOUS,
    STATUS_DYING,
    STATUS_DEAD,
    STATUS_POISONED, /* dead, but Neutralize Poison revives it */
    STATUS_STONE,
    STATUS_DESTROYED,
    STATUS_FLED,
    STATUS_SURRENDERED,
    STATUS_COUNT,                 /* of those that can befall a creature, which have words */
    STATUS_ABSENT = STATUS_COUNT, /* it has yet to arrive */
} Status;

/* Wide by tall. Bit 0 is the extra column and bit 1 the extra row. */
typedef enum {
    FOOTPRINT_1X1,
    FOOTPRINT_2X1,
    FOOTPRINT_1X2,
    FOOTPRINT_2X2,
} Footprint;

static inline int footprint_width(Footprint footprint)
{
    return 1 + (int)footprint % 2;
}

static inline int footprint_height(Footprint footprint)
{
    return 1 + (int)footprint / 2;
}

extern const Vocabulary tag_words;
extern const Vocabulary flag_words;
extern const Vocabulary state_words;
extern const Vocabulary circumstance_words;
extern const Vocabulary save_words;
extern const Vocabulary status_words;
extern const Vocabulary footprint_words;

#endif
