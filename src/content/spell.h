/* A spell is something that a creature does to others: a mage spell or a prayer, but also a
 * breath, a gaze, the venom in a bite, or a potion. */
#ifndef CONTENT_SPELL_H
#define CONTENT_SPELL_H

#include "content/affect.h"

typedef enum {
    SCHOOL_NONE, /* a monster's power or an item's: no hero can learn it */
    SCHOOL_MAGE,
    SCHOOL_CLERIC,
} School;

typedef enum {
    SHAPE_SELF,
    SHAPE_ONE,
    SHAPE_SEVERAL, /* up to `size` creatures, chosen one by one */
    SHAPE_FALLEN,  /* one creature that is down */
    SHAPE_POINT,   /* an empty square */
    SHAPE_BURST,   /* radius `size` */
    SHAPE_BLOCK,   /* `size` squares a side; an even one has the aim at its top left */
    SHAPE_BOLT,    /* the aim and `size` squares beyond it; it rebounds indoors */
    SHAPE_LINE,    /* `size` squares from the caster */
    SHAPE_CONE,    /* two such lines */
    SHAPE_FAN,     /* three such lines */
    SHAPE_AROUND,  /* within `size` of the caster's body; it takes no aim */
} Shape;

/* What a move needs in hand. */
typedef enum {
    GRIP_NONE, /* it is no move, unless a perk makes one of it */
    GRIP_ANY,
    GRIP_MELEE,
    GRIP_MISSILE,
    GRIP_SHIELD,
} Grip;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char icon[ID_SIZE]; /* also picks its look in battle */
    School school;
    Grip grip;
    int8_t level;
    int8_t cost;     /* a hero's mana or grace */
    int8_t time;     /* casting time; a third of it comes off initiative */
    int8_t priority; /* the classic AI's; 0 is never cast */
    Formula range;
    bool is_touch; /* needs an attack roll */
    Shape shape;
    Formula size;
    int8_t size_outdoors; /* 0 when it is the same */
    Whom whom;            /* whom an area takes; for the rest, whom it is meant for */
    Formula most;         /* victims, nearest the centre first */
    Formula points;       /* spent on victims by their Hit Dice, as Sleep does */
    FlagSet only;
    int8_t dice_max;     /* creatures with more Hit Dice are unaffected */
    bool spares_engaged; /* passes over anyone next to an enemy */
    Tags tags;
    SaveKind save;
    bool save_halves;     /* a save halves the damage, where otherwise it stops it */
    bool rolls_twice;     /* one roll for the first victim, another for the rest */
    Formula lingers;      /* rounds for which it stays as a cloud */
    bool each_round;      /* the cloud strikes again at the end of each round */
    bool is_withheld;     /* the classic AI holds it back for the sake of allies */
    bool is_rare;         /* never drawn at random, nor suggested but by a class's own list */
    Reference twin;       /* another form that the caster may choose */
    char weapon[ID_SIZE]; /* the weapon that it conjures */
    Effects effects;
    char text[DESCRIPTION_SIZE];
} Spell;

extern const Schema spell_schema;
extern const Vocabulary school_words;
extern const Vocabulary shape_words;

static inline int spell_delay(const Spell *spell)
{
    return spell->time / 3;
}

static inline bool spell_is_area(const Spell *spell)
{
    return spell->shape >= SHAPE_BURST;
}

/* Whether it attacks its victims with the weapon in hand. */
static inline bool spell_strikes(const Spell *spell)
{
    return effects_have(&spell->effects, EFFECT_STRIKE);
}

/* Its own tags, with those that follow from its school and level. */
Tags spell_tags(const Spell *spell);

/* In a few words, how it is aimed and resisted: "Range 15, radius 3. Save against spell for half."
 * `potency` may be NULL, for text that holds at any level. explain_spell tells what it does. */
void spell_describe_aim(const Spell *spell, const Potency *potency, char *buffer, size_t size);

#endif
