/* A perk is something that a hero chooses as it rises in level: a lasting affect, a change to the
 * figures of its sheet, or a move that it can make in battle. */
#ifndef CONTENT_PERK_H
#define CONTENT_PERK_H

#include "content/affect.h"
#include "content/hero_ladder.h"

/* The way of fighting that a perk helps, for suggestions. */
typedef enum {
    SUITS_ANYONE,
    SUITS_MELEE,
    SUITS_SHIELD,
    SUITS_TWO_HANDS,
    SUITS_UNARMOURED,
    SUITS_MISSILES,
    SUITS_SPELLS,
    SUITS_PRAYERS,
    SUITS_MAGIC, /* spells or prayers */
} Suits;

/* What a perk can add to a hero's sheet. */
typedef enum {
    BOON_HP,
    BOON_MANA,
    BOON_GRACE,
    BOON_NATURAL_AC, /* taken off it */
    BOON_SPEED,
    BOON_INITIATIVE,
    BOON_HALF_ATTACKS, /* hand to hand */
    BOON_HALF_SHOTS,
    BOON_BACKSTAB,
    BOON_SPELL_DICE,
    BOON_COUNT,
} Boon;

typedef struct {
    char id[ID_SIZE];
    char name[NAME_SIZE];
    char icon[ID_SIZE];

    /* Who may take it. Where `callings` or `classes` has entries, a hero must be in one of them. */
    int8_t level;
    uint32_t skills;    /* the Skills that it needs, all of them */
    uint32_t any_skill; /* and one of these, if there are any */
    Stock callings;
    Stock classes;
    Reference after; /* another perk */

    Reference affect;
    Ladder boons[BOON_COUNT]; /* by the hero's level */
    Reference spell;          /* a move, which has neither of those */
    int8_t uses;              /* of the move in each battle; 0 for no limit */

    Suits suits;
    int8_t weight;               /* how readily it is suggested to a hero that it suits */
    char text[DESCRIPTION_SIZE]; /* read it through explain_perk */
} Perk;

extern const Schema perk_schema;

static inline bool perk_is_move(const Perk *perk)
{
    return perk->spell.id[0] != '\0';
}

#endif
